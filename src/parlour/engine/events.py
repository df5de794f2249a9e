"""All that can happen to a game. Only moves come off the wire."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import Generic, TypeVar

from parlour.engine.cards import Card
from parlour.engine.table import SeatId, Table

Move = TypeVar("Move")


@dataclass(frozen=True, slots=True)
class Moved(Generic[Move]):
    """Someone moved. A seat that is not in the game is in the audience, playing along."""

    seat: SeatId
    move: Move


@dataclass(frozen=True, slots=True)
class HostMoved(Generic[Move]):
    """The host, who need not hold a seat, moved as the host."""

    move: Move


@dataclass(frozen=True, slots=True)
class TimeUp:
    """The step's timer ran out, or the host hurried it."""


@dataclass(frozen=True, slots=True)
class Reseated:
    """Someone joined, left, changed places or changed device. This is the whole new table."""

    table: Table


@dataclass(frozen=True, slots=True)
class Skipped:
    """The host goes on without a seat that the step is waiting on."""

    seat: SeatId


@dataclass(frozen=True, slots=True)
class JobDone:
    """The step's job has finished."""

    outcome: object


@dataclass(frozen=True, slots=True)
class EndedEarly:
    """The host ends the game with the scores so far."""


@dataclass(frozen=True, slots=True)
class Withdrawn:
    """Guests' cards were taken back. Any that have yet to be read give way to fresh ones."""

    texts: Set[str]
    fresh: Sequence[Card]


Event = (
    Moved[Move] | HostMoved[Move] | TimeUp | Reseated | Skipped | JobDone | EndedEarly | Withdrawn
)
