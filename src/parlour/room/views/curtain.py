"""Whose hand a shared device is showing. It is never saved, so a reload drops it."""

from dataclasses import dataclass

from parlour.engine import SeatId, Step


@dataclass(frozen=True, slots=True)
class Lifted:
    """The curtain is up for one seat."""

    seat: SeatId
    step_key: str
    to_move: bool

    @classmethod
    def during(cls, step: Step, seat: SeatId) -> "Lifted | None":
        return cls(seat, step.key, seat in step.waiting_on) if step.secret else None

    @classmethod
    def in_advance(cls, step: Step) -> "Lifted | None":
        return cls(step.holder, step.key, to_move=True) if step.holder else None

    def after(self, step: Step) -> "Lifted | None":
        """It stays up while it is the holder's move, or while she only looks."""
        looking = not self.to_move and step.key == self.step_key
        return self.during(step, self.seat) if looking or self.seat in step.waiting_on else None
