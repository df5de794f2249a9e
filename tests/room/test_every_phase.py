"""Whatever happens to the table, in whichever phase, the rest can finish."""

import pytest

from parlour.room.protocol import commands as c
from parlour.room.saved import encoding
from parlour.room.saved.snapshots import Snapshots
from tests.support.evening import NAMES
from tests.support.wander import EVERY_PHASE, evening_in

pytestmark = pytest.mark.parametrize(("game", "phase"), EVERY_PHASE)


def without_clocks(game, phase):
    return evening_in(game, phase).host(c.SetOptions(clocks=False))


def test_the_rest_finish_when_anyone_leaves(game, phase):
    for name in NAMES:
        evening = without_clocks(game, phase)
        evening.host(c.Leave(evening.seat(name)))
        assert evening.finish().over


def test_the_rest_finish_when_anyone_drops_for_good(game, phase):
    for name in NAMES:
        evening = without_clocks(game, phase)
        assert evening.finish(without={evening.seat(name)}).over


def test_one_person_finishes_when_bots_take_over_the_other_seats(game, phase):
    evening = evening_in(game, phase)
    evening.host(*(c.AddBot(evening.seat(name)) for name in NAMES[1:]))
    assert evening.finish().over


def test_the_game_survives_everyone_leaving_and_coming_back(game, phase):
    evening = without_clocks(game, phase)
    seats = evening.room.table.seats
    evening.host(*map(c.Leave, seats))
    assert evening.common().game
    assert evening.host(*map(c.Sit, seats)).finish().over


def test_a_latecomer_does_not_disturb_what_is_being_answered(game, phase):
    evening = evening_in(game, phase)
    before = evening.sitting.step
    evening.ask("Eve", c.Join("Eve"))
    if before.secret:
        assert evening.sitting.step.waiting_on == before.waiting_on
        assert evening.sitting.step.key == before.key
    assert evening.finish().over


def test_the_host_can_end_the_game_and_start_another(game, phase):
    evening = evening_in(game, phase).host(c.Pause(True), c.EndGame())
    assert any(place.won for place in evening.common().standings.places)
    assert not evening.host(c.Start()).over


def test_the_room_is_read_back_exactly_as_it_was_saved(game, phase):
    room = evening_in(game, phase).room
    assert encoding.decode_room(Snapshots().take(room)[0]) == room
