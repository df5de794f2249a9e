"""Bots play a game out, on a pretend clock."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from parlour.engine.events import Event, HostMoved, JobDone, Moved, TimeUp
from parlour.engine.game import AnyGame, State
from parlour.engine.step import Step

_MOST_EVENTS = 100_000


def play_out(
    game: AnyGame, state: State, rng: Random, do_job: Callable[[Any], object]
) -> Iterator[tuple[Event[Any], State]]:
    """Each event until the game is over, with the state that it led to."""
    timer_key, spent = None, 0.0
    for _ in range(_MOST_EVENTS):
        if game.result(state) is not None:
            return
        step = game.step(state)
        timer = step.timer
        if timer is None or timer.key != timer_key:
            timer_key, spent = timer and timer.key, 0.0
        event: Event[Any] | None = None
        if step.job:
            event = JobDone(do_job(step.job))
        elif timer is None or spent < timer.seconds:
            event = _next_move(game, state, step, rng)
        if event is None and timer is None:
            break
        if timer and timer.running:
            spent += step.bot_seconds
        event = event or TimeUp()
        state = game.apply(state, event, rng)
        yield event, state
    raise RuntimeError(f"the bots are stuck at {game.step(state).key}")


def _next_move(game: AnyGame, state: object, step: Step, rng: Random) -> Event[Any] | None:
    public = game.public_view(state)
    known = {card.text: card for card in game.dealt(state)}
    for seat in step.waiting_on:
        move = game.bot(public, game.private_view(state, seat), known, rng)
        if move is not None:
            return Moved(seat, move)
    move = game.host_bot(public, rng) if step.waiting_on_host else None
    return None if move is None else HostMoved(move)
