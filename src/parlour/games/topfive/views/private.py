"""What one seat sees and may do."""

from parlour.engine import SeatId
from parlour.games.topfive.phases import rules_for
from parlour.games.topfive.state import State
from parlour.games.topfive.views.types import Private


def private_view(state: State, seat: SeatId) -> Private:
    rules = rules_for(state)
    players = rules.players
    return rules.secrets(seat, players.index(seat) if seat in players else None)
