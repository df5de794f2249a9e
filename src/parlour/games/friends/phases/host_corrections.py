"""What only the host can do: arrange the teams, and correct the record with no stake owed."""

from random import Random

from msgspec.structs import replace

from parlour.engine import Refused, SeatId
from parlour.games.friends.cards import Section
from parlour.games.friends.moves import (
    Assign,
    CorrectAnswer,
    CorrectBonus,
    CorrectLightning,
    Move,
    Rebalance,
)
from parlour.games.friends.phases.bonus import with_bonus_verdict
from parlour.games.friends.phases.forming_teams import FormingRules
from parlour.games.friends.rules.history import Play
from parlour.games.friends.rules.teams import assign, members, other, rebalance, section_of
from parlour.games.friends.state import Forming, Over, State, with_play, with_verdict


def host_move(state: State, move: Move, rng: Random) -> State:
    match move:
        case CorrectAnswer():
            return _correct_answer(state, move)
        case CorrectBonus(space, right):
            return with_bonus_verdict(state, _revealed(state, space), right)
        case CorrectLightning(run, card, right):
            if not (0 <= run < len(state.runs) and 0 <= card < len(state.runs[run].attempts)):
                raise Refused("nothing_to_correct")
            return with_verdict(state, run, card, right)
        case Assign(seat, section) if not isinstance(state.phase, Over):
            return _move_player(state, seat, section)
        case Rebalance() if not isinstance(state.phase, Over):
            return rebalance(state)
    if isinstance(state.phase, Forming):
        return FormingRules(state, state.phase).arrange(move, rng)
    raise Refused("not_your_move")


def _move_player(state: State, seat: SeatId, section: Section) -> State:
    if section_of(state, seat) is None:
        raise Refused("not_in_a_team")
    if members(state, other(section)) == (seat,) and not isinstance(state.phase, Forming):
        raise Refused("last_in_team")
    return assign(state, seat, section)


def _correct_answer(state: State, move: CorrectAnswer) -> State:
    play = _revealed(state, move.space)
    cards = play.guesses if move.guess else play.answers
    if move.seat not in cards:
        raise Refused("nothing_to_correct")
    cards = cards | {move.seat: move.yes}
    play = replace(play, guesses=cards) if move.guess else replace(play, answers=cards)
    return with_play(state, play)


def _revealed(state: State, space: int) -> Play:
    for play in state.plays:
        if play.space == space:
            return play
    raise Refused("nothing_to_correct")
