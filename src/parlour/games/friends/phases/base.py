"""What the rules of every phase have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from parlour.engine import Refused, SeatId, Step, Timer
from parlour.games.friends.moves import Move
from parlour.games.friends.state import Phase, State
from parlour.games.friends.views.types import PhaseView, Secrets

ThisPhase = TypeVar("ThisPhase", bound=Phase)
Moves = Iterator[type[Move]]

MINUTE = 60


@dataclass(frozen=True)
class PhaseRules(ABC, Generic[ThisPhase]):
    """One phase of one game. A move mostly sets a value, and `settle` draws the consequences."""

    state: State
    phase: ThisPhase

    @abstractmethod
    def step(self) -> Step:
        """What the phase is waiting for."""

    @abstractmethod
    def view(self) -> PhaseView:
        """What everyone sees of it."""

    def secrets(self, seat: SeatId) -> Secrets:
        return Secrets()

    def moves(self, seat: SeatId) -> Moves:
        """The kinds of move open to a seat. Screens offer these, and all others are refused."""
        yield from ()

    def play(self, seat: SeatId, move: Move, rng: Random) -> State:
        """Make a move of a kind that `moves` allows."""
        raise Refused("not_your_move")

    def time_up(self) -> State:
        return self.state

    def matched(self, right: bool, rng: Random) -> State:
        """The matcher has judged a typed reply."""
        return self.state

    def settle(self, rng: Random) -> State:
        """Move on if all are done, and pass on the roles of those who are gone or skipped."""
        return self.state

    def open_to_challenge(self) -> bool:
        """Whether the last card's answers can still be disputed."""
        return False

    def may_take_back(self, seat: SeatId) -> tuple[int, ...]:
        """The Lightning cards of this run whose verdict the seat can change."""
        return ()

    @property
    def key(self) -> str:
        return f"{self.phase.__struct_config__.tag} {self.state.steps}"

    def beat(self, seconds: float) -> Step:
        return Step(self.key, timer=Timer(self.key, seconds, kind="beat"))

    def change(self, **fields: Any) -> State:
        """The same step, with some of the phase's fields set."""
        return replace(self.state, phase=replace(self.phase, **fields))
