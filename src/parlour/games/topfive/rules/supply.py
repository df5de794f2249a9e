"""The theme supply and the picture supply, and drawing from them."""

from collections.abc import Iterator, Set

from msgspec.structs import replace

from parlour.engine import Refused, Value, Withdrawn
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
        themes_read=(*supply.themes_read, *(Theme(theme.text, own=theme.own) for theme in used)),
    )


def take_picture(supply: Supply) -> tuple[Picture, Supply]:
    """The top picture card, and the supply without it."""
    if not supply.pictures:
        raise Refused("no_pictures")
    top = supply.pictures[0]
    shown = (*supply.pictures_shown, top)
    return top, replace(supply, pictures=supply.pictures[1:], pictures_shown=shown)


def withdraw(supply: Supply, withdrawn: Withdrawn) -> Supply:
    """The other themes keep their places, as someone may be choosing among them."""
    fresh = (card for card in withdrawn.fresh if isinstance(card, Theme) and not card.gendered)
    cards = tuple(
        tuple(next(fresh, theme) if theme.text in withdrawn.texts else theme for theme in card)
        for card in supply.cards
    )
    return replace(supply, cards=cards)


def seen(supply: Supply, played: Set[str]) -> Iterator[TopFiveCard]:
    """The cards that somebody has looked at. The table's own come back until they are played."""
    read = (*supply.themes_read, *supply.cards[0])
    yield from (theme for theme in read if not theme.own or theme.text in played)
    yield from supply.pictures_shown


def held(supply: Supply) -> Iterator[TopFiveCard]:
    """Every card, seen or not."""
    yield from supply.themes_read
    yield from supply.pictures_shown
    for card in supply.cards:
        yield from card
    yield from supply.pictures
