"""Measure the matcher, with and without its model. docs/matching.md explains the figures.

python bench/matching.py [--rounds ROUNDS.json] [--pairs PAIRS.json] [--errors]
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, islice
from pathlib import Path
from statistics import median
from typing import Any

from rich.console import Console
from rich.table import Table

from parlour import matching
from parlour.editions import built_in_cards
from parlour.engine import Matches, Matching, Position
from parlour.games.topfive.cards import Theme

OWN_PAIRS = Path(__file__).parents[1] / "tests/matching/pairs"
TIMED_ROUNDS = 40

Match = Callable[[Matching], Matches]
Figures = Iterator[tuple[str, str]]
Labels = dict[Position, object]


def share(part: int, whole: int) -> str:
    return f"{part / max(whole, 1):.3f}"


def labels(matches: Matches, entries: Labels) -> Labels:
    """Each entry's group. One that is in none is a group of its own."""
    grouped = {entry: group for group in matches.groups for entry in group}
    return {entry: grouped.get(entry, (entry,)) for entry in entries}


def corrections(proposed: Labels, gold: Labels) -> int:
    """The entries to move, once each group is paired with the cluster it overlaps most."""
    overlaps = Counter((proposed[entry], gold[entry]) for entry in gold)
    paired: dict[object, object] = {}
    for (group, cluster), _ in overlaps.most_common():
        if group not in paired and cluster not in paired.values():
            paired[group] = cluster
    return len(gold) - sum(overlaps[pair] for pair in paired.items())


def tally_round(match: Match, round_: dict[str, Any]) -> Counter[str]:
    lists = tuple(map(tuple, round_["lists"]))
    matches = match(Matching(round_["theme"], lists))
    gold = {(p, row): c for p, ids in enumerate(round_["gold"]) for row, c in enumerate(ids)}
    proposed = labels(matches, gold)
    tally = Counter(corrections=corrections(proposed, gold))
    missed = set()
    for one, other in combinations(gold, 2):
        texts = {lists[player][row].casefold() for player, row in (one, other)}
        if one[0] == other[0] or len(texts) == 1:
            continue
        joined, belong = proposed[one] == proposed[other], gold[one] == gold[other]
        tally.update(joined=joined, belong=belong, right=joined and belong)
        if belong and not joined:
            missed |= {(one, proposed[other]), (other, proposed[one])}
    tally["lists"] = len(lists)
    tally["missing"] = len({entry for entry, _ in missed})
    for near in matches.near:
        right = [(near.entry, proposed[other]) in missed for other in near.others]
        tally.update(offered=any(right), asked=near.likely, well_asked=sum(right[: near.likely]))
    return tally


def on_rounds(match: Match, name: str, rounds: list[dict[str, Any]]) -> Figures:
    tally = sum((tally_round(match, round_) for round_ in rounds), Counter())
    yield f"{name}: hard precision", share(tally["right"], tally["joined"])
    yield f"{name}: hard recall", share(tally["right"], tally["belong"])
    yield f"{name}: corrections a round", f"{tally['corrections'] / len(rounds):.1f}"
    yield f"{name}: missed partner offered", share(tally["offered"], tally["missing"])
    yield f"{name}: likely offers a list", f"{tally['asked'] / tally['lists']:.1f}"
    yield f"{name}: likely offers that are right", share(tally["well_asked"], tally["asked"])


def on_pairs(match: Match, name: str, pairs: dict[str, Any], show_errors: bool) -> Figures:
    for kind, outcome in (("different", "merged"), ("same", "found")):
        joined = 0
        for theme, one, other in pairs[kind]:
            is_joined = bool(match(Matching(theme, ((one,), (other,)))).groups)
            joined += is_joined
            if show_errors and is_joined != (kind == "same"):
                print(f"{name}, should be {kind}: {one} / {other}")
        yield f"{name}: {kind}, {outcome}", f"{joined} of {len(pairs[kind])}"


def on_time(match: Match, themes: list[Theme]) -> Figures:
    """Eight lists of five, all different and all new to the matcher: the slowest case."""
    texts = iter(dict.fromkeys(answer[0] for theme in themes for answer in theme.answers))
    cpu, wall = [], []
    for theme in themes[:TIMED_ROUNDS]:
        job = Matching(theme.text, tuple(tuple(islice(texts, 5)) for _ in range(8)))
        cpu_start, wall_start = time.process_time(), time.perf_counter()
        match(job)
        cpu.append(time.process_time() - cpu_start)
        wall.append(time.perf_counter() - wall_start)
    for clock, times in (("CPU", cpu), ("wall", wall)):
        yield (
            f"8 lists: {clock} ms, median / worst",
            f"{median(times) * 1000:.0f} / {max(times) * 1000:.0f}",
        )


def measure(match: Match, arguments: argparse.Namespace) -> Figures:
    yield from on_time(match, [c for c in built_in_cards("topfive") if isinstance(c, Theme)])
    for path in (OWN_PAIRS / "tuning.json", OWN_PAIRS / "held_out.json", *arguments.pairs):
        yield from on_pairs(match, path.stem, json.loads(path.read_bytes()), arguments.errors)
    if arguments.rounds:
        rounds = json.loads(arguments.rounds.read_bytes())["rounds"]
        held_out = sorted({round_["theme"] for round_ in rounds})[1::2]
        yield from on_rounds(match, "all rounds", rounds)
        yield from on_rounds(match, "held out", [r for r in rounds if r["theme"] in held_out])


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the matcher.")
    parser.add_argument("--rounds", type=Path, help="rounds whose responses people have clustered")
    parser.add_argument("--pairs", type=Path, action="append", default=[], help="more pairs")
    parser.add_argument("--errors", action="store_true", help="list the pairs judged wrongly")
    arguments = parser.parse_args()
    matching.warm_up()
    columns = {"words alone": dict(measure(partial(matching.match, use_model=False), arguments))}
    if (status := matching.model_status()) is matching.ModelStatus.READY:
        columns["with the model"] = dict(measure(matching.match, arguments))
    else:
        print(f"The model is {status.replace('_', ' ')}. See `parlour model download`.")
    table = Table("", *columns, box=None)
    for name in columns["words alone"]:
        table.add_row(name, *(column[name] for column in columns.values()))
    Console().print(table)


if __name__ == "__main__":
    main()
