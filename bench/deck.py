"""What the benchmark's players write."""

from itertools import cycle, islice
from random import Random

from parlour import matching
from parlour.editions import built_in_cards
from parlour.engine import Matching
from parlour.games.topfive.cards import Theme

RESPONSES_A_THEME = 24

Deck = dict[str, list[str]]


def themes() -> list[Theme]:
    cards = built_in_cards("topfive")
    return [card for card in cards if isinstance(card, Theme) and not card.adult]


def make_deck() -> Deck:
    """Each theme's likely answers, then stray ones from other themes."""
    strays = sorted({answer[0] for theme in themes() for answer in theme.answers})
    Random(0).shuffle(strays)
    supply = cycle(strays)
    deck = {}
    for theme in themes():
        texts = [answer[0] for answer in theme.answers]
        while True:
            texts += islice(supply, RESPONSES_A_THEME - len(texts))
            if not (doubles := _doubles(theme, texts)):
                break
            texts = [text for at, text in enumerate(texts) if at not in doubles]
        deck[theme.text] = texts
    return deck


def _doubles(theme: Theme, texts: list[str]) -> set[int]:
    """Those that Parlour would match with an earlier one, and the peers would not."""
    job = Matching(theme.text, tuple((text,) for text in texts), theme.answers)
    return {at for group in matching.match(job, use_model=False).groups for at, _ in group[1:]}
