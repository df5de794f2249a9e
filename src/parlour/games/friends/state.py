"""A game of Friends, as it is stored."""

from typing import TypeVar

from msgspec.structs import replace

from parlour.engine import SeatId, Table, Value
from parlour.games.friends.cards import Question, Section, Stake
from parlour.games.friends.phase_state import Forming, Phase
from parlour.games.friends.rules.history import Audience, Play, Run, Space, Team, Wager
from parlour.games.friends.settings import Settings

Item = TypeVar("Item")


class State(Value, frozen=True, tag_field="game", tag="friends"):
    """All that there is to know about a game."""

    settings: Settings
    table: Table
    teams: dict[Section, Team]
    sides: dict[SeatId, Section]
    """Leavers stay here, so that they come back to their own team."""
    challenge_stake: str
    opener: Section

    board: tuple[Space, ...]
    spares: tuple[Question, ...]
    piles: dict[Section, tuple[Question, ...]]
    """The Lightning cards that each team has yet to face."""
    suggestions: tuple[Stake, ...]
    discards: tuple[Question, ...] = ()
    """Cards that have been read and are not on the board."""

    plays: tuple[Play, ...] = ()
    runs: tuple[Run, ...] = ()
    wager: Wager | None = None
    audience: Audience = Audience()

    phase: Phase = Forming()
    skipped: tuple[SeatId, ...] = ()
    """Nobody waits for these seats until the card, run or offer is done with."""
    steps: int = 0
    reveals: int = 0


def enter(state: State, phase: Phase, *, revealing: bool = False) -> State:
    """Begin a new step, so that taps meant for the last one are stale."""
    return replace(state, phase=phase, steps=state.steps + 1, reveals=state.reveals + revealing)


def with_item(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    """The tuple with one item replaced."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def with_play(state: State, play: Play) -> State:
    """The game with a revealed card's record amended."""
    plays = tuple(play if old.space == play.space else old for old in state.plays)
    return replace(state, plays=plays)


def with_verdict(state: State, run: int, card: int, right: bool) -> State:
    """The game with a Lightning card's verdict amended."""
    attempts = state.runs[run].attempts
    attempts = with_item(attempts, card, replace(attempts[card], right=right))
    amended = replace(state.runs[run], attempts=attempts)
    return replace(state, runs=with_item(state.runs, run, amended))
