"""How a server knows that it has been away: killed, asleep, or cut off from its store."""

import asyncio
from collections.abc import Callable

from parlour.store import Store

SECONDS_BETWEEN_BEATS = 1.0
_LONGEST_GAP = 5.0
_SLOWEST_ANSWER = 0.75


class Pulse:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now
        self._last: float | None = None
        self._beating = asyncio.Lock()

    @property
    def steady(self) -> bool:
        """While it is not, no clock may run out: the next beat may stop it instead."""
        return self._last is not None and self._now() - self._last < _LONGEST_GAP

    async def answers_promptly(self) -> bool:
        """A locked store takes seconds to fail, so this does not wait for that."""
        try:
            async with asyncio.timeout(_SLOWEST_ANSWER), self._beating:
                return True
        except TimeoutError:
            return False

    async def beat(self) -> dict[str, int]:
        """The version of each room that needs waking."""
        restarted = self._last is None and await self._store.alone()
        now = self._now()
        async with self._beating:
            due = await self._store.pulse(now, 0 if restarted else _LONGEST_GAP)
        self._last = now
        return due
