"""The questions and stakes that come with Friends."""

import tomllib
from collections.abc import Iterator
from importlib.resources import files

from parlour.decks.built_in import BuiltIn
from parlour.editions.friends.deck_layout import QUESTIONS
from parlour.games.friends.cards import Stake

_CARDS = files(__package__) / "cards"


def _stakes() -> Iterator[Stake]:
    stakes = tomllib.loads((_CARDS / "stakes.toml").read_text(encoding="utf-8"))
    yield from map(Stake, stakes["stakes"])
    yield from (Stake(text, for_challenge=True) for text in stakes["challenge_stakes"])


BUILT_IN = BuiltIn(QUESTIONS, _CARDS, _stakes)
