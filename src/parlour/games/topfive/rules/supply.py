"""Preparation: the theme supply and the picture supply."""

import re
from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from msgspec.structs import replace

from parlour.engine import PERSON_X, Refused, Value
from parlour.games.topfive.cards import Picture, Theme, TopFiveCard
from parlour.games.topfive.settings import Settings

THEMES_A_CARD = 6

ThemeCard = tuple[Theme, ...]

_ABOUT_WOMEN = re.compile(r"\b(wom[ae]n|she|her|wife|wives|mums?|girls?)\b", re.IGNORECASE)


class Supply(Value, frozen=True):
    """A card of each kind for every round to come. The top theme card is this round's."""

    cards: tuple[ThemeCard, ...]
    pictures: tuple[Picture, ...]
    themes_read: tuple[Theme, ...] = ()
    pictures_shown: tuple[Picture, ...] = ()


def prepare(cards: Sequence[TopFiveCard], settings: Settings) -> Supply:
    """Both supplies. A short one comes round again, as used cards go under it."""
    themes = [
        card
        for card in cards
        if isinstance(card, Theme) and (settings.gendered_themes or not card.gendered)
    ]
    count = min(settings.rounds, len(themes) // THEMES_A_CARD)
    if not count:
        raise Refused("too_few_themes", have=len(themes), needed=THEMES_A_CARD)
    pictures = [card for card in cards if isinstance(card, Picture)]
    return Supply(
        cards=tuple(islice(cycle(_mix(themes, count)), settings.rounds)),
        pictures=tuple(islice(cycle(pictures), settings.rounds)),
    )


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


def _mix(themes: Sequence[Theme], count: int) -> list[ThemeCard]:
    """Make cards of the first themes, each going where its subject is scarcest.

    The first themes of all, which are the table's own, land on different cards, so that every one
    of them can be played.
    """
    cards: list[list[Theme]] = [[] for _ in range(count)]
    subjects: list[list[str]] = [[] for _ in range(count)]
    for theme in themes[: count * THEMES_A_CARD]:
        subject = _subject(theme)
        *_, best = min(
            (others.count(subject), len(others), index)
            for index, others in enumerate(subjects)
            if len(others) < THEMES_A_CARD
        )
        cards[best].append(theme)
        subjects[best].append(subject)
    return [tuple(card) for card in cards]


def _subject(theme: Theme) -> str:
    if PERSON_X in theme.text:
        return "person"
    if not theme.gendered:
        return "life"
    return "women" if _ABOUT_WOMEN.search(theme.text) else "men"
