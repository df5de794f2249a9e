"""Takes each event to the rules of the phase, and adds the rules that hold in every phase."""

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
    TimeUp,
    Withdrawn,
)
from parlour.games.topfive.moves import HandIn, JoinGroup, Move, Reopen
from parlour.games.topfive.phases import rules_for
from parlour.games.topfive.rules import late_rows, supply
from parlour.games.topfive.rules.order_of_play import end_early, reopen, reseat
from parlour.games.topfive.state import Group, State


def apply(state: State, event: Event[Move], rng: Random) -> State:
    return rules_for(_after(state, event, rng)).settle()


def step(state: State) -> Step:
    usual = rules_for(state).step()
    return replace(usual, interlude=True) if state.interrupted else usual


def _after(state: State, event: Event[Move], rng: Random) -> State:
    rules = rules_for(state)
    match event:
        case Moved(seat, JoinGroup(group)):
            return _join_group(state, seat, group)
        case Moved(seat, HandIn() as move):
            return late_rows.hand_in(state, seat, move)
        case Moved(seat, move):
            return rules.play(seat, move, rng)
        case HostMoved(Reopen()):
            return reopen(state)
        case HostMoved(move):
            return rules.play_as_host(move)
        case Reseated(table):
            return reseat(state, table)
        case Skipped(seat) if seat in rules.step().waiting_on:
            return rules.skip(seat, rng)
        case TimeUp():
            return rules.time_up(rng)
        case JobDone(Matches() as matches):
            return rules.matched(matches)
        case Withdrawn():
            return replace(state, supply=supply.withdraw(state.supply, event))
        case EndedEarly():
            return end_early(state)
    return state


def _join_group(state: State, seat: SeatId, group: Group | None) -> State:
    if seat not in state.table.seats:
        raise Refused("only_players")
    others = tuple(member for member in state.memory.groups if member[0] != seat)
    groups = others if group is None else (*others, (seat, group))
    return replace(state, memory=replace(state.memory, groups=groups))
