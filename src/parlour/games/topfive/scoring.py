"""Determine victory points for the round, then complex points, and cross out the highest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from msgspec import field

from parlour.engine import Value
from parlour.games.topfive.rules.lists import ROWS, Entry, Lists, entries_of, player_of, row_of
from parlour.games.topfive.rules.same_super_and_sub import Response, find_responses
from parlour.games.topfive.settings import Settings


class Sheet(Value, frozen=True):
    """One player's numbers for a round. Rows count from 0."""

    victory: tuple[int, ...]
    complex: tuple[int, ...]
    highest: tuple[int, ...]
    """The rows with the most complex points. With several, she chooses."""
    crossed_out: int
    score: int


class Announced(Value, frozen=True, omit_defaults=True):
    """An entry as the table hears it: so many points added to the sum so far."""

    text: str
    response: Entry
    """The first entry of its response."""
    running_sum: int = field(name="sum")
    double: bool = False
    narrower: bool = False
    kept_from: Entry | None = None
    """The broader response that its own could not join."""


@dataclass(frozen=True, slots=True)
class Score:
    """All that follows from a round's lists."""

    responses: tuple[Response, ...]
    response_of: Mapping[Entry, Response]
    announced: tuple[Announced | None, ...]
    """One for each entry, or none for an empty row."""
    sheets: tuple[Sheet, ...]

    def worth(self, entry: Entry) -> int:
        return self.sheets[player_of(entry)].victory[row_of(entry)]


# Every view of every beat asks for the same score, and a third of a server's rooms are revealing.
@lru_cache(maxsize=512)
def score_round(lists: Lists, settings: Settings) -> Score:
    responses = tuple(find_responses(lists))
    response_of = {entry: response for response in responses for entry in response.entries}
    announced: list[Announced | None] = [None] * len(lists.texts)
    victory = [*settings.simple_points] * len(lists.players)
    for response in responses:
        running_sum = 0
        broader = response.kept_from
        for entry in response.entries:
            double = entry not in response.scoring
            running_sum += 0 if double else settings.simple_points[row_of(entry)]
            announced[entry] = Announced(
                text=lists.texts[entry],
                response=response.first,
                running_sum=running_sum,
                double=double,
                narrower=entry not in response.parts[0],
                kept_from=None if broader is None else response_of[broader].first,
            )
        for entry in response.scoring:
            victory[entry] = running_sum
    chosen = {player_of(entry): row_of(entry) for entry in lists.crossed}
    sheets = tuple(
        fill_sheet([victory[entry] for entry in entries_of(player)], settings, chosen.get(player))
        for player in lists.players
    )
    return Score(
        responses=responses, response_of=response_of, announced=tuple(announced), sheets=sheets
    )


def victory_points(response: Response, settings: Settings) -> int:
    """The sum of the simple points of everyone who had this response."""
    return sum(settings.simple_points[row_of(entry)] for entry in response.scoring)


def fill_sheet(victory: Sequence[int], settings: Settings, chosen: int | None = None) -> Sheet:
    """Add the printed column, cross out the highest row, and sum the other four."""
    complex_points = tuple(victory[row] + settings.printed_column[row] for row in range(ROWS))
    most = max(complex_points)
    highest = tuple(row for row in range(ROWS) if complex_points[row] == most)
    if chosen is None or chosen not in highest:
        chosen = min(highest, key=lambda row: victory[row])
    return Sheet(
        victory=tuple(victory),
        complex=complex_points,
        highest=highest,
        crossed_out=chosen,
        score=sum(victory) - victory[chosen],
    )


def missed_round(scores: Sequence[int], settings: Settings) -> int:
    """What a round scores for someone who was not there."""
    return min(fill_sheet(settings.simple_points, settings).score, *scores)
