"""A contested correction goes to a quick vote, where a tie means no match."""

from msgspec.structs import replace

from parlour.engine import Refused, SeatId, Step, Timer
from parlour.games.topfive.rules.lists import Lists, Verdict
from parlour.games.topfive.state import Open, State, Voting, with_corrections

VOTE_SECONDS = 20


def step(state: State, phase: Voting, key: str) -> Step:
    key = f"{key}.{phase.correction}"
    return Step(
        key=key,
        waiting_on=yet_to_vote(state, phase),
        timer=None if state.table.sharing else Timer(key, VOTE_SECONDS),
        reveals=state.reveals,
    )


def can_be_contested(lists: Lists, number: int) -> bool:
    """Once, and only while no later correction has moved the same entry."""
    if number not in range(len(lists.corrections)):
        return False
    correction, *later = lists.corrections[number:]
    moved_again = any(correction.entries[0] in each.entries for each in later)
    return correction.verdict is None and not moved_again


def contest(state: State, phase: Open, seat: SeatId, number: int) -> State:
    """The two who disagree have shown their hands already."""
    if not can_be_contested(phase.round.lists, number):
        raise Refused("cannot_contest")
    correction = phase.round.lists.corrections[number]
    if correction.by == seat:
        raise Refused("cannot_contest")
    matched = correction.relation != "different"
    votes: dict[SeatId, bool | None] = {seat: not matched}
    if correction.by is not None:
        votes[correction.by] = matched
    return begin(state, phase, number, votes)


def begin(state: State, during: Open, number: int, votes: dict[SeatId, bool | None]) -> State:
    return replace(state, phase=Voting(during, number, votes))


def yet_to_vote(state: State, phase: Voting) -> tuple[SeatId, ...]:
    """Bots have no opinion on what words mean."""
    seats = phase.during.round.seats
    return tuple(seat for seat in seats if state.is_person(seat) and seat not in phase.votes)


def vote(state: State, phase: Voting, seat: SeatId, match: bool | None) -> State:
    if seat not in phase.during.round.seats:
        raise Refused("only_players")
    return replace(state, phase=replace(phase, votes={**phase.votes, seat: match}))


def count_votes(state: State, phase: Voting) -> State:
    votes = list(phase.votes.values())
    match = votes.count(True) > votes.count(False)
    corrections = list(phase.during.round.lists.corrections)
    contested = corrections[phase.correction]
    verdict: Verdict = "upheld" if match == (contested.relation != "different") else "overruled"
    corrections[phase.correction] = replace(contested, verdict=verdict)
    resumed = with_corrections(phase.during, tuple(corrections))
    return replace(state, phase=resumed, reveals=state.reveals + 1)
