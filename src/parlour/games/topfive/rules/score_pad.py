"""The score pad: a game that is played on paper, and scored here by the same rules."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from parlour.engine import Refused, Value
from parlour.games.topfive.cards import LONGEST_THEME
from parlour.games.topfive.moves import Match, Prefer, Split
from parlour.games.topfive.rules.corrections import MOST_CORRECTIONS, plan_match, plan_split
from parlour.games.topfive.rules.lists import ROWS, Entry, Lists, tidy_rows
from parlour.games.topfive.rules.same_super_and_sub import Response, find_responses
from parlour.games.topfive.scoring import Announced, Sheet, missed_round, score_round
from parlour.games.topfive.settings import MOST_PLAYERS, MOST_ROUNDS, Settings
from parlour.games.topfive.views.types import Total

MOST_ENTRIES = MOST_PLAYERS * ROWS

PadMove = Match | Split | Prefer
TypedTheme = Annotated[str, Meta(max_length=LONGEST_THEME)]
TypedList = Annotated[tuple[str, ...], Meta(max_length=ROWS)]
_Entries = Annotated[tuple[Entry, ...], Meta(max_length=MOST_ENTRIES)]


class PadRound(Value, frozen=True):
    """A round's lists as one person typed them, and what the table then decided."""

    theme: TypedTheme
    lists: Annotated[tuple[TypedList, ...], Meta(min_length=1, max_length=MOST_PLAYERS)]
    proposed: Annotated[tuple[_Entries, ...], Meta(max_length=MOST_ENTRIES)] | None = None
    """The matcher's proposal. The pad keeps it, so that a round is matched once."""
    moves: Annotated[tuple[PadMove, ...], Meta(max_length=MOST_CORRECTIONS)] = ()
    crossed: _Entries = ()
    absent: _Entries = ()
    """The players who joined after this round. Their lists are empty."""


class Pad(Value, frozen=True):
    """A game so far. Every round lists the same players in the same order."""

    rounds: Annotated[tuple[PadRound, ...], Meta(max_length=MOST_ROUNDS)] = ()
    settings: Settings = Settings()
    finished: bool = False
    """The table has stopped before the last round."""


class ScoredRound(Value, frozen=True):
    proposed: tuple[tuple[Entry, ...], ...]
    entries: tuple[Announced | None, ...]
    sheets: tuple[Sheet, ...]
    totals: tuple[Total, ...] = ()
    """As they stood after this round."""


class ScoredPad(Value, frozen=True):
    """A player's seat is her place in the lists, from "0"."""

    settings: Settings
    rounds: tuple[ScoredRound, ...]
    totals: tuple[Total, ...]
    winners: tuple[str, ...]
    """Nobody, until the last round is in."""


def score_pad(pad: Pad) -> ScoredPad:
    if len({len(each.lists) for each in pad.rounds}) > 1:
        raise Refused("rounds_differ")
    rounds: list[ScoredRound] = []
    totals: tuple[Total, ...] = ()
    for each in pad.rounds:
        scored = score_pad_round(each, pad.settings)
        totals = _added_to(totals, _scores(each, scored, pad.settings))
        rounds.append(replace(scored, totals=totals))
    over = pad.finished or len(rounds) >= pad.settings.rounds
    winners = tuple(total.seat for total in totals if over and total.points == totals[0].points)
    return ScoredPad(settings=pad.settings, rounds=tuple(rounds), totals=totals, winners=winners)


def score_pad_round(round_: PadRound, settings: Settings) -> ScoredRound:
    texts = tuple(text for rows in round_.lists for text in tidy_rows(rows))
    lists = _correct(Lists(texts, round_.proposed or (), crossed=round_.crossed), round_.moves)
    score = score_round(lists, settings)
    return ScoredRound(lists.proposed, score.announced, score.sheets)


def _scores(round_: PadRound, scored: ScoredRound, settings: Settings) -> list[int]:
    scores = [sheet.score for sheet in scored.sheets]
    there = [score for player, score in enumerate(scores) if player not in round_.absent]
    missed = missed_round(there or scores, settings)
    return [missed if player in round_.absent else score for player, score in enumerate(scores)]


def _added_to(totals: Iterable[Total], scores: Iterable[int]) -> tuple[Total, ...]:
    so_far = {int(total.seat): total.points for total in totals}
    added = (Total(str(at), so_far.get(at, 0) + score, score) for at, score in enumerate(scores))
    return tuple(sorted(added, key=lambda total: -total.points))


def _correct(lists: Lists, moves: Iterable[PadMove]) -> Lists:
    for move in moves:
        responses = find_responses(lists)
        own = _response_with(responses, move.entry)
        match move:
            case Match():
                correction = plan_match(lists, own, _response_with(responses, move.other), move)
            case Split():
                correction = plan_split(lists, own, move.entry)
            case Prefer():
                lists, correction = replace(lists, preferred=(*lists.preferred, move.entry)), None
        if correction:
            lists = replace(lists, corrections=(*lists.corrections, correction))
    return lists


def _response_with(responses: Iterable[Response], entry: Entry) -> Response:
    for response in responses:
        if entry in response.entries:
            return response
    raise Refused("row_is_empty")
