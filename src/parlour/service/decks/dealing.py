"""The cards that a room plays with."""

import asyncio
from collections.abc import Sequence
from random import Random

from parlour.decks.limits import MOST_CARDS
from parlour.decks.stored import decode
from parlour.editions import edition_of
from parlour.engine import Card, shuffle
from parlour.room.state import Room
from parlour.store import Store

_SMALL_DECK = 200


async def decks_for(room: Room, store: Store) -> list[Sequence[Card]]:
    """The decks of the room's next game, in the order that they are dealt."""
    bodies = []
    for deck_id in dict.fromkeys(room.decks):
        deck = await store.load_deck(deck_id)
        if deck and deck.game == room.chosen and deck.owner in (None, *room.brought_by[deck_id]):
            bodies.append(deck.body)
    return await asyncio.to_thread(_piles, room, bodies)


def _piles(room: Room, bodies: list[bytes]) -> list[Sequence[Card]]:
    """Small decks are mixed and come first, so that a large one cannot drown them."""
    edition = edition_of(room.chosen)
    small: list[Card] = []
    large: list[Card] = []
    for cards in (edition.layout.cards(decode(body).rows) for body in bodies):
        (small if len(cards) <= _SMALL_DECK else large).extend(cards)
    if len(large) > MOST_CARDS:
        # The room shuffles on the event loop, so it gets no more than one full deck's worth.
        allowed = shuffle([large], Random(room.code), adult=room.options.adult, seen=room.seen)
        large = allowed[:MOST_CARDS]
    return [small, large, edition.built_in.cards]
