"""From a file's bytes to a deck, or to all that is wrong with it."""

import re
from pathlib import PurePath

from parlour.decks.findings import Unreadable
from parlour.decks.formats import delimited, json_cards, workbook
from parlour.decks.formats.encoding import decode_text
from parlour.decks.formats.sheet import Sheet
from parlour.decks.header import find_header
from parlour.decks.layout import Layouts
from parlour.decks.limits import LARGEST_FILE, MEGABYTE
from parlour.decks.rows_from_sheets import Reading, gather, looks_like_a_table

_SEARCHED_CHARACTERS = 100_000
# Text copied from a chat comes between two of these.
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)


def read_deck(
    data: bytes, layouts: Layouts, file_name: str = "", game: str | None = None
) -> Reading:
    """Read any format, going by the content, as files are often named wrongly."""
    suffix = PurePath(file_name).suffix.lower()
    try:
        if len(data) > LARGEST_FILE:
            raise Unreadable("file_too_large", limit=LARGEST_FILE // MEGABYTE)
        if workbook.is_workbook(data):
            return gather(workbook.read(data), layouts, game)
        text, notes = decode_text(data)
        text = _CODE_FENCE.sub("", text)
        if json_cards.looks_like_json(text) or (suffix == ".json" and text.strip()):
            sheet, stated = json_cards.read(text)
            if 0 in sheet.rows and not find_header([(0, sheet.rows[0])], layouts, None):
                raise Unreadable("no_header")
            return gather([sheet], layouts, game or (stated if stated in layouts else None), notes)
        sheet = _split(text, layouts, game, from_spreadsheet=suffix in (".csv", ".tsv"))
        return gather([sheet], layouts, game, notes)
    except Unreadable as error:
        return Reading(problems=(error.finding,))


def _split(text: str, layouts: Layouts, game: str | None, *, from_spreadsheet: bool) -> Sheet:
    """The header shows which separator is in use. Without one, a comma is just a comma."""
    text, separators = delimited.prepare(text)
    start = text[:_SEARCHED_CHARACTERS]
    tables = {
        separator: [cells for cells, _ in delimited.records(start, separator)]
        for separator in separators
    }
    headers = {
        separator: header
        for separator, table in tables.items()
        if (header := find_header(enumerate(table, 1), layouts, game))
    }
    if headers:
        separator, header = max(headers.items(), key=lambda it: (it[1].known, len(it[1].columns)))
        if len(header.columns) == 1:
            return delimited.read_table(text, "")
        # "Cats, dogs" and "Questions, questions" are both themes.
        if from_spreadsheet or header.known > 1 or _is_even(tables[separator], header.row):
            return delimited.read_table(text, separator, header.row)
    for separator, table in tables.items():
        if looks_like_a_table(
            table, layouts, separator_is_rare=from_spreadsheet or separator == "\t"
        ):
            return delimited.read_table(text, separator)
    return delimited.read_table(text, "") if from_spreadsheet else delimited.read_lines(text)


def _is_even(table: list[list[str]], header_row: int) -> bool:
    """Whether most rows below this one have as many cells as it has."""
    header, *below = (cells for cells in table[header_row - 1 :] if any(cells))
    return 2 * sum(len(cells) == len(header) for cells in below) > len(below)
