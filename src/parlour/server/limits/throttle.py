"""Limits on how often something may happen."""

from collections.abc import Callable


class Allowance:
    """Up to `burst` at once, refilled at `rate` a second."""

    __slots__ = ("_at", "_burst", "_left", "_rate")

    def __init__(self, burst: float, rate: float, now: float) -> None:
        self._burst, self._rate = burst, rate
        self._left, self._at = burst, now

    def left(self, now: float) -> float:
        return min(self._burst, self._left + max(0, now - self._at) * self._rate)

    def spend(self, now: float) -> bool:
        left = self.left(now)
        if left >= 1:
            self._left, self._at = left - 1, now
        return left >= 1


class Throttle:
    """An allowance for each address. Those heard from longest ago are forgotten first."""

    _MOST_ADDRESSES = 10_000

    def __init__(self, burst: float, rate: float, now: Callable[[], float]) -> None:
        self._burst, self._rate, self._now = burst, rate, now
        self._allowances: dict[str, Allowance] = {}

    def spent(self, address: str) -> bool:
        allowance = self._allowances.get(address)
        return allowance is not None and allowance.left(self._now()) < 1

    def spend(self, address: str) -> bool:
        now = self._now()
        allowance = self._allowances.pop(address, None) or Allowance(self._burst, self._rate, now)
        if len(self._allowances) >= self._MOST_ADDRESSES:
            del self._allowances[next(iter(self._allowances))]
        self._allowances[address] = allowance
        return allowance.spend(now)
