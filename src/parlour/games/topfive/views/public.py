"""Views, built up field by field."""

from msgspec.structs import replace

from parlour.engine import SeatId
from parlour.games.topfive.phases.revealing import announced_up_to
from parlour.games.topfive.phases.voting import can_be_contested
from parlour.games.topfive.rules import audience, order_of_play
from parlour.games.topfive.rules.corrections import hunches, near_misses
from parlour.games.topfive.rules.lists import EMPTY_ROWS, Lists, entries_of
from parlour.games.topfive.scoring import Announced, score_round
from parlour.games.topfive.state import (
    Choosing,
    Inventing,
    Open,
    Over,
    Revealing,
    Scoring,
    Sorting,
    State,
    Voting,
    Writing,
)
from parlour.games.topfive.views.types import (
    Board,
    ChoosingView,
    CorrectionView,
    InventingView,
    OverView,
    PhaseView,
    Private,
    Public,
    RevealingView,
    ScoringView,
    SortingView,
    Total,
    Unofficial,
    VotingView,
    WritingView,
)

CORRECTIONS_SHOWN = 4


def public_view(state: State) -> Public:
    settings = state.settings
    return Public(
        round=min(len(state.played) + 1, settings.rounds),
        rounds=settings.rounds,
        players=_players(state),
        simple_points=settings.simple_points,
        printed_column=settings.printed_column,
        group_names=settings.group_names,
        groups=state.memory.groups,
        can_reopen=order_of_play.can_reopen(state),
        phase=_phase_view(state),
    )


def private_view(state: State, seat: SeatId) -> Private:
    players = _players(state)
    player = players.index(seat) if seat in players else None
    match state.phase:
        case Writing() as phase:
            return Private(player, rows=phase.drafts.get(seat, EMPTY_ROWS), done=seat in phase.done)
        case (Revealing() | Scoring()) as phase:
            if player is None:
                return _playing_along(state, phase, seat)
            return _own_list(state, phase, player)
        case Choosing() if seat == state.starting_player:
            return Private(player, card=tuple(theme.text for theme in state.supply.cards[0]))
    return Private(player)


def _players(state: State) -> tuple[SeatId, ...]:
    phase = state.phase
    if isinstance(phase, Writing | Choosing | Inventing | Over):
        return state.order
    return (phase.during if isinstance(phase, Voting) else phase).round.seats


def _phase_view(state: State) -> PhaseView:
    match state.phase:
        case Writing() as phase:
            return WritingView(phase.topic, phase.picture, state.has_sand)
        case Revealing() as phase:
            return RevealingView(_board(state, phase), phase.entry, phase.lingering)
        case Choosing():
            return ChoosingView(_totals(state), has_picture=bool(state.supply.pictures))
        case Inventing(picture, sand_turned):
            return InventingView(picture, can_turn_sand=state.has_sand and not sand_turned)
        case Sorting(round_):
            return SortingView(round_.topic)
        case Voting(during, number):
            return VotingView(during.round.topic, _correction(during.round.lists, number))
        case Scoring() as phase:
            sheets = score_round(phase.round.lists, state.settings).sheets
            totals = _totals(order_of_play.write_down(state, phase))
            return ScoringView(_board(state, phase), sheets, totals, state.interrupted is not None)
        case Over():
            return OverView()


def _totals(state: State) -> tuple[Total, ...]:
    scores = order_of_play.round_scores(state) if state.played else {}
    totals = [Total(seat, sum(each), each[-1]) for seat, each in scores.items()]
    return tuple(sorted(totals, key=lambda total: -total.points))


def _board(state: State, phase: Open) -> Board:
    lists, up_to = phase.round.lists, announced_up_to(phase)
    entries: list[Announced | None] = []
    for entry in score_round(lists, state.settings).announced:
        if entry is None or entry.response > up_to:
            entries.append(None)
        elif entry.kept_from is not None and entry.kept_from > up_to:
            entries.append(replace(entry, kept_from=None))
        else:
            entries.append(entry)
    latest = range(len(lists.corrections))[-CORRECTIONS_SHOWN:]
    return Board(phase.round.topic, tuple(entries), tuple(_correction(lists, n) for n in latest))


def _correction(lists: Lists, number: int) -> CorrectionView:
    correction = lists.corrections[number]
    return CorrectionView(
        number=number,
        by=correction.by,
        text=lists.texts[correction.entries[0]],
        relation=correction.relation,
        other=lists.texts[correction.other],
        verdict=correction.verdict,
        contestable=can_be_contested(lists, number),
    )


def _own_list(state: State, phase: Open, player: int) -> Private:
    rows = phase.round.lists.rows(player)
    offers = tuple(near_misses(state, phase, player))
    if phase.round.seats[player] in state.table.sharing:
        # The device lies open on the table, so it shows only what has been announced.
        public = _board(state, phase).entries
        rows = tuple(each.text if (each := public[entry]) else "" for entry in entries_of(player))
        offers = tuple(pair for pair in offers if public[pair[0]])
    elif isinstance(phase, Revealing):
        return Private(player, rows=rows, near_misses=offers, hunches=hunches(state, phase, player))
    return Private(player, rows=rows, near_misses=offers)


def _playing_along(state: State, phase: Open, seat: SeatId) -> Private:
    own = next((each for each in phase.round.audience if each.seat == seat), None)
    if own is None:
        return Private(None)
    public = _board(state, phase).entries
    scored = isinstance(phase, Scoring)
    unofficial = Unofficial(
        total=dict(state.audience_points).get(seat, 0),
        partners=tuple(None if e is None or not public[e] else e for e in own.partners or ()),
        sheet=audience.unofficial_sheet(phase.round, own, state.settings) if scored else None,
    )
    return Private(None, rows=own.rows, unofficial=unofficial)
