"""Shares of the event loop. Whoever is over theirs waits, so that nobody else has to.

A cost is in about tenths of a millisecond.
"""

import asyncio
import time
from collections.abc import Hashable

from parlour.engine import Refused

_MOST_OWNERS = 50_000


class Pace:
    def __init__(self, a_second: float, at_once: float, longest_wait: float) -> None:
        self._rate, self._slack, self._longest_wait = a_second, at_once / a_second, longest_wait
        self._busy_until: dict[Hashable, float] = {}

    async def wait(self, owner: Hashable, cost: float) -> None:
        now = time.monotonic()
        begins = max(now, self._busy_until.get(owner, now))
        if (delay := begins - now - self._slack) > self._longest_wait:
            raise Refused("too_fast")
        if len(self._busy_until) >= _MOST_OWNERS:
            self._busy_until = {k: at for k, at in self._busy_until.items() if at > now}
        self._busy_until[owner] = begins + cost / self._rate
        if delay > 0:
            await asyncio.sleep(delay)
