"""Importing this puts the third game beside Parlour's own, so that every suite covers it."""

from parlour.editions import EDITIONS
from parlour.games import GAMES
from tests.editions import third_game

SHIPPED = tuple(GAMES)
"""The games that a server in another process has."""

third_game.register()

SHORT = {game: dict(edition.short_game) for game, edition in EDITIONS.items()}
