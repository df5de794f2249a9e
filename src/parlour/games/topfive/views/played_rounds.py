"""The public views of what has been announced and scored."""

from msgspec.structs import replace

from parlour.games.topfive.rules.corrections import can_be_contested
from parlour.games.topfive.rules.lists import Lists
from parlour.games.topfive.rules.order_of_play import round_scores
from parlour.games.topfive.scoring import Announced, score_round
from parlour.games.topfive.state import Open, State, announced_up_to
from parlour.games.topfive.views.types import Board, CorrectionView, Total

CORRECTIONS_SHOWN = 4


def show_totals(state: State) -> tuple[Total, ...]:
    scores = round_scores(state) if state.played else {}
    totals = [Total(seat, sum(each), each[-1]) for seat, each in scores.items()]
    return tuple(sorted(totals, key=lambda total: -total.points))


def show_board(state: State, phase: Open) -> Board:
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
    return Board(
        phase.round.topic, tuple(entries), tuple(show_correction(lists, n) for n in latest)
    )


def show_correction(lists: Lists, number: int) -> CorrectionView:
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
