"""The two things that Parlour does and the peers do not, each on its own, in this process."""

import time
from contextlib import closing
from math import log
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles

import psutil

from bench.deck import Deck, themes
from bench.figures import Load
from bench.processes import scratch_folder
from parlour import matching
from parlour.engine import Matching
from parlour.store.sqlite.file import claim, connect

_COMMITS = 1000
_ROUNDS = 100
# As in peers/.
_ACTIONS_A_ROUND = 58
_WHIM = 8


def show_a_bare_commit(load: Load) -> None:
    """One number changed in one row: the least that any durable action costs on this disk."""
    cpu, waits = 0.0, []
    with (
        scratch_folder() as data,
        closing(connect(Path(data), claim(Path(data), exclusive=False))) as database,
    ):
        # Until the log has been round once, each commit also makes the file longer.
        for number in range(-_COMMITS, _COMMITS):
            cpu_before, before = time.thread_time(), time.perf_counter()
            database.execute("UPDATE pulse SET at = ?", (number,))
            if number >= 0:
                cpu += time.thread_time() - cpu_before
                waits.append((time.perf_counter() - before) * 1000)
                time.sleep(min(1 / load.rate, 0.01))
    p50, p99 = median(waits), quantiles(waits, n=100)[-1]
    print(f" A bare commit: {cpu / _COMMITS * 1e6:.0f} CPU µs, p50 {p50:.1f} ms, p99 {p99:.1f} ms")


def show_matching(deck: Deck) -> None:
    print(f" Matching by words, included above: {_cost_of_matching(deck, use_model=False)}")
    if (status := matching.model_status()) is not matching.ModelStatus.READY:
        print(f" The model is {status.replace('_', ' ')}. See `parlour model download`.")
        return
    before = psutil.Process().memory_info().rss
    matching.warm_up()
    cost = _cost_of_matching(deck, use_model=True)
    megabytes = (psutil.Process().memory_info().rss - before) / 1e6
    print(f" Matching with the model instead: {cost}, and {megabytes:.0f} MB")


def _cost_of_matching(deck: Deck, *, use_model: bool) -> str:
    rng, seconds = Random(0), []
    for theme in rng.sample(themes(), _ROUNDS):
        lists = tuple(_write_list(deck[theme.text], rng) for _ in range(8))
        before = time.process_time()
        matching.match(Matching(theme.text, lists, theme.answers), use_model=use_model)
        seconds.append(time.process_time() - before)
    each = mean(seconds)
    return f"{each * 1000:.1f} CPU ms a round, or {each / _ACTIONS_A_ROUND * 1e6:.0f} µs an action"


def _write_list(responses: list[str], rng: Random) -> tuple[str, ...]:
    ranks = sorted(range(len(responses)), key=lambda rank: rank + _WHIM * log(rng.random()))
    return tuple(responses[rank] for rank in ranks[:5])
