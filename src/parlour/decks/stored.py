"""A deck as it is stored, and the steps from each format to the next."""

import msgspec

from parlour.decks.cells import Row
from parlour.decks.deck import Deck
from parlour.engine import Refused, Value
from parlour.engine.format_steps import (
    DAMAGE,
    CannotOpen,
    NewerFormat,
    Upgrade,
    format_after,
    upgraded,
)

UPGRADES: list[Upgrade] = []
"""A new column needs one, as every stored row holds all of its layout's."""


def current_format() -> int:
    return format_after(UPGRADES)


class _Stored(Value, frozen=True):
    format: int
    game: str
    cards: tuple[Row, ...]


def encode(deck: Deck) -> bytes:
    return msgspec.json.encode(_Stored(current_format(), deck.game, deck.rows))


def decode(body: bytes) -> Deck:
    try:
        stored = msgspec.json.decode(upgraded(body, UPGRADES), type=_Stored)
    except NewerFormat:
        raise Refused("deck_too_new") from None
    except (CannotOpen, *DAMAGE):
        raise Refused("deck_damaged") from None
    return Deck(stored.game, stored.cards)
