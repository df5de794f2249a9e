"""Playing the game: which part of the rules each event belongs to."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from parlour.engine import (
    EndedEarly,
    Event,
    HostMoved,
    JobDone,
    Matches,
    Moved,
    Refused,
    Reseated,
    SeatId,
    Skipped,
    Step,
    Table,
    TimeUp,
    tidy,
)
from parlour.games.topfive.cards import TopFiveCard
from parlour.games.topfive.moves import (
    Confirm,
    CrossOut,
    JoinGroup,
    Move,
    Next,
    Reopen,
    Vote,
    Write,
)
from parlour.games.topfive.phases import choosing_a_theme, revealing, voting, writing
from parlour.games.topfive.rules import audience, corrections, order_of_play
from parlour.games.topfive.rules.remembered_corrections import learnt, matching_job
from parlour.games.topfive.rules.supply import prepare
from parlour.games.topfive.settings import (
    FEWEST_PLAYERS,
    LONGEST_GROUP_NAME,
    MOST_PLAYERS,
    Settings,
)
from parlour.games.topfive.state import (
    Choosing,
    Group,
    Inventing,
    Memory,
    Over,
    Revealing,
    Scoring,
    Sorting,
    State,
    Voting,
    Writing,
)


def start(
    table: Table, settings: Settings, cards: Sequence[TopFiveCard], memory: Memory, rng: Random
) -> State:
    seats = table.seats[:MOST_PLAYERS]
    if len(seats) < FEWEST_PLAYERS:
        raise Refused("too_few_players", have=len(seats), needed=FEWEST_PLAYERS)
    first, second = (tidy(name, LONGEST_GROUP_NAME) for name in settings.group_names)
    if not first or not second:
        raise Refused("group_needs_a_name")
    starter = settings.starting_player
    if starter is None or starter not in seats:
        starter = rng.choice(seats)
    return State(
        settings=replace(settings, group_names=(first, second)),
        table=replace(table, seats=seats),
        order=order_of_play.clockwise_from(starter, seats),
        supply=prepare(cards, settings),
        memory=memory,
        phase=Choosing(),
    )


def step(state: State) -> Step:
    phase = state.phase
    key = f"{len(state.played) + 1}.{phase.__struct_config__.tag}"
    match phase:
        case Writing():
            return writing.step(state, phase, key)
        case Revealing():
            return revealing.step(state, phase, key)
        case Choosing() | Inventing():
            return choosing_a_theme.step(state, phase, key)
        case Sorting():
            return Step(key, job=matching_job(state, phase.round), reveals=state.reveals)
        case Voting():
            return voting.step(state, phase, key)
        case Scoring():
            return order_of_play.step(state, phase, key)
        case Over():
            return Step(key, reveals=state.reveals)


def apply(state: State, event: Event[Move], rng: Random) -> State:
    match event:
        case Moved(seat, move):
            state = _play(state, seat, move, rng)
        case HostMoved(move):
            state = _play_as_host(state, move)
        case TimeUp():
            state = _time_up(state, rng)
        case JobDone(matches):
            state = _job_done(state, matches)
        case Skipped(seat) if seat in step(state).waiting_on:
            state = _skip(state, seat, rng)
        case Reseated(table):
            state = order_of_play.reseat(state, table)
        case EndedEarly():
            state = order_of_play.end_early(state)
    return _go_on_if_nobody_is_awaited(state)


def remember(state: State) -> Memory:
    return replace(state.memory, lessons=learnt(state))


def _play(state: State, seat: SeatId, move: Move, rng: Random) -> State:
    match move, state.phase:
        case Write(), Writing() as phase:
            return writing.write(state, phase, seat, move)
        case Next(after), Revealing() as phase:
            return revealing.tap_next(state, phase, seat, after)
        case Vote(match), Voting() as phase:
            return voting.vote(state, phase, seat, match)
        case CrossOut(row), Scoring() as phase:
            return order_of_play.cross_out(state, phase, seat, row)
        case JoinGroup(group), _:
            return _join_group(state, seat, group)
        case _, Choosing() | Inventing():
            return choosing_a_theme.play(state, seat, move, rng)
        case _, (Revealing() | Scoring()) as phase:
            return corrections.play(state, phase, seat, move)
    raise Refused("not_now")


def _play_as_host(state: State, move: Move) -> State:
    match move, state.phase:
        case Next(after), Revealing() as phase:
            return revealing.tap_next(state, phase, None, after)
        case Confirm(), Scoring() as phase:
            return order_of_play.confirm(state, phase)
        case Reopen(), _:
            return order_of_play.reopen(state)
        case _, (Revealing() | Scoring()) as phase:
            return corrections.play(state, phase, None, move)
    raise Refused("not_now")


def _time_up(state: State, rng: Random) -> State:
    match state.phase:
        case Inventing():
            return choosing_a_theme.choose_for_her(state, rng)
        case Writing() as phase:
            return writing.put_pencils_down(state, phase)
        case Revealing() as phase:
            return revealing.move_on(state, phase)
        case Voting() as phase:
            return voting.count_votes(state, phase)
    return state


def _job_done(state: State, matches: Matches) -> State:
    match state.phase:
        case Sorting() as phase:
            return revealing.begin(state, phase, matches)
        case (Revealing() | Scoring()) as phase if audience.job(state, phase.round):
            round_ = audience.find_partners(phase.round, matches)
            return replace(state, phase=replace(phase, round=round_))
    return state


def _skip(state: State, seat: SeatId, rng: Random) -> State:
    match state.phase:
        case Writing() as phase:
            return writing.skip(state, phase, seat)
        case Voting() as phase:
            return voting.vote(state, phase, seat, None)
        case (Revealing() | Scoring()) as phase:
            return replace(state, phase=replace(phase, skipped=(*phase.skipped, seat)))
    return choosing_a_theme.choose_for_her(state, rng)


def _go_on_if_nobody_is_awaited(state: State) -> State:
    match state.phase:
        case Writing() as phase if not writing.still_writing(state, phase):
            return writing.put_pencils_down(state, phase)
        case Voting() as phase if not voting.yet_to_vote(state, phase):
            return voting.count_votes(state, phase)
        case Choosing() | Inventing() if state.starting_player not in state.table.seats:
            return order_of_play.pass_on_the_role(state)
    return state


def _join_group(state: State, seat: SeatId, group: Group | None) -> State:
    if seat not in state.table.seats:
        raise Refused("only_players")
    others = tuple(member for member in state.memory.groups if member[0] != seat)
    groups = others if group is None else (*others, (seat, group))
    return replace(state, memory=replace(state.memory, groups=groups))
