"""What the reveal and the score sheets share: matches are open to correction in both."""

from random import Random
from typing import TypeVar

from msgspec.structs import replace

from parlour.engine import Matches, SeatId
from parlour.games.topfive.moves import Move
from parlour.games.topfive.phases.base import PhaseRules
from parlour.games.topfive.rules import corrections, unofficial_lists
from parlour.games.topfive.rules.corrections import hunches, near_misses
from parlour.games.topfive.rules.late_rows import waiting
from parlour.games.topfive.rules.lists import entries_of
from parlour.games.topfive.scoring import score_round
from parlour.games.topfive.state import Open, Revealing, Scoring, State, announced_up_to
from parlour.games.topfive.views.played_rounds import show_board
from parlour.games.topfive.views.types import Private, Unofficial

OpenPhase = TypeVar("OpenPhase", bound=Open)


class CorrectingRules(PhaseRules[OpenPhase]):
    def secrets(self, seat: SeatId, player: int | None) -> Private:
        if player is None:
            return _playing_along(self.state, self.phase, seat)
        own = _own_list(self.state, self.phase, player)
        for late in waiting(self.phase.round):
            if late.seat == seat and seat not in self.state.table.sharing:
                return replace(own, late=late.rows)
        return own

    def play(self, seat: SeatId, move: Move, rng: Random) -> State:
        return corrections.play(self.state, self.phase, seat, move)

    def play_as_host(self, move: Move) -> State:
        return corrections.play(self.state, self.phase, None, move)

    def matched(self, matches: Matches) -> State:
        if unofficial_lists.job(self.state, self.phase.round) is None:
            return self.state
        return self.change(round=unofficial_lists.find_partners(self.phase.round, matches))

    def skip(self, seat: SeatId, rng: Random) -> State:
        return self.change(skipped=(*self.phase.skipped, seat))

    @property
    def players(self) -> tuple[SeatId, ...]:
        return self.phase.round.seats


def _own_list(state: State, phase: Open, player: int) -> Private:
    rows = phase.round.lists.rows(player)
    offers = tuple(near_misses(state, phase, player))
    if phase.round.seats[player] in state.table.sharing:
        # The device lies open on the table, so it shows only what has been announced.
        public = show_board(state, phase).entries
        rows = tuple(each.text if (each := public[entry]) else "" for entry in entries_of(player))
        offers = tuple(pair for pair in offers if public[pair[0]])
    elif isinstance(phase, Revealing):
        return Private(player, rows=rows, near_misses=offers, hunches=hunches(state, phase, player))
    return Private(player, rows=rows, near_misses=offers)


def _playing_along(state: State, phase: Open, seat: SeatId) -> Private:
    own = next((each for each in phase.round.audience if each.seat == seat), None)
    if own is None:
        return Private(None)
    response_of = score_round(phase.round.lists, state.settings).response_of
    up_to = announced_up_to(phase)
    partners = (
        None if e is None or e not in response_of or response_of[e].first > up_to else e
        for e in own.partners or ()
    )
    scored = isinstance(phase, Scoring)
    unofficial = Unofficial(
        total=dict(state.audience_points).get(seat, 0),
        partners=tuple(partners),
        sheet=unofficial_lists.unofficial_sheet(phase.round.lists, own.partners, state.settings)
        if scored
        else None,
    )
    return Private(None, rows=own.rows, unofficial=unofficial)
