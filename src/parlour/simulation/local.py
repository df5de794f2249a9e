"""A game with no server."""

from functools import partial
from itertools import islice
from random import Random

from parlour.decks import built_in_cards
from parlour.engine import AnyGame, Table, play_out, shuffle
from parlour.matching import match
from parlour.room.people.names import bot_names
from parlour.simulation.outcome import Outcome


def play_here(game: AnyGame, players: int, rng: Random) -> Outcome:
    names = {f"p{n}": name for n, name in enumerate(islice(bot_names(), players), 1)}
    table = Table(tuple(names), bots=tuple(names))
    cards = shuffle([built_in_cards(game.id)], rng, adult=False)
    state = game.start(table, game.settings_type(), cards, game.memory_type(), rng)
    # Without the model, so that a seed gives one result whether or not it has been fetched.
    states = [state for _, state in play_out(game, state, rng, partial(match, use_model=False))]
    standings = game.result(states[-1])
    assert standings is not None
    return Outcome.of(standings, names, len(states))
