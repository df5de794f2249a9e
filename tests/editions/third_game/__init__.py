"""A game that Parlour does not ship, to prove that a game needs nothing but its manifest."""

from parlour.editions import EDITIONS
from parlour.games import GAMES
from tests.editions.third_game.manifest import MIDDLE_EDITION


def register():
    """What a real game's lines in the two Python registries do."""
    GAMES[MIDDLE_EDITION.rules.id] = MIDDLE_EDITION.rules
    EDITIONS[MIDDLE_EDITION.rules.id] = MIDDLE_EDITION
