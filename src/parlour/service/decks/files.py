"""A deck, with the rest of its game's box, sent to print."""

from collections.abc import Sequence
from pathlib import Path

from parlour.decks import built_in_cards, picture_svg
from parlour.decks.api_types import PrintOptions
from parlour.decks.deck import Deck
from parlour.engine import Refused
from parlour.games.topfive.cards import Picture
from parlour.printing import Order, Printout, print_game


def print_deck(
    deck: Deck, edition: str, options: PrintOptions, fonts: Sequence[Path] = ()
) -> Printout:
    cards = {card.text: card for card in deck.cards() if options.adult or not card.adult}
    if not cards:
        raise Refused("nothing_to_print")
    box = built_in_cards(deck.game)
    pictures = [picture_svg(card.name) for card in box if isinstance(card, Picture)]
    order = Order(
        deck.game,
        list(cards.values()),
        spare=box,
        pictures=list(filter(None, pictures)),
        edition=edition,
        paper=options.paper,
        cards_only=options.cards_only,
        fonts=fonts,
    )
    return print_game(order)
