"""A thread that owners take turns on."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from parlour.service.work.fair_queue import FairQueue

Result = TypeVar("Result")


class SharedThread:
    def __init__(self, name: str, share: int = 1000, refusal: str = "too_fast") -> None:
        self._queue = FairQueue(1, share, refusal)
        self._thread = ThreadPoolExecutor(1, name)

    async def run(
        self, owner: Hashable, work: Callable[[], Result], seconds: float | None = None
    ) -> Result:
        """The seconds count from when the work begins, so they never go on another's."""
        loop = asyncio.get_running_loop()
        async with self._queue.turn(owner):
            # Work that was given up on may still have the thread.
            began: asyncio.Event = asyncio.Event()

            def begin() -> Result:
                loop.call_soon_threadsafe(began.set)
                return work()

            done = asyncio.wrap_future(self._thread.submit(begin))
            try:
                await began.wait()
                async with asyncio.timeout(seconds):
                    return await done
            finally:
                done.cancel()

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
