"""The audience plays along, for a score that changes nobody else's."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.engine import Matches, Matching
from parlour.games.topfive.rules.lists import Entry, Lists, as_entries, entries_of
from parlour.games.topfive.rules.remembered_corrections import matching_job
from parlour.games.topfive.scoring import Sheet, fill_sheet, score_round, victory_points
from parlour.games.topfive.settings import Settings
from parlour.games.topfive.state import Round, State


def job(state: State, round_: Round) -> Matching | None:
    """Their lists are matched apart, during the reveal, so they neither sway nor delay it."""
    if not round_.audience or round_.audience[0].partners is not None:
        return None
    return matching_job(state, round_, *(each.rows for each in round_.audience))


def find_partners(round_: Round, matches: Matches) -> Round:
    partner: dict[Entry, Entry] = {}
    for group in as_entries(matches.groups):
        if min(group) < len(round_.lists.texts):
            partner.update(dict.fromkeys(group, min(group)))
    audience = tuple(
        replace(each, partners=tuple(map(partner.get, entries_of(number))))
        for number, each in enumerate(round_.audience, start=len(round_.seats))
    )
    return replace(round_, audience=audience)


def unofficial_sheet(
    lists: Lists, partners: Sequence[Entry | None] | None, settings: Settings
) -> Sheet:
    """The sheet that this list would have had, as one more at the table."""
    response_of = score_round(lists, settings).response_of
    responses = [None if each is None else response_of.get(each) for each in partners or ()]
    victory = list(settings.simple_points)
    for row, response in enumerate(responses):
        if response and response not in responses[:row]:
            victory[row] += victory_points(response, settings)
    return fill_sheet(victory, settings)
