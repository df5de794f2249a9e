"""Time the import of the largest deck: `python -m bench.deck_import`.

Each format goes the browser's way, a preview and then a save, to a server on loopback. Meanwhile
the server is asked for its health every 10 ms, to show what the rooms would feel.
"""

import asyncio
import io
import secrets
import tempfile
import time
from itertools import cycle
from statistics import median

from aiohttp import ClientSession

from parlour.decks.deck import Deck
from parlour.decks.limits import MOST_CARDS
from parlour.editions import EDITIONS
from parlour.service.decks.files import deck_as_file
from tests.support.server import Server

RUNS = 3


def largest_deck() -> Deck:
    """The built-in themes with their answers, numbered to make them differ."""
    numbered = zip(range(MOST_CARDS), cycle(EDITIONS["topfive"].built_in.deck.rows))
    return Deck("topfive", tuple(row | {"theme": f"{row['theme']} {n}"} for n, row in numbered))


async def import_file(session: ClientSession, data: bytes) -> float:
    started = time.perf_counter()
    async with session.post("api/decks/preview", data=io.BytesIO(data)) as response:
        deck = (await response.json())["deck"]
    new = {"name": "Large", "game": deck["game"], "cards": deck["rows"]}
    async with session.post("api/decks", json=new) as response:
        assert (await response.json())["count"] == MOST_CARDS
    return time.perf_counter() - started


async def watch_health(session: ClientSession, waits: list[float]) -> None:
    while True:
        started = time.perf_counter()
        async with session.get("healthz"):
            waits.append(time.perf_counter() - started)
        await asyncio.sleep(0.01)


async def measure(url: str) -> None:
    deck, headers = largest_deck(), {"Authorization": f"Bearer {secrets.token_hex(16)}"}
    print("format  file MB  seconds (median, range)  health check ms (median, worst)")
    async with ClientSession(url, headers=headers, raise_for_status=True) as session:
        for extension in ("csv", "json", "xlsx", "ods"):
            data, waits = deck_as_file(deck, extension), list[float]()
            watcher = asyncio.create_task(watch_health(session, waits))
            times = [await import_file(session, data) for _ in range(RUNS)]
            watcher.cancel()
            print(
                f"{extension:<8}{len(data) / 1e6:<9.1f}"
                f"{median(times):.1f} ({min(times):.1f} to {max(times):.1f}){'':9}"
                f"{1000 * median(waits):.1f}, {1000 * max(waits):.0f}"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        asyncio.run(measure(server.url))
