"""The theme supply and the picture supply, and drawing from them."""

from collections.abc import Iterator

from msgspec.structs import replace

from parlour.engine import Refused, Value
from parlour.games.topfive.cards import Picture, Theme, TopFiveCard

THEMES_A_CARD = 6

ThemeCard = tuple[Theme, ...]


class Supply(Value, frozen=True):
    """A card of each kind for every round to come. The top theme card is this round's."""

    cards: tuple[ThemeCard, ...]
    pictures: tuple[Picture, ...]
    themes_read: tuple[Theme, ...] = ()
    pictures_shown: tuple[Picture, ...] = ()


def next_card(supply: Supply) -> Supply:
    """Put the top theme card away. Every action saves the supply, so only its texts are kept."""
    used, *cards = supply.cards
    return replace(
        supply,
        cards=tuple(cards),
        pictures=supply.pictures[: len(cards)],
        themes_read=(*supply.themes_read, *(Theme(theme.text) for theme in used)),
    )


def take_picture(supply: Supply) -> tuple[Picture, Supply]:
    """The top picture card, and the supply without it."""
    if not supply.pictures:
        raise Refused("no_pictures")
    top = supply.pictures[0]
    shown = (*supply.pictures_shown, top)
    return top, replace(supply, pictures=supply.pictures[1:], pictures_shown=shown)


def seen(supply: Supply) -> Iterator[TopFiveCard]:
    """The cards that somebody has looked at."""
    yield from supply.themes_read
    yield from supply.cards[0]
    yield from supply.pictures_shown


def held(supply: Supply) -> Iterator[TopFiveCard]:
    """Every card, seen or not."""
    yield from seen(supply)
    for card in supply.cards[1:]:
        yield from card
    yield from supply.pictures
