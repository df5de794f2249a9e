"""Parlour beside boardgame.io and Colyseus."""

import json
from pathlib import Path

from bench.figures import HEADINGS, Load, Runs, measure, middle, show_runs, show_target
from bench.processes import (
    BOARDGAME,
    COLYSEUS,
    COLYSEUS_DURABLE,
    PARLOUR,
    PARLOUR_FRIENDS,
    Contender,
)

CONTENDERS = (PARLOUR, BOARDGAME, COLYSEUS, COLYSEUS_DURABLE, PARLOUR_FRIENDS)

_TARGETS = (
    ("cpu_us", COLYSEUS_DURABLE, 1),
    ("p99_ms", COLYSEUS_DURABLE, 1.5),
    ("cpu_us", BOARDGAME, 0.6),
    ("bytes", BOARDGAME, 1 / 10),
    ("room_kb", BOARDGAME, 1 / 3),
    ("room_kb", COLYSEUS, 1 / 3),
)
"""The most that Parlour should take, as a share of what a peer takes."""


def compare(contenders: tuple[Contender, ...], load: Load, runs: int, deck: Path) -> Runs:
    """Interleaved, and a different server goes first each time."""
    found: Runs = {contender.name: [] for contender in contenders}
    for run in range(runs):
        first = run % len(contenders)
        for contender in (*contenders[first:], *contenders[:first]):
            found[contender.name].append(measure(contender, load, deck))
    return found


def show_json(runs: Runs) -> None:
    figures = ("cpu_us", "p99_ms", "bytes", "room_kb")
    print(
        json.dumps({name: {f: round(middle(runs[name], f), 2) for f in figures} for name in runs})
    )


def show(runs: Runs) -> None:
    show_runs(runs)
    for figure, peer, most in _TARGETS:
        # A short run may not move a peer's memory at all.
        if (theirs := middle(runs[peer.name], figure)) > 0:
            share = middle(runs[PARLOUR.name], figure) / theirs
            show_target(f"{HEADINGS[figure]}, as a share of {peer.name}'s", share, most)
    friends, top_five = (middle(runs[each.name], "cpu_us") for each in (PARLOUR_FRIENDS, PARLOUR))
    if top_five > 0:
        show_target("CPU µs of Friends, as a share of Top 5's", friends / top_five, 1.3)
