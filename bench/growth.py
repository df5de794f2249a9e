"""How Parlour's costs grow: with rooms, over an evening, and with what is stored at start-up."""

import asyncio
import sqlite3
import threading
import time
from contextlib import closing
from dataclasses import replace
from http.client import HTTPConnection
from itertools import islice, product
from pathlib import Path
from string import ascii_uppercase

from bench import processes
from bench.figures import (
    HEADINGS,
    Costs,
    Load,
    costs,
    measure,
    middle,
    note,
    show_runs,
    show_target,
    with_spread,
)
from bench.processes import PARLOUR, staged
from parlour.room.saved import encoding
from parlour.room.saved.snapshots import whole
from parlour.service.saving import to_store
from parlour.store import open_store
from parlour.store.sqlite.file import FILE_NAME

MOST_GROWTH = 1.3
MOST_P99_MS = 50
MOST_SECONDS_TO_START = 1

_ROUNDS_A_GAME = 8


def with_rooms(load: Load, runs: int, deck: Path) -> None:
    loads = (load, replace(load, rooms=load.rooms * 10))
    few, many = zip(
        *([measure(PARLOUR, each, deck) for each in loads] for _ in range(runs)), strict=True
    )
    show_runs({f"{loads[0].rooms:,} rooms": few, f"{loads[1].rooms:,} rooms": many})
    for figure in ("cpu_us", "room_kb"):
        _show_growth(HEADINGS[figure], middle(few, figure), middle(many, figure))
    show_target("p99 ms with the more rooms", middle(many, "p99_ms"), MOST_P99_MS)


def longest_pause(load: Load, deck: Path) -> None:
    """The slowest answer to a trivial request, from the first of the rooms opening to the end."""
    done, slowest = threading.Event(), 0.0

    def probe(port: int) -> None:
        nonlocal slowest
        with closing(HTTPConnection(processes.LOOPBACK, port, timeout=60)) as link:
            while not done.wait(0.02):
                began = time.perf_counter()
                link.request("GET", "/api/server")
                link.getresponse().read()
                slowest = max(slowest, time.perf_counter() - began)

    with staged(PARLOUR, deck) as stage:
        stage.order("warmUp")
        (prober := threading.Thread(target=probe, args=[stage.port], daemon=True)).start()
        stage.order("open", load.rooms * 10)
        stage.order("stagger")
        stage.order("paceFor", load.seconds * 2, load.rate)
        done.set()
        prober.join()
    show_target(f"Longest pause with {load.rooms * 10:,} rooms, ms", slowest * 1000, 100)


def over_an_evening(load: Load, games: int, runs: int, deck: Path) -> None:
    """A quarter of the rooms play every round. Only the rounds that are compared are paced."""
    timed = {
        f"game {game}, round {round_}": (game - 1) * _ROUNDS_A_GAME + round_
        for game, round_ in product((1, games), (1, _ROUNDS_A_GAME))
    }
    found: dict[str, list[Costs]] = {name: [] for name in timed}
    for _ in range(runs):
        with staged(PARLOUR, deck) as stage:
            stage.order("warmUp")
            stage.order("open", max(1, load.rooms // 4))
            for name, rounds in timed.items():
                stage.order("hurryTo", rounds - 1)
                found[name].append(costs(stage, "paceTo", rounds, load.rate))
                note(f"{name}: {found[name][-1].cpu_us:.0f} µs")
    show_runs(found)
    first, *later = found
    for name in later:
        _show_growth(f"CPU µs in {name}", *(middle(found[n], "cpu_us") for n in (first, name)))


def at_start_up(stored_rooms: int, runs: int, deck: Path) -> None:
    """From starting the process to its first answer."""
    with processes.scratch_folder() as empty, processes.scratch_folder() as full:
        asyncio.run(_fill(Path(full), _room_in_play(deck), stored_rooms))
        _seconds_to_answer(Path(empty))  # This one compiles the bytecode, as an install does.
        folders = {"no rooms": Path(empty), f"{stored_rooms:,} stored rooms": Path(full)}
        rounds = [[_seconds_to_answer(data) for data in folders.values()] for _ in range(runs * 3)]
    for name, seconds in zip(folders, zip(*rounds, strict=True), strict=True):
        spread = with_spread(each * 1000 for each in seconds)
        show_target(f"Start-up with {name}, {spread} ms", max(seconds), MOST_SECONDS_TO_START)


def _show_growth(name: str, before: float, after: float) -> None:
    if before > 0:
        show_target(f"Growth of {name}", after / before, MOST_GROWTH)


def _room_in_play(deck: Path) -> bytes:
    with staged(PARLOUR, deck) as stage:
        stage.order("open", 1)
        stage.order("hurryTo", _ROUNDS_A_GAME // 2)
        with closing(sqlite3.connect(stage.data / FILE_NAME)) as database:
            [(body,)] = database.execute("SELECT body FROM rooms")
            return whole(body, dict(database.execute("SELECT name, body FROM parts")))


async def _fill(data: Path, body: bytes, count: int) -> None:
    stored = to_store(encoding.decode_room(body), 1, time.time())
    codes = islice(map("".join, product(ascii_uppercase, repeat=4)), count)
    store = await open_store(data)
    await asyncio.gather(*(store.add_room(replace(stored, code=code), "") for code in codes))
    await store.close()


def _seconds_to_answer(data: Path) -> float:
    port, started = processes.free_port(), time.perf_counter()
    with processes.serving(processes.serve_command(port, data), port, PYTHONDONTWRITEBYTECODE=""):
        return time.perf_counter() - started
