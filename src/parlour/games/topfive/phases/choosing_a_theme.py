"""Choosing a theme: from the theme card, or from a picture card."""

from random import Random

from msgspec.structs import replace

from parlour.engine import PERSON_X, Refused, SeatId, Step, Timer
from parlour.games.topfive.cards import Theme, write_theme
from parlour.games.topfive.moves import (
    ChooseTheme,
    GiveUp,
    InventTheme,
    Move,
    TakePicture,
    TurnSand,
)
from parlour.games.topfive.rules import supply
from parlour.games.topfive.state import Choosing, Inventing, State, Topic, Writing


def step(state: State, phase: Choosing | Inventing, key: str) -> Step:
    starter = state.starting_player
    seated = starter in state.table.seats
    hurried = isinstance(phase, Inventing) and phase.sand_turned and state.has_sand
    return Step(
        key=f"{key}.{starter}",
        waiting_on=(starter,) if seated else (),
        waiting_on_host=not seated,
        timer=Timer(key, state.settings.sand_seconds) if hurried else None,
        secret=isinstance(phase, Choosing),
        reveals=state.reveals,
        bot_seconds=4,
    )


def play(state: State, seat: SeatId, move: Move, rng: Random) -> State:
    match move, state.phase:
        case TurnSand(), Inventing() as phase:
            return _turn_sand(state, phase, seat)
        case _ if seat != state.starting_player:
            raise Refused("not_the_starting_player")
        case ChooseTheme(theme, about), Choosing():
            return _announce(state, state.supply.cards[0][theme], about)
        case TakePicture(), Choosing():
            picture, rest = supply.take_picture(state.supply)
            return replace(state, supply=rest, phase=Inventing(picture))
        case InventTheme(text, about), Inventing():
            return _announce(state, write_theme(text), about)
        case GiveUp(), Inventing():
            return choose_for_her(state, rng)
    raise Refused("not_now")


def choose_for_her(state: State, rng: Random) -> State:
    """Draw a theme of her card by lot. If it needs a Person x, that is her."""
    theme = rng.choice(state.supply.cards[0])
    return _announce(replace(state, phase=Choosing()), theme, state.starting_player)


def _turn_sand(state: State, phase: Inventing, seat: SeatId) -> State:
    if not state.is_person(seat):
        raise Refused("only_players")
    if not state.has_sand:
        raise Refused("no_sand_timer")
    return replace(state, phase=replace(phase, sand_turned=True))


def _announce(state: State, theme: Theme, person_x: SeatId | None) -> State:
    if PERSON_X not in theme.text:
        person_x = None
    elif person_x not in state.order:
        raise Refused("choose_person_x")
    stumps_bots = not theme.answers and any(seat in state.table.bots for seat in state.order)
    writing = Writing(
        topic=Topic(theme.text, person_x, stumps_bots),
        wordings=theme.answers,
        picture=state.phase.picture if isinstance(state.phase, Inventing) else None,
        drafts={},
    )
    return replace(state, phase=writing)
