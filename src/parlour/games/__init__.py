"""The games that a room can play. A new room has the first up next."""

from parlour.engine import AnyGame
from parlour.games.friends.game import FRIENDS
from parlour.games.topfive.game import TOP_FIVE

GAMES: dict[str, AnyGame] = {game.id: game for game in (FRIENDS, TOP_FIVE)}
