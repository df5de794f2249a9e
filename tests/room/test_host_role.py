from random import Random
from typing import get_args

import pytest
from msgspec import inspect

from parlour.games import GAMES
from parlour.room.people import host_role
from parlour.room.protocol import commands as c
from tests.support.evening import Evening, refused
from tests.support.wander import any_value

KEY = "a" * 32


def some(command):
    return any_value(inspect.type_info(command), Random(0), ["p1"])


@pytest.mark.parametrize("command", get_args(c.HostCommand))
def test_only_the_host_acts_as_the_host(command):
    with refused("host_only"):
        Evening.playing("friends").ask("Ben", some(command))


@pytest.mark.parametrize("command", [c.Rename, c.Dress, c.Sit, c.Leave])
def test_a_guest_cannot_change_another_s_player(command):
    with refused("not_your_seat"):
        Evening("Ana", "Ben").ask("Ben", some(command))


@pytest.mark.parametrize("command", [*get_args(c.HostCommand), c.WriteCard, c.ResumeClock])
def test_a_device_at_the_door_can_do_nothing_inside(command):
    with refused("not_in_room"):
        Evening.playing("friends").ask("stranger", some(command))


@pytest.mark.parametrize("game", GAMES)
def test_a_device_moves_only_for_its_own_seats(game):
    evening = Evening.playing(game).until(lambda e: (e.next_move() or [None])[0] == e.seat("Ben"))
    seat, move = evening.next_move()
    for device in ("Ana", "Cleo", "stranger"):
        with refused("not_your_seat"):
            evening.act(device, evening.action(seat, move))
    with refused("host_only"):
        evening.act("Ben", evening.action(None, move))


@pytest.mark.parametrize("game", GAMES)
def test_the_host_may_only_watch(game):
    evening = Evening.playing(game, "Ben", "Cleo").finish()
    assert evening.own("Ana").seats == ()
    assert evening.own("Ana").host


def test_the_host_role_can_be_handed_over():
    evening = Evening("Ana", "Ben")
    evening.host(c.MakeHost(evening.seat("Ben")))
    assert evening.own("Ben").host
    assert not evening.own("Ana").host


def test_a_bot_cannot_be_the_host():
    evening = Evening("Ana").host(c.AddBot())
    with refused("cannot_host"):
        evening.host(c.MakeHost(evening.room.table.bots[0]))


def test_the_one_time_key_moves_the_controls_and_the_seat_to_a_phone():
    evening = Evening("Ana").host(c.OfferControls(KEY), c.SetOptions(locked=True))
    assert KEY not in repr(evening.room)
    evening.ask("phone", c.TakeControls(KEY))
    assert (evening.room.host, evening.player("Ana").device) == ("phone", "phone")
    with refused("key_expired"):
        evening.ask("stranger", c.TakeControls(KEY))


@pytest.mark.parametrize(("key", "seconds"), [("b" * 32, 0), (KEY, 301)])
def test_a_wrong_or_old_key_is_refused(key, seconds):
    evening = Evening("Ana").host(c.OfferControls(KEY))
    evening.wait(seconds)
    with refused("key_expired"):
        evening.ask("phone", c.TakeControls(key))


def lent():
    evening = Evening("Ana", "Ben", "Cleo")
    evening.away.add("Ana")
    evening.room = host_role.lend(evening.room, evening.moment)
    return evening


def test_a_stand_in_can_move_the_room_on():
    evening = lent()
    evening.ask("Ben", c.Start())
    assert evening.sitting
    assert evening.own("Ben").host.lent


def test_a_stand_in_cannot_keep_the_role():
    evening = lent()
    for command in (c.MakeHost(evening.seat("Ben")), c.OfferControls(KEY)):
        with refused("host_only"):
            evening.ask("Ben", command)
    with refused("cannot_ban_host"):
        evening.ask("Ben", c.Ban(evening.seat("Ana")))


def test_a_host_whose_phone_died_gets_the_role_with_the_seat():
    evening = lent()
    evening.ask("borrowed", c.Claim(evening.seat("Ana")))
    evening.ask("Ben", c.AnswerClaim(evening.room.claims[0].id, allow=True))
    assert (evening.room.host, evening.room.stand_in) == ("borrowed", None)


@pytest.mark.parametrize("game", GAMES)
def test_nobody_stands_in_while_the_game_waits_on_people_who_are_here(game):
    def waits_on_guests(evening):
        step = evening.sitting.step
        return step.waiting_on and "p1" not in step.waiting_on and not step.waiting_on_host

    evening = Evening.playing(game).until(waits_on_guests)
    assert host_role.stand_in_needed(evening.room, {"Ben", "Cleo", "Dev"}) is None


def test_the_audience_is_never_lent_the_role():
    evening = Evening("Ana")
    evening.ask("Zed", c.Join("Zed", audience=True))
    assert host_role.stand_in_needed(evening.room, {"Zed"}) is None


def test_a_hidden_code_is_shown_to_the_host_alone():
    evening = Evening("Ana", "Ben").host(c.SetOptions(hide_code=True))
    assert "BCDF" not in repr((evening.common(), evening.own("Ben")))
    assert evening.own("Ana").host.invitation.code == "BCDF"
