"""Taking turns at slow work. Whoever has had the least of it lately goes next."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager

from parlour.engine import Refused

_HALF_LIFE = 30.0
_MOST_REMEMBERED = 5000


class FairQueue:
    """An owner, such as a room or an address, has one turn at a time."""

    def __init__(self, at_once: int = 1, share: int = 1000, refusal: str = "too_fast") -> None:
        """`share` is how many turns one owner may wait for."""
        self._at_once, self._share, self._refusal = at_once, share, refusal
        self._waiting: dict[Hashable, list[asyncio.Future[None]]] = {}
        self._wanted: Counter[Hashable] = Counter()
        self._working: set[Hashable] = set()
        self._used: dict[Hashable, tuple[float, float]] = {}

    @asynccontextmanager
    async def turn(self, owner: Hashable) -> AsyncIterator[None]:
        if self._wanted[owner] >= self._share:
            raise Refused(self._refusal)
        called = asyncio.get_running_loop().create_future()
        self._wanted[owner] += 1
        self._waiting.setdefault(owner, []).append(called)
        began = None
        try:
            self._call_next()
            await called
            began = time.monotonic()
            yield
        finally:
            self._wanted[owner] -= 1
            if not self._wanted[owner]:
                del self._wanted[owner]
            if called.done() and not called.cancelled():
                self._working.remove(owner)
                self._note(owner, time.monotonic() - began if began else 0)
            self._call_next()

    def _call_next(self) -> None:
        while len(self._working) < self._at_once:
            owners = [owner for owner in self._waiting if owner not in self._working]
            if not owners:
                return
            line = self._waiting[owner := min(owners, key=self._lately)]
            called = line.pop(0)
            if not line:
                del self._waiting[owner]
            if not called.cancelled():
                self._working.add(owner)
                called.set_result(None)

    def _lately(self, owner: Hashable) -> float:
        seconds, at = self._used.get(owner, (0.0, 0.0))
        return float(seconds * 0.5 ** ((time.monotonic() - at) / _HALF_LIFE))

    def _note(self, owner: Hashable, seconds: float) -> None:
        total = self._lately(owner) + seconds
        self._used.pop(owner, None)
        if len(self._used) >= _MOST_REMEMBERED:
            del self._used[next(iter(self._used))]
        self._used[owner] = (total, time.monotonic())
