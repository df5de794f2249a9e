"""The cards that a room plays with."""

import asyncio
from collections.abc import Sequence
from random import Random

from parlour.decks.limits import MOST_CARDS
from parlour.decks.stored import sample
from parlour.editions import edition_of
from parlour.engine import Card
from parlour.room.state import Room
from parlour.service.context import Context

_SMALL_DECK = 200


async def decks_for(room: Room, context: Context) -> list[Sequence[Card]]:
    """Small decks are mixed and come first, so that a large one cannot drown them."""
    edition, store, rng = edition_of(room.chosen), context.store, context.rng()
    owners = {None, *(owner for deck in room.decks for owner in room.brought_by[deck])}
    known = {d.id: d for owner in owners if room.decks for d in await store.list_decks(owner)}
    chosen = [
        deck
        for deck in map(known.get, dict.fromkeys(room.decks))
        if deck and deck.game == room.chosen and deck.owner in (None, *room.brought_by[deck.id])
    ]
    # The room shuffles on the event loop, so the large ones give one full deck's worth in all.
    share = MOST_CARDS / max(MOST_CARDS, sum(d.count for d in chosen if d.count > _SMALL_DECK))
    small: list[Card] = []
    large: list[Card] = []
    for entry in chosen:
        async with context.dealing.turn(room.code):
            if deck := await store.load_deck(entry.id):
                most = max(_SMALL_DECK, round(deck.count * share))
                cards = await asyncio.to_thread(_cards, room, deck.body, most, rng)
                (small if deck.count <= _SMALL_DECK else large).extend(cards)
    return [small, large, await asyncio.to_thread(lambda: edition.built_in.cards)]


def _cards(room: Room, body: bytes, most: int, rng: Random) -> Sequence[Card]:
    return edition_of(room.chosen).layout.cards(sample(body, most, rng, adult=room.options.adult))
