"""A game's timer, tied to real time."""

from msgspec.structs import replace

from parlour.engine import Timer, TimerKind, Value


class Clock(Value, frozen=True):
    """`left` seconds remained at `since`. With no `since`, it is standing still."""

    key: str
    kind: TimerKind
    seconds: float
    left: float
    since: float | None = None
    interrupted: bool = False

    @classmethod
    def wound(cls, timer: Timer, speed: float) -> "Clock":
        return cls(timer.key, timer.kind, timer.seconds / speed, timer.seconds / speed)

    @property
    def ends_at(self) -> float | None:
        return None if self.since is None else self.since + self.left

    def left_at(self, now: float) -> float:
        passed = 0 if self.since is None else max(0, now - self.since)
        return max(0, self.left - passed)

    def started(self, now: float) -> "Clock":
        return replace(self, since=now) if self.since is None else self

    def stopped(self, now: float) -> "Clock":
        return self if self.since is None else replace(self, left=self.left_at(now), since=None)

    def extended(self, seconds: float, now: float) -> "Clock":
        left = self.left_at(now) + seconds
        return replace(self, left=left, since=None, seconds=max(self.seconds, left))
