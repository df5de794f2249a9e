"""Write the top 5 lists."""

from msgspec.structs import replace

from parlour.engine import Refused, SeatId, Step, Timer
from parlour.games.topfive.moves import Write
from parlour.games.topfive.rules.lists import EMPTY_ROWS, Lists, tidy_rows
from parlour.games.topfive.state import AudienceList, Round, Sorting, State, Writing

MOST_LISTS = 128


def step(state: State, phase: Writing, key: str) -> Step:
    running = phase.sand_turned and state.has_sand
    return Step(
        key=key,
        waiting_on=still_writing(state, phase),
        timer=Timer(key, state.settings.sand_seconds) if running else None,
        secret=True,
        reveals=state.reveals,
        bot_seconds=3,
    )


def still_writing(state: State, phase: Writing) -> tuple[SeatId, ...]:
    """The starting player comes first: on a shared device, she is holding it already."""
    seated = state.table.seats
    return tuple([seat for seat in state.order if seat not in phase.done and seat in seated])


def write(state: State, phase: Writing, seat: SeatId, move: Write) -> State:
    """Save a draft. The first player to finish turns the sand timer."""
    playing = seat in state.order
    if not playing and seat not in phase.drafts and len(phase.drafts) >= MOST_LISTS:
        raise Refused("too_many_lists")
    done = phase.done
    if move.done != (seat in done):
        done = (*done, seat) if move.done else tuple(each for each in done if each != seat)
    turned = phase.sand_turned or (move.done and playing and state.is_person(seat))
    drafts = {**phase.drafts, seat: tidy_rows(move.rows)}
    return replace(state, phase=replace(phase, drafts=drafts, done=done, sand_turned=turned))


def skip(state: State, phase: Writing, seat: SeatId) -> State:
    return replace(state, phase=replace(phase, done=(*phase.done, seat)))


def put_pencils_down(state: State, phase: Writing) -> State:
    """Drafts count as they stand. Someone who left without writing has missed the round."""
    written = {seat: rows for seat, rows in phase.drafts.items() if any(rows)}
    present = tuple(seat for seat in state.order if seat in state.table.seats or seat in written)
    seats = present or state.order
    texts = tuple(text for seat in seats for text in written.get(seat, EMPTY_ROWS))
    audience = tuple(AudienceList(*each) for each in written.items() if each[0] not in seats)
    round_ = Round(phase.topic, seats, Lists(texts), phase.wordings, audience=audience)
    return replace(state, phase=Sorting(round_))
