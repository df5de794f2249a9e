"""What only the host can do: arrange the teams, and correct the record with no stake owed."""

from random import Random

from msgspec.structs import replace

from parlour.engine import Refused, SeatId
from parlour.games.friends.cards import Section
from parlour.games.friends.moves import (
    Assign,
    Begin,
    CorrectAnswer,
    CorrectBonus,
    CorrectLightning,
    Move,
    Rebalance,
)
from parlour.games.friends.phases.bonus import with_bonus_verdict
from parlour.games.friends.phases.forming_teams import FormingRules
from parlour.games.friends.rules.history import Play
from parlour.games.friends.rules.order_of_play import carry_on, next_run, with_the_runs_called_for
from parlour.games.friends.rules.teams import (
    assign,
    empty_team,
    members,
    other,
    rebalance,
    section_of,
)
from parlour.games.friends.scoring import leader
from parlour.games.friends.state import (
    Forming,
    Lightning,
    Over,
    State,
    Tally,
    with_play,
    with_verdict,
)


def host_move(state: State, move: Move, rng: Random) -> State:
    match move:
        case CorrectAnswer():
            return _follow_through(state, _correct_answer(state, move))
        case CorrectBonus(space, right):
            return _follow_through(state, with_bonus_verdict(state, _revealed(state, space), right))
        case CorrectLightning(run, card, right):
            if not (0 <= run < len(state.runs) and 0 <= card < len(state.runs[run].attempts)):
                raise Refused("nothing_to_correct")
            return _follow_through(state, with_verdict(state, run, card, right))
        case Assign(seat, section) if not isinstance(state.phase, Over):
            return _move_player(state, seat, section)
        case Rebalance() if not isinstance(state.phase, Over):
            return rebalance(state)
    if isinstance(state.phase, Forming):
        return FormingRules(state, state.phase).arrange(move, rng)
    raise Refused("not_your_move")


def moves_on(state: State, move: Move) -> bool:
    return isinstance(move, Begin) or (isinstance(move, Rebalance) and bool(empty_team(state)))


def _follow_through(before: State, state: State) -> State:
    """A corrected score can end a golden goal, or call for one. It cannot undo a wager."""
    state = with_the_runs_called_for(state)
    if state.wager:
        first_runs = tuple(run for run in state.runs if not run.all_or_nothing)
        if leader(replace(state, runs=first_runs, wager=None)) != other(state.wager.losers):
            raise Refused("wager_rests_on_it")
    if isinstance(state.phase, Over):
        played_out = not (state.phase.early or next_run(before))
        return carry_on(state) if played_out and next_run(state) else state
    if isinstance(state.phase, Lightning | Tally) and not _still_has_its_last_run(before, state):
        return carry_on(state)
    return state


def _still_has_its_last_run(before: State, state: State) -> bool:
    def of_this_contest(each: State) -> int:
        return sum(run.all_or_nothing == bool(each.wager) for run in each.runs)

    return of_this_contest(before) == of_this_contest(state)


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
