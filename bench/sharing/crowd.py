"""One room's audience arrives at once, and then answers at once."""

import asyncio
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import dataclass
from multiprocessing import get_context
from random import Random
from statistics import median, quantiles
from typing import Any

from bench.figures import note, show_target
from bench.sharing.phones import Phone, caller, guest, server, start_writing

_FROM_ONE_ADDRESS = 300
_WORDS = [f"{kind} {thing}" for kind in ("big", "old", "red") for thing in ("cat", "hat", "car")]


@dataclass(frozen=True)
class Run:
    join_seconds: float
    answer_seconds: float
    players_p99_ms: float
    cpu_us: float
    bytes: float


class _Audience:
    """It lives in a process of its own, so that the players' taps are timed apart from it."""

    loop: asyncio.AbstractEventLoop
    phones: list[Phone]
    sessions = AsyncExitStack()


def _arrive(url: str, code: str, size: int) -> None:
    async def arrive() -> list[Phone]:
        addresses = range(2, 3 + size // _FROM_ONE_ADDRESS)
        homes = [await _Audience.sessions.enter_async_context(caller(url, n)) for n in addresses]
        return await asyncio.gather(
            *(
                guest(homes[n // _FROM_ONE_ADDRESS], code, f"Fan {n}", audience=True)
                for n in range(size)
            )
        )

    _Audience.loop = asyncio.new_event_loop()
    _Audience.phones = _Audience.loop.run_until_complete(arrive())


def _reach(phase: str) -> float:
    """Gives the bytes that a watcher has been sent since the last call."""

    async def reach() -> None:
        for phone in _Audience.phones:
            await phone.reach(phase)
        await asyncio.sleep(2)

    _Audience.loop.run_until_complete(reach())
    sent = sum(phone.bytes for phone in _Audience.phones) / len(_Audience.phones)
    for phone in _Audience.phones:
        phone.bytes = 0
    return sent


def _answer() -> None:
    async def answer(rng: Random) -> None:
        lists = ((phone, rng.sample(_WORDS, 5)) for phone in _Audience.phones)
        await asyncio.gather(*(phone.play("write", rows=rows, done=True) for phone, rows in lists))

    _Audience.loop.run_until_complete(answer(Random(0)))


def _go_home() -> None:
    _Audience.loop.run_until_complete(_Audience.sessions.aclose())


async def _measure(process: Any, url: str, size: int, audience: ProcessPoolExecutor) -> Run:
    def there(*call: Any) -> asyncio.Future[Any]:
        return asyncio.wrap_future(audience.submit(*call))

    def cpu() -> float:
        return float(sum(process.cpu_times()[:2]))

    async with caller(url) as session:
        code = await (host := Phone(session)).open_room()
        await host.ask("join", name="Host")
        players = [host, *[await guest(session, code, f"Player {n}") for n in range(7)]]
        await (await Phone(session).connect(code, display=True)).ask("watch")
        await there(time.sleep, 0)
        began = time.perf_counter()
        await there(_arrive, url, code, size)
        joined = time.perf_counter() - began
        await start_writing(host)
        await there(_reach, "writing")

        # First with the table still, for the answers' own cost.
        cpu_before = cpu()
        await there(_answer)
        cpu_us = (cpu() - cpu_before) / size * 1e6

        async def draft(player: Phone, until: asyncio.Future[Any]) -> list[float]:
            taps: list[float] = []
            while not taps or not until.done():
                taps.append(await player.play("write", rows=[str(len(taps))]))
                await asyncio.sleep(0.1)
            return taps

        began, answering = time.perf_counter(), there(_answer)
        drafts = asyncio.gather(*(draft(player, answering) for player in players))
        await answering
        answered = time.perf_counter() - began
        taps = [tap for each in await drafts for tap in each]
        reveal = there(_reach, "scoring")
        for player in players:
            taps.append(await player.play("write", rows=_WORDS[:5], done=True))
            await asyncio.sleep(0.3)
        await host.reach("revealing")
        while host.phase["type"] == "revealing":
            taps.append(await host.play("next", after=host.phase["entry"]))
            await asyncio.sleep(0.3)
        sent = await reveal
        await there(_go_home)
    p99 = quantiles(taps, n=100, method="inclusive")[-1] * 1000
    return Run(joined, answered, p99, cpu_us, sent)


def _run(size: int) -> Run:
    with (
        server("--max-audience", str(max(size, 100))) as (process, url),
        ProcessPoolExecutor(1, get_context("spawn")) as audience,
    ):
        run = asyncio.run(_measure(process, url, size, audience))
    note(f"{size:,} watchers: {run}")
    return run


def show(size: int, runs: int) -> None:
    few, many = zip(*((_run(min(100, size)), _run(size)) for _ in range(runs)), strict=True)

    def middle(some: tuple[Run, ...], figure: str) -> float:
        return float(median(getattr(run, figure) for run in some))

    show_target(f"Seconds for {size:,} to join", middle(many, "join_seconds"), 20)
    show_target("Seconds for all to answer", middle(many, "answer_seconds"), 5)
    show_target("The players' p99 ms", middle(many, "players_p99_ms"), 100)
    for figure, name, most in (
        ("cpu_us", "An answer's CPU", 1.5),
        ("bytes", "A watcher's bytes", 1),
    ):
        among_many, among_few = middle(many, figure), max(1, middle(few, figure))
        label = f"{name}, {among_many:,.0f} against {among_few:,.0f} among 100"
        show_target(label, among_many / among_few, most)
