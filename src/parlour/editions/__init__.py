"""Each game as it comes in its box: the rules, with their cards, printing, routes and slow job."""

from parlour.decks.layout import Layouts
from parlour.editions.friends.manifest import FRIENDS_EDITION
from parlour.editions.manifest import Edition
from parlour.editions.topfive.manifest import TOP_FIVE_EDITION
from parlour.engine import Card, Refused

EDITIONS: dict[str, Edition] = {each.rules.id: each for each in (TOP_FIVE_EDITION, FRIENDS_EDITION)}
"""A bare list of cards is taken for the first game's."""


def edition_of(game: str) -> Edition:
    if game not in EDITIONS:
        raise Refused("no_such_game")
    return EDITIONS[game]


def built_in_cards(game: str) -> tuple[Card, ...]:
    return edition_of(game).built_in.cards


def layouts() -> Layouts:
    return {game: edition.layout for game, edition in EDITIONS.items()}
