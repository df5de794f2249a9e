"""What the built-in deck knows about a theme that is played outside a room."""

from parlour.decks.built_in import built_in_cards
from parlour.games.topfive.cards import Theme


def likely_answers(theme: str) -> tuple[tuple[str, ...], ...]:
    """A built-in theme's answers, each with its wordings. Any other theme has none."""
    cards = (card for card in built_in_cards("topfive") if card.text == theme)
    return next((card.answers for card in cards if isinstance(card, Theme)), ())
