"""Finding the row that names the columns, and with it the game."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from parlour.decks.cells import plain
from parlour.decks.layout import Layout, Layouts

SEARCHED_ROWS = 30
# A lone word such as "Questions" further down is a card, not a header with cards above it.
_ROWS_FOR_A_LONE_WORD = 5
_HINT = re.compile(r"\(.*\)")


def _stem(name: str) -> str:
    return plain(_HINT.sub("", name[:100])).removesuffix("s")


def _stems(layout: Layout) -> dict[str, str]:
    return {_stem(column): column for column in layout.columns}


@dataclass(frozen=True)
class Header:
    """A row read as one game's header."""

    row: int
    layout: Layout
    columns: tuple[str | None, ...]
    """The column that each cell names."""
    rivalled: bool = False
    """It would do as well for another game."""

    @property
    def known(self) -> int:
        return len(set(self.columns) - {None})


def find_header(
    rows: Iterable[tuple[int, Sequence[str]]], layouts: Layouts, game: str | None
) -> Header | None:
    """The row that names the most columns. A title above it may name one too."""
    best = None
    filled = ((number, cells) for number, cells in rows if any(cells))
    for place, (number, cells) in enumerate(islice(filled, SEARCHED_ROWS)):
        header = _as_header(number, [_stem(cell) for cell in cells], layouts, game)
        if header is None or (header.known == 1 and place >= _ROWS_FOR_A_LONE_WORD):
            continue
        if best is None or header.known > best.known or _is_under_its_title(header, best, place):
            best = header
    return best


def retitled(header: Header, cells: Sequence[str], layout: Layout) -> Header:
    """The header as another game's, for someone who says that their questions are themes."""
    names = _stems(layout) | {_stem(header.layout.main): layout.main}
    return Header(header.row, layout, tuple(names.get(_stem(cell)) for cell in cells))


def names_a_column(cell: str, layouts: Layouts) -> bool:
    return any(_stem(cell) in _stems(layout) for layout in layouts.values())


def _as_header(
    number: int, stems: list[str], layouts: Layouts, wanted: str | None
) -> Header | None:
    games = [game for game, layout in layouts.items() if _stem(layout.main) in stems]
    headers = [
        Header(number, layouts[game], tuple(map(_stems(layouts[game]).get, stems)))
        for game in ([wanted] if wanted in games else games)
    ]
    if not headers:
        return None
    best = max(headers, key=lambda header: header.known)
    return replace(best, rivalled=sum(header.known == best.known for header in headers) > 1)


def _is_under_its_title(header: Header, above: Header, place: int) -> bool:
    return place == 1 and above.known == header.known == 1
