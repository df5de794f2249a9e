"""Sorting questions into the piles that a printed game has."""

from collections import Counter
from collections.abc import Iterable

from parlour.engine import Card
from parlour.games.friends.cards import CATEGORIES, SECTIONS, Question, Section

Pile = tuple[Section, str]
"""A section, with a category or "lightning"."""

FEWEST: dict[Pile, int] = {
    **{(section, category): 4 for section in SECTIONS for category in CATEGORIES},
    **{(section, "lightning"): 16 for section in SECTIONS},
}


def sort_into_piles(cards: Iterable[Card], spare: Iterable[Card]) -> dict[Pile, list[Question]]:
    """A card that suits several piles joins the smallest. Spare cards make up a game."""
    piles: dict[Pile, list[Question]] = {pile: [] for pile in FEWEST}
    for card in sorted(_questions(cards), key=lambda card: len(_piles_for(card))):
        min((piles[pile] for pile in _piles_for(card)), key=len).append(card)
    unused = _questions(spare)
    for pile, fewest in FEWEST.items():
        for _ in range(fewest - len(piles[pile])):
            kinds = Counter(
                card.kind for each in piles if each[0] == pile[0] for card in piles[each]
            )
            suited = (card for card in unused if pile in _piles_for(card))
            # A section is half SOLO and half GROUP, so the scarcer kind is added.
            if extra := min(suited, key=lambda card: kinds[card.kind], default=None):
                unused.remove(extra)
                piles[pile].append(extra)
    return piles


def _questions(cards: Iterable[Card]) -> list[Question]:
    return [card for card in cards if isinstance(card, Question)]


def _piles_for(card: Question) -> list[Pile]:
    categories = (card.category,) if card.category else CATEGORIES
    return [
        (section, category)
        for category in (("lightning",) if card.kind == "lightning" else categories)
        for section in ((card.section,) if card.section else SECTIONS)
    ]
