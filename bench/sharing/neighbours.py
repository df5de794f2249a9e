"""A quiet room's taps and scores, beside each of one client's loads."""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

from aiohttp import ClientSession

from bench.figures import show_target
from bench.processes import Failed
from bench.sharing import loads
from bench.sharing.phones import Phone, caller, guest, server, start_writing, tap_until

MOST_MS = 250
_SECONDS_TO_RECOVER = 7
_MATCHED = 14


async def _play_a_round(session: ClientSession) -> None:
    """Only the real matcher joins these two, and its fallback would not."""
    code = await (ana := Phone(session)).open_room()
    await ana.ask("join", name="Ana")
    ben = await guest(session, code, "Ben")
    await start_writing(ana)
    for phone, text in ((ben, "couches"), (ana, "sofa")):
        await phone.reach("writing")
        await phone.play("write", rows=[text], done=True)
    await ana.reach("revealing")
    await ana.play("next", as_host=True, after=0)
    if (score := ana.phase["sheets"][0]["score"]) != _MATCHED:
        raise Failed(f"A quiet room scored {score}, not {_MATCHED}.")
    async with session.post("api/repeats", json={"theme": "", "rows": ["a", "a"]}) as answer:
        answer.raise_for_status()
    await asyncio.gather(ana.socket.close(), ben.socket.close())


async def _beside(name: str, process: Any, url: str, pool: ProcessPoolExecutor) -> None:
    def megabytes() -> float:
        return float(process.memory_info().rss / 1e6)

    async with caller(url) as session:
        await (quiet := Phone(session)).open_room()
        await quiet.ask("join", name="Quiet")
        await _play_a_round(session)
        before = most = megabytes()
        load = asyncio.wrap_future(pool.submit(loads.run, name, url))
        taps = asyncio.create_task(tap_until(quiet, load))
        while not load.done():
            await _play_a_round(session)
            most = max(most, megabytes())
            await asyncio.wait([load], timeout=0.5)
        await load
        slowest = max(await taps) * 1000
        await asyncio.sleep(_SECONDS_TO_RECOVER)
    memory = f"{before:.0f}, {most:.0f}, then {megabytes():.0f} MB"
    show_target(f"{name.capitalize()} ({memory}), slowest tap in ms", slowest, MOST_MS)


def show(names: tuple[str, ...] = tuple(loads.LOADS)) -> None:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        for name in names:
            with server("--max-rooms-per-address", "300") as (process, url):
                asyncio.run(_beside(name, process, url, pool))
