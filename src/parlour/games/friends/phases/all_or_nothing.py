"""Who Wins? The losers pay up, unless the winners accept All-or-Nothing."""

from random import Random

from msgspec.structs import replace

from parlour.engine import Refused, SeatId, Step
from parlour.games.friends.moves import AnswerOffer, Move, Offer, PayUp
from parlour.games.friends.phases.base import Moves, PhaseRules
from parlour.games.friends.rules.drawing_cards import suggested_stakes
from parlour.games.friends.rules.history import Wager
from parlour.games.friends.rules.order_of_play import carry_on, next_run
from parlour.games.friends.rules.teams import other, spokespeople
from parlour.games.friends.rules.typed_answers import LONGEST_STAKE, written
from parlour.games.friends.scoring import leader
from parlour.games.friends.state import Considering, Lightning, Offering, Over, State, enter
from parlour.games.friends.views.types import ConsideringView, OfferingView, OverView


class OfferingRules(PhaseRules[Offering]):
    def step(self) -> Step:
        return Step(self.key, spokespeople(self.state, self.phase.losers), bot_seconds=5)

    def view(self) -> OfferingView:
        used = (self.state.teams[self.phase.losers].stake, self.phase.refused)
        stakes = tuple(stake for stake in suggested_stakes(self.state) if stake not in used)
        return OfferingView(self.phase.losers, self.phase.refused, stakes)

    def moves(self, seat: SeatId) -> Moves:
        if seat in self.step().waiting_on:
            yield from (Offer, PayUp)

    def play(self, seat: SeatId, move: Move, rng: Random) -> State:
        if not isinstance(move, Offer):
            return enter(self.state, Over())
        stake = written(move.stake, LONGEST_STAKE)
        if stake == self.phase.refused:
            raise Refused("offer_already_refused")
        return enter(self.state, Considering(self.phase.losers, stake))

    def settle(self, rng: Random) -> State:
        return _settle_offer(self.state, self.phase, self.step())


class ConsideringRules(PhaseRules[Considering]):
    def step(self) -> Step:
        return Step(self.key, spokespeople(self.state, other(self.phase.losers)), bot_seconds=4)

    def view(self) -> ConsideringView:
        return ConsideringView(self.phase.losers, self.phase.stake)

    def moves(self, seat: SeatId) -> Moves:
        if seat in self.step().waiting_on:
            yield AnswerOffer

    def play(self, seat: SeatId, move: Move, rng: Random) -> State:
        losers, stake = self.phase.losers, self.phase.stake
        if move == AnswerOffer(accept=True):
            return carry_on(replace(self.state, wager=Wager(losers, stake)))
        return enter(self.state, Offering(losers, refused=stake))

    def settle(self, rng: Random) -> State:
        return _settle_offer(self.state, self.phase, self.step())


class OverRules(PhaseRules[Over]):
    def step(self) -> Step:
        return Step(self.key)

    def view(self) -> OverView:
        return OverView()


def end_early(state: State) -> State:
    """The scores so far stand. An All-or-Nothing that is not finished was never played."""
    if isinstance(state.phase, Over):
        return state
    if state.wager and (isinstance(state.phase, Lightning) or next_run(state)):
        runs = tuple(run for run in state.runs if not run.all_or_nothing)
        state = replace(state, wager=None, runs=runs, runs_aside=())
    return enter(state, Over(early=True))


def _settle_offer(state: State, phase: Offering | Considering, step: Step) -> State:
    """A correction may change who lost, and a team that says nothing lets the result stand."""
    if leader(state) != other(phase.losers):
        return carry_on(state)
    return state if step.waiting_on else enter(state, Over())
