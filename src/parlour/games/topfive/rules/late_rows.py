"""Rows that were typed in time, but reached the table after the pencils were down."""

from msgspec.structs import replace

from parlour.engine import Matches, Refused, SeatId
from parlour.games.topfive.moves import Admit, HandIn
from parlour.games.topfive.rules.lists import as_entries, entries_of, tidy_rows
from parlour.games.topfive.state import LateRows, Revealing, Round, Scoring, Sorting, State, Voting


def hand_in(state: State, seat: SeatId, move: HandIn) -> State:
    """They wait, unseen, for the score sheets. A confirmed round can be reopened for them."""
    number, phase = len(state.played), state.phase
    if move.round == number + 1 and isinstance(phase, Sorting | Revealing | Scoring):
        return replace(state, phase=replace(phase, round=_with_late(phase.round, seat, move)))
    if move.round == number + 1 and isinstance(phase, Voting):
        during = replace(phase.during, round=_with_late(phase.during.round, seat, move))
        return replace(state, phase=replace(phase, during=during))
    if move.round == number > 0:
        *earlier, last = state.played
        last = replace(last, round=_with_late(last.round, seat, move))
        return replace(state, played=(*earlier, last))
    raise Refused("not_now")


def waiting(round_: Round) -> tuple[LateRows, ...]:
    return tuple(late for late in round_.late if late.admitted is None)


def admit(round_: Round, move: Admit) -> Round:
    late = next((late for late in waiting(round_) if late.seat == move.seat), None)
    if late is None:
        return round_
    decided = (replace(each, admitted=move.allow) if each is late else each for each in round_.late)
    round_ = replace(round_, late=tuple(decided))
    if not move.allow:
        return round_
    rows = zip(entries_of(round_.seats.index(late.seat)), late.rows, strict=True)
    new = {entry: text for entry, text in rows if text}
    texts = tuple(new.get(entry, text) for entry, text in enumerate(round_.lists.texts))
    groups = (tuple(e for e in group if e not in new) for group in round_.lists.proposed)
    lists = replace(round_.lists, texts=texts, proposed=tuple(filter(None, groups)))
    near_misses = tuple(pair for pair in round_.near_misses if new.keys().isdisjoint(pair))
    return replace(
        round_, lists=lists, near_misses=near_misses, unmatched=(*round_.unmatched, *new)
    )


def place(round_: Round, matches: Matches) -> Round:
    """Each admitted row joins the entries that it matches. No other entry moves."""
    proposed = list(round_.lists.proposed)
    for group in as_entries(matches.groups):
        if new := tuple(entry for entry in group if entry in round_.unmatched):
            partner = tuple(entry for entry in group if entry not in new)[:1]
            joined = next((each for each in proposed if partner and partner[0] in each), partner)
            proposed = [*(each for each in proposed if each != joined), (*joined, *new)]
    return replace(round_, lists=replace(round_.lists, proposed=tuple(proposed)), unmatched=())


def _with_late(round_: Round, seat: SeatId, move: HandIn) -> Round:
    """Once a round, so that nobody can try again with what she has heard since."""
    if seat not in round_.seats:
        raise Refused("only_players")
    saved = round_.lists.rows(round_.seats.index(seat))
    rows = tuple(
        "" if new == old else new for new, old in zip(tidy_rows(move.rows), saved, strict=True)
    )
    if not any(rows) or any(late.seat == seat for late in round_.late):
        return round_
    return replace(round_, late=(*round_.late, LateRows(seat, rows)))
