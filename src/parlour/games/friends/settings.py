"""What a table chooses before a game, and what it keeps for the next."""

from typing import Literal

from parlour.engine import SeatId, Value
from parlour.games.friends.cards import Section
from parlour.games.friends.rules.history import Team

FEWEST_PLAYERS = 2
MOST_PLAYERS = 32


class Settings(Value, frozen=True, tag_field="game", tag="friends"):
    """The host's choices."""

    cards_a_pile: Literal[1, 2, 4] = 4
    first_team: Literal["random", "pink", "blue"] = "random"
    turn: Literal["card", "team"] = "card"
    """A team's turn is one card, or one card for each of its players."""
    challenges: bool = True


class Memory(Value, frozen=True, tag_field="game", tag="friends"):
    """The teams and stakes, as a rematch finds them."""

    teams: dict[Section, Team] = {}
    sides: dict[SeatId, Section] = {}
    challenge_stake: str = ""
