"""What the rules of every phase have in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from parlour.engine import Matches, Refused, SeatId, Step
from parlour.games.topfive.moves import Move
from parlour.games.topfive.state import Phase, State
from parlour.games.topfive.views.types import PhaseView, Private

ThisPhase = TypeVar("ThisPhase", bound=Phase)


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

    def secrets(self, seat: SeatId, player: int | None) -> Private:
        """What one seat sees of it. The audience has no place among the players."""
        return Private(player)

    def play(self, seat: SeatId, move: Move, rng: Random) -> State:
        raise Refused("not_now")

    def play_as_host(self, move: Move) -> State:
        raise Refused("not_now")

    def time_up(self, rng: Random) -> State:
        return self.state

    def matched(self, matches: Matches) -> State:
        """The matcher has done the step's job."""
        return self.state

    def skip(self, seat: SeatId, rng: Random) -> State:
        """Go on without a seat that the step is waiting on."""
        return self.state

    def settle(self) -> State:
        """Move on if all are done, and pass on the roles of those who are gone."""
        return self.state

    @property
    def players(self) -> tuple[SeatId, ...]:
        """This round's, from its starting player on."""
        return self.state.order

    @property
    def key(self) -> str:
        return f"{len(self.state.played) + 1}.{self.phase.__struct_config__.tag}"

    def change(self, **fields: Any) -> State:
        """The same phase, with some of its fields set."""
        return replace(self.state, phase=replace(self.phase, **fields))
