"""A round's top 5 lists, and all that has been said about which entries are the same."""

from collections.abc import Iterable
from typing import Literal

from parlour.engine import Position, SeatId, Value, tidy
from parlour.games.topfive.cards import LONGEST_RESPONSE

ROWS = 5

Entry = int
"""A row of somebody's list, numbered through all the lists in the order of announcing."""

Rows = tuple[str, ...]
EMPTY_ROWS: Rows = ("",) * ROWS

Relation = Literal["same", "narrower", "different"]
Verdict = Literal["upheld", "overruled"]


class Correction(Value, frozen=True, omit_defaults=True):
    """These entries are the same as the other one, a kind of it, or not the same after all."""

    entries: tuple[Entry, ...]
    relation: Relation
    other: Entry
    by: SeatId | None = None
    """With nobody, the host."""
    verdict: Verdict | None = None
    """What the table voted, if it did."""


class Lists(Value, frozen=True, omit_defaults=True):
    """All that a round's points are worked out from."""

    texts: tuple[str, ...]
    proposed: tuple[tuple[Entry, ...], ...] = ()
    """The entries that the software took to be the same."""
    remembered: tuple[Correction, ...] = ()
    """What this table decided about the same words earlier in the evening."""
    corrections: tuple[Correction, ...] = ()
    preferred: tuple[Entry, ...] = ()
    """Of a player's double responses, those that she chose to score, the latest last."""
    crossed: tuple[Entry, ...] = ()
    """The entries that players chose to cross out, on a tie."""

    @property
    def players(self) -> range:
        return range(len(self.texts) // ROWS)

    def rows(self, player: int) -> Rows:
        return self.texts[player * ROWS : (player + 1) * ROWS]


def player_of(entry: Entry) -> int:
    return entry // ROWS


def row_of(entry: Entry) -> int:
    return entry % ROWS


def entries_of(player: int) -> range:
    return range(player * ROWS, (player + 1) * ROWS)


def entry_at(position: Position) -> Entry:
    player, row = position
    return player * ROWS + row


def as_entries(groups: Iterable[Iterable[Position]]) -> tuple[tuple[Entry, ...], ...]:
    """The matcher's groups, in this game's numbering."""
    return tuple(tuple(map(entry_at, group)) for group in groups)


def tidy_rows(rows: Iterable[str]) -> Rows:
    """Five rows as typed. Gaps are not closed up."""
    return (*[tidy(text, LONGEST_RESPONSE) for text in rows], *EMPTY_ROWS)[:ROWS]
