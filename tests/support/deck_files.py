"""Tiny deck files, and what the reader makes of them."""

import io

from openpyxl import Workbook

from parlour.editions import EDITIONS
from parlour.service.decks.files import deck_from_file

ODD_TEXTS = [
    "=1+1",
    "'=quoted formula",
    "+44 things",
    "-dash first",
    "@home",
    "<b>x</b> & more",
    '"Jaws" or "Alien"',
    "O'Brien; a, b|c",
    "أشياء في الحقيبة",
    "冰箱里的东西",
    "👨‍👩‍👧 holidays",
    "007",
    "2024-01-02",
    "TRUE",
    "theme",
]


def reading(content, name="deck.csv", game=None):
    return deck_from_file(content.encode() if isinstance(content, str) else content, name, game)


def cards_in(deck):
    return EDITIONS[deck.game].layout.cards(deck.rows)


def rows(*args, **kwargs):
    found = reading(*args, **kwargs)
    assert found.problems == ()
    return list(found.deck.rows)


def texts(*args, **kwargs):
    return [next(iter(row.values())) for row in rows(*args, **kwargs)]


def problems(*args, **kwargs):
    found = reading(*args, **kwargs)
    assert found.deck is None
    return [(problem.row, problem.cause) for problem in found.problems]


def xlsx(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, table in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in table:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
