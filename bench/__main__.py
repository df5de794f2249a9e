"""Measure Parlour beside boardgame.io and Colyseus. docs/performance.md explains the figures."""

import json
import os
import platform
import subprocess
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from bench import comparison, growth, parts
from bench.deck import make_deck
from bench.figures import Load
from bench.processes import BOARDGAME_DELTAS, NODE, Failed, scratch_folder
from bench.sharing import crowd, neighbours


def count(text: str) -> int:
    if (number := int(text)) < 1:
        raise ArgumentTypeError("must be 1 or more")
    return number


def read_flags() -> Namespace:
    parser = ArgumentParser("scripts/bench", description=__doc__)
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--json", action="store_true", help="print only the medians, as JSON")
    kind.add_argument("--growth", action="store_true", help="measure how Parlour's costs grow")
    kind.add_argument("--delta-state", action="store_true", help="add boardgame.io with patches")
    kind.add_argument("--crowd", action="store_true", help="measure a room with a large audience")
    kind.add_argument(
        "--neighbours", action="store_true", help="time a quiet room beside loud ones"
    )
    for flag, default, meaning in (
        ("--runs", 3, "runs of each server"),
        ("--rooms", Load.rooms, "rooms of eight players and a TV"),
        ("--rate", Load.rate, "actions a second, in all"),
        ("--seconds", Load.seconds, "the timed part of a run"),
        ("--audience", 2000, "with --crowd, watchers"),
        ("--games", 10, "with --growth, games in an evening"),
        ("--stored-rooms", 10_000, "with --growth, rooms on disk at start-up"),
    ):
        parser.add_argument(flag, type=count, default=default, help=f"{meaning} ({default})")
    flags = parser.parse_args()
    if flags.seconds * flags.rate < 10:
        parser.error("a run needs at least ten actions")
    return flags


def describe_machine() -> None:
    node = subprocess.check_output([NODE, "--version"], text=True).strip()
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}, Node {node}\n")


def run(flags: Namespace, deck: Path) -> None:
    load = Load(flags.rooms, flags.rate, flags.seconds)
    if flags.json:
        comparison.show_json(comparison.compare(comparison.CONTENDERS, load, flags.runs, deck))
        return
    describe_machine()
    if flags.crowd:
        crowd.show(flags.audience, flags.runs)
    elif flags.neighbours:
        neighbours.show()
    elif flags.growth:
        growth.with_rooms(load, flags.runs, deck)
        growth.longest_pause(load, deck)
        growth.over_an_evening(load, flags.games, flags.runs, deck)
        growth.at_start_up(flags.stored_rooms, flags.runs, deck)
    else:
        contenders = (*comparison.CONTENDERS, *[BOARDGAME_DELTAS] * flags.delta_state)
        comparison.show(comparison.compare(contenders, load, flags.runs, deck))
        print()
        parts.show_a_bare_commit(load)
        parts.show_matching(json.loads(deck.read_bytes()))


def main() -> None:
    flags = read_flags()
    with scratch_folder() as folder:
        deck = Path(folder, "deck.json")
        deck.write_text(json.dumps(make_deck()), encoding="utf-8")
        try:
            run(flags, deck)
        except Failed as failure:
            sys.exit(str(failure))


if __name__ == "__main__":
    main()
