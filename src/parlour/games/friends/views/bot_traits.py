"""A bot's character, which everyone can see."""

from functools import lru_cache
from random import Random

from parlour.engine import SeatId
from parlour.games.friends.cards import CATEGORIES
from parlour.games.friends.views.types import Trait

_TRAITS_A_BOT = 3


@lru_cache(maxsize=256)
def traits_of(seat: SeatId) -> tuple[Trait, ...]:
    """They follow from the seat, so a bot stays in character all evening."""
    rng = Random(seat)
    categories = rng.sample(CATEGORIES, _TRAITS_A_BOT)
    return tuple(Trait(category, rng.choice(("yes", "no"))) for category in categories)
