"""Top 5, as a room runs it."""

from parlour.engine import Game
from parlour.games.topfive import bots, referee, results, settings
from parlour.games.topfive.cards import TopFiveCard, write_theme
from parlour.games.topfive.moves import Move
from parlour.games.topfive.rules import supply
from parlour.games.topfive.settings import Settings
from parlour.games.topfive.state import Memory, State
from parlour.games.topfive.views import public
from parlour.games.topfive.views.types import Private, Public

TOP_FIVE: Game[State, Settings, Memory, TopFiveCard, Move, Public, Private] = Game(
    id="topfive",
    fewest_players=settings.FEWEST_PLAYERS,
    most_players=settings.MOST_PLAYERS,
    state_type=State,
    settings_type=Settings,
    memory_type=Memory,
    move_type=Move,
    public_type=Public,
    private_type=Private,
    start=referee.start,
    apply=referee.apply,
    step=referee.step,
    public_view=public.public_view,
    private_view=public.private_view,
    result=results.result,
    transcript=results.transcript,
    remember=referee.remember,
    minutes=settings.minutes,
    write_card=lambda text, kind: write_theme(text),
    dealt=lambda state: supply.held(state.supply),
    seen=lambda state: supply.seen(state.supply),
    bot=bots.bot,
    host_bot=bots.host_bot,
)
