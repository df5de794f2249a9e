"""A contested correction goes to a quick vote, where a tie means no match."""

from random import Random

from msgspec.structs import replace

from parlour.engine import Refused, SeatId, Step, Timer
from parlour.games.topfive.moves import Move, Vote
from parlour.games.topfive.phases.base import PhaseRules
from parlour.games.topfive.rules.lists import Verdict
from parlour.games.topfive.state import State, Voting, with_corrections
from parlour.games.topfive.views.played_rounds import show_correction
from parlour.games.topfive.views.types import VotingView

VOTE_SECONDS = 20


class VotingRules(PhaseRules[Voting]):
    def step(self) -> Step:
        key = f"{self.key}.{self.phase.correction}"
        return Step(
            key=key,
            waiting_on=self._yet_to_vote(),
            timer=None if self.state.table.sharing else Timer(key, VOTE_SECONDS),
            reveals=self.state.reveals,
        )

    def view(self) -> VotingView:
        during = self.phase.during
        return VotingView(
            during.round.topic, show_correction(self.state, during, self.phase.correction)
        )

    def play(self, seat: SeatId, move: Move, rng: Random) -> State:
        if not isinstance(move, Vote):
            return super().play(seat, move, rng)
        if seat not in self.players:
            raise Refused("only_players")
        return self.change(votes={**self.phase.votes, seat: move.match})

    def time_up(self, rng: Random) -> State:
        return self._count_votes()

    def skip(self, seat: SeatId, rng: Random) -> State:
        return self.change(votes={**self.phase.votes, seat: None})

    def settle(self) -> State:
        return self.state if self._yet_to_vote() else self._count_votes()

    @property
    def players(self) -> tuple[SeatId, ...]:
        return self.phase.during.round.seats

    def _yet_to_vote(self) -> tuple[SeatId, ...]:
        """Bots have no opinion on what words mean."""
        people = filter(self.state.is_person, self.players)
        return tuple(seat for seat in people if seat not in self.phase.votes)

    def _count_votes(self) -> State:
        phase, votes = self.phase, list(self.phase.votes.values())
        match = votes.count(True) > votes.count(False)
        made = list(phase.during.round.lists.corrections)
        contested = made[phase.correction]
        verdict: Verdict = "upheld" if match == (contested.relation != "different") else "overruled"
        made[phase.correction] = replace(contested, verdict=verdict)
        resumed = with_corrections(phase.during, tuple(made))
        return replace(self.state, phase=resumed, reveals=self.state.reveals + 1)
