"""JSON: a list of cards, alone or under `cards`, each an object or just its text."""

import json
import re

from parlour.decks.deck import Deck
from parlour.decks.findings import Finding, Unreadable, excerpt
from parlour.decks.formats.sheet import Sheet, as_text
from parlour.decks.limits import MOST_CARDS, MOST_COLUMNS
from parlour.decks.stored import current_format

_START = re.compile(r'\s*(\[\s*["{\[\]]|\{\s*["}])')
_LIST_NAMES = ("cards", "themes", "questions")


def looks_like_json(text: str) -> bool:
    """Stricter than a first bracket, as a plain line may start with `{name}`."""
    return bool(_START.match(text))


def read(text: str) -> tuple[Sheet, str | None]:
    """The cards as rows counted from 1, under a header in row 0, and the game if it is stated."""
    document, game = _parse(text), None
    main = ""
    if isinstance(document, dict):
        document = {key.casefold(): value for key, value in document.items()}
        if isinstance(stamp := document.get("format"), int) and stamp > current_format():
            raise Unreadable("newer_format")
        game = as_text(document.get("game")) or None
        main = next((name for name in _LIST_NAMES if name in document), "")
        document = document.get(main)
    if not isinstance(document, list):
        raise Unreadable("no_cards")
    if len(document) > MOST_CARDS:
        raise Unreadable("too_many_cards", limit=MOST_CARDS)
    return _sheet(document, main), game


def write(deck: Deck) -> bytes:
    """A card a line, to be easy to read and to diff."""
    cards = ",\n".join(f"  {json.dumps(row, ensure_ascii=False)}" for row in deck.rows)
    stamp = current_format()
    return f'{{"format": {stamp}, "game": "{deck.game}", "cards": [\n{cards}\n]}}\n'.encode()


def _parse(text: str) -> object:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise Unreadable("bad_json", row=error.lineno, value=text[error.pos :]) from error
    except (RecursionError, ValueError) as error:
        raise Unreadable("bad_json", row=1, value=text) from error


def _sheet(cards: list[object], list_name: str) -> Sheet:
    objects = [
        {key.strip().casefold(): value for key, value in card.items()}
        if isinstance(card, dict)
        else card
        for card in cards
    ]
    keys = list(dict.fromkeys(key for card in objects if isinstance(card, dict) for key in card))
    if len(keys) > MOST_COLUMNS:
        raise Unreadable("too_many_columns", limit=MOST_COLUMNS)
    keys.sort(key=lambda key: key not in ("theme", "question"))
    sheet = Sheet()
    sheet.add(0, keys or ([list_name] if list_name in _LIST_NAMES[1:] else []))
    for number, card in enumerate(objects, 1):
        if isinstance(card, list):
            sheet.add(number, ["?"])
            sheet.problems[number] = Finding("not_a_card", value=excerpt(_cell(card)))
        elif isinstance(card, dict):
            sheet.add(
                number, [_cell(card.get(key), "=" if key == "answer" else "|=") for key in keys]
            )
            if any(isinstance(card.get(key), dict | list) for key in ("theme", "question")):
                sheet.problems[number] = Finding("not_a_card", value=excerpt(_cell(card)))
        else:
            sheet.add(number, [as_text(card)])
    return sheet


def _cell(value: object, joiners: str = "|=") -> str:
    """A list is answers, and a list within it is one answer's wordings."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return joiners[0].join(_cell(item, joiners[1:]) for item in value) if joiners else "…"
    return as_text(value)
