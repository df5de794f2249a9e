"""The reveal: the starting player announces her responses, then each player after her."""

from msgspec.structs import replace

from parlour.engine import Matches, Refused, SeatId, Step, Timer
from parlour.games.topfive.rules import audience
from parlour.games.topfive.rules.lists import Entry, as_entries, entry_at
from parlour.games.topfive.rules.remembered_corrections import recall_narrower
from parlour.games.topfive.scoring import score_round
from parlour.games.topfive.state import Open, Revealing, Round, Scoring, Sorting, State

# Eight lists with nothing in common take 80 s at the quick pace, and any others take less.
QUICK_BEAT = 2.0
EASY_BEAT = 3.5
BEAT_FOR_EACH_MATCH = 0.9
BEAT_AFTER_A_CORRECTION = 6.0


def step(state: State, phase: Revealing, key: str) -> Step:
    """The key lasts the whole reveal, so that a claim is not stale for arriving a beat late."""
    announcer = phase.round.owner(phase.entry)
    taps = (
        state.is_person(announcer)
        and announcer not in phase.skipped
        and not state.settings.quick_reveal
    )
    return Step(
        key=key,
        waiting_on=(announcer,) if taps else (),
        timer=None if taps else _beat(state, phase, key),
        job=audience.job(state, phase.round),
        reveals=state.reveals,
    )


def begin(state: State, phase: Sorting, matches: Matches) -> State:
    lists = replace(
        phase.round.lists,
        proposed=as_entries(matches.groups),
        remembered=recall_narrower(state, phase.round.lists.texts),
    )
    lookalikes: list[tuple[Entry, ...]] = [()] * len(lists.texts)
    near_misses: list[tuple[Entry, Entry]] = []
    for near in matches.near:
        entry = entry_at(near.entry)
        lookalikes[entry] = tuple(map(entry_at, near.others))
        near_misses += ((entry, other) for other in lookalikes[entry][: near.likely])
    round_ = replace(
        phase.round, lists=lists, near_misses=tuple(near_misses), lookalikes=tuple(lookalikes)
    )
    return _announce_after(state, round_, -1)


def tap_next(state: State, phase: Revealing, seat: SeatId | None, after: Entry) -> State:
    """The announcer or the host moves on. Two taps on one response move on once."""
    if after != phase.entry:
        return state
    if seat not in (None, phase.round.owner(phase.entry)):
        raise Refused("not_the_announcer")
    return move_on(state, phase)


def move_on(state: State, phase: Revealing) -> State:
    return _announce_after(state, phase.round, phase.entry, phase.skipped)


def announced_up_to(phase: Open) -> Entry:
    """A response is public once this has reached its first entry."""
    return phase.entry if isinstance(phase, Revealing) else len(phase.round.lists.texts)


def _announce_after(
    state: State, round_: Round, entry: Entry, skipped: tuple[SeatId, ...] = ()
) -> State:
    """Nobody announces a response that has been scored already, nor an empty row."""
    for response in score_round(round_.lists, state.settings).responses:
        if response.first > entry:
            phase = Revealing(round_, response.first, skipped)
            return replace(state, phase=phase, reveals=state.reveals + 1)
    return replace(state, phase=Scoring(round_), reveals=state.reveals + 1)


def _beat(state: State, phase: Revealing, key: str) -> Timer:
    lists = phase.round.lists
    matches = len(score_round(lists, state.settings).response_of[phase.entry].entries) - 1
    seconds = QUICK_BEAT if state.settings.quick_reveal else EASY_BEAT
    seconds = (
        BEAT_AFTER_A_CORRECTION if phase.lingering else seconds + matches * BEAT_FOR_EACH_MATCH
    )
    return Timer(f"{key}.{phase.entry}.{len(lists.corrections)}", seconds, kind="beat")
