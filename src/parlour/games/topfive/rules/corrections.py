"""The software proposes which responses are the same, and the table decides."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from parlour.engine import Refused, SeatId
from parlour.games.topfive.moves import Contest, Decline, Match, Move, Prefer, Split
from parlour.games.topfive.rules.lists import ROWS, Correction, Entry, Lists, player_of
from parlour.games.topfive.rules.same_super_and_sub import Response
from parlour.games.topfive.scoring import Score, score_round
from parlour.games.topfive.state import (
    Open,
    Revealing,
    State,
    Voting,
    announced_up_to,
    with_corrections,
    with_lists,
)

MOST_CORRECTIONS = 200


def play(state: State, phase: Open, seat: SeatId | None, move: Move) -> State:
    """A player's move or, with no seat, the host's."""
    if seat is not None and seat not in phase.round.seats:
        raise Refused("only_players")
    match move:
        case Match():
            return _match(state, phase, seat, move)
        case Split(entry):
            return _split(state, phase, seat, entry)
        case Decline(entry, other) if seat is not None:
            return _decline(state, phase, seat, (entry, other))
        case Contest(correction) if seat is not None:
            return _contest(state, phase, seat, correction)
        case Prefer(entry):
            _own_response(state, phase, seat, entry)
            lists = phase.round.lists
            preferred = (*(each for each in lists.preferred if each != entry), entry)
            return replace(state, phase=with_lists(phase, replace(lists, preferred=preferred)))
    raise Refused("not_now")


def near_misses(state: State, phase: Open, player: int) -> Iterator[tuple[Entry, Entry]]:
    """Each of her entries with an announced response that it may belong to."""
    round_ = phase.round
    own = [pair for pair in round_.near_misses if player_of(pair[0]) == player]
    if not own:
        return
    response_of = score_round(round_.lists, state.settings).response_of
    answered = {entry for each in round_.lists.corrections for entry in each.entries}
    asked = {(entry, response_of[other].first) for entry, other in round_.declined}
    for entry, other in own:
        response = response_of[other]
        if (
            response.first <= announced_up_to(phase)
            and entry not in answered
            and (entry, response.first) not in asked
            and player not in map(player_of, response.entries)
        ):
            asked.add((entry, response.first))
            yield entry, other


def hunches(state: State, phase: Revealing, player: int) -> tuple[int, ...]:
    """Her rows that have the response being announced among their lookalikes."""
    round_ = phase.round
    heard = score_round(round_.lists, state.settings).response_of[phase.entry].entries
    own = round_.lookalikes[player * ROWS : (player + 1) * ROWS]
    return tuple([row for row, alike in enumerate(own) if not set(alike).isdisjoint(heard)])


def plan_match(lists: Lists, own: Response, other: Response, move: Match) -> Correction | None:
    """What a match moves, or nothing if it holds already. Equal words stay together."""
    narrow, broad = move.entry, move.other
    if move.relation == "broader":
        narrow, broad, own = broad, narrow, other
    part = own.part_with(narrow)
    if move.relation == "same":
        moved = _led_by(narrow, part) if move.whole else _twins(lists, narrow, part)
        return None if broad in part else Correction(moved, "same", broad)
    moved = _twins(lists, narrow, part) if broad in part else _led_by(narrow, part)
    joined = broad in own.parts[0] and broad not in part
    return None if broad in moved or joined else Correction(moved, "narrower", broad)


def plan_split(lists: Lists, response: Response, entry: Entry) -> Correction | None:
    """What a split moves: the entry with its equals or, if all are equal, the entry alone."""
    moved = _twins(lists, entry, response.entries)
    if len(moved) == len(response.entries):
        if response.kept_from is not None:
            return Correction(moved, "different", response.kept_from)
        moved = (entry,)
    rest = [each for each in response.entries if each not in moved]
    return Correction(moved, "different", rest[0]) if rest else None


def can_be_contested(lists: Lists, number: int) -> bool:
    """Once, and only while no later correction has moved the same entry."""
    if number not in range(len(lists.corrections)):
        return False
    correction, *later = lists.corrections[number:]
    moved_again = any(correction.entries[0] in each.entries for each in later)
    return correction.verdict is None and not moved_again


def stands(score: Score, correction: Correction) -> bool:
    """Whether its entries are still where it, or the vote on it, put them."""
    other = score.response_of[correction.other]
    matched = (correction.relation != "different") != (correction.verdict == "overruled")
    responses = (score.response_of[entry] for entry in correction.entries)
    return all((each is other or each.kept_from in other.entries) == matched for each in responses)


def _contest(state: State, phase: Open, seat: SeatId, number: int) -> State:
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
    return replace(state, phase=Voting(phase, number, votes))


def _match(state: State, phase: Open, seat: SeatId | None, move: Match) -> State:
    own = _own_response(state, phase, seat, move.entry)
    other = _announced_response(state, phase, move.other)
    # A response that nobody has heard yet comes as it was proposed.
    whole = own.first > announced_up_to(phase) or (
        seat is not None if move.whole is None else move.whole
    )
    correction = plan_match(phase.round.lists, own, other, replace(move, whole=whole))
    if correction is None:
        return state
    return replace(state, phase=_record(state, phase, correction, seat))


def _split(state: State, phase: Open, seat: SeatId | None, entry: Entry) -> State:
    correction = plan_split(phase.round.lists, _announced_response(state, phase, entry), entry)
    if correction is None:
        return state
    corrected = _record(state, phase, correction, seat)
    if seat is None or seat == phase.round.owner(entry):
        return replace(state, phase=corrected)
    vote = Voting(corrected, len(phase.round.lists.corrections), {seat: False})
    return replace(state, phase=vote)


def _decline(state: State, phase: Open, seat: SeatId, pair: tuple[Entry, Entry]) -> State:
    if pair not in near_misses(state, phase, phase.round.seats.index(seat)):
        return state
    round_ = replace(phase.round, declined=(*phase.round.declined, pair))
    return replace(state, phase=replace(phase, round=round_))


def _record(state: State, phase: Open, correction: Correction, seat: SeatId | None) -> Open:
    lists = phase.round.lists
    if len(lists.corrections) >= MOST_CORRECTIONS:
        raise Refused("too_many_corrections")
    corrected = with_corrections(phase, (*lists.corrections, replace(correction, by=seat)))
    was, now = (score_round(each.round.lists, state.settings) for each in (phase, corrected))
    voted = (each for each in lists.corrections if each.verdict)
    if seat is not None and any(stands(was, each) and not stands(now, each) for each in voted):
        raise Refused("table_has_voted")
    return corrected


def _twins(lists: Lists, entry: Entry, among: tuple[Entry, ...]) -> tuple[Entry, ...]:
    text = lists.texts[entry].casefold()
    return _led_by(entry, (each for each in among if lists.texts[each].casefold() == text))


def _led_by(entry: Entry, entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """A correction is told in the words of its first entry."""
    return (entry, *(each for each in entries if each != entry))


def _own_response(state: State, phase: Open, seat: SeatId | None, entry: Entry) -> Response:
    """A player may move her own entries, and the host any that has been announced."""
    if seat is None:
        return _announced_response(state, phase, entry)
    response = score_round(phase.round.lists, state.settings).response_of.get(entry)
    if response is None or phase.round.owner(entry) != seat:
        raise Refused("not_your_entry")
    return response


def _announced_response(state: State, phase: Open, entry: Entry) -> Response:
    response = score_round(phase.round.lists, state.settings).response_of.get(entry)
    if response is None or response.first > announced_up_to(phase):
        raise Refused("not_announced")
    return response
