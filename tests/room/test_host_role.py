import pytest

from parlour.games import GAMES
from parlour.room.people import host_role
from parlour.room.protocol import commands as c
from tests.support.evening import Evening, refused

KEY = "a" * 32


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


def test_a_key_that_is_taken_back_is_dead():
    evening = Evening("Ana").host(c.OfferControls(KEY), c.OfferControls(None))
    with refused("key_expired"):
        evening.ask("phone", c.TakeControls(KEY))


def test_a_phone_that_has_joined_and_takes_the_controls_holds_one_seat():
    evening = Evening("Ana", "Annie").host(c.OfferControls(KEY))
    evening.ask("Annie", c.TakeControls(KEY))
    assert evening.own("Annie").seats == evening.room.table.seats == (evening.seat("Annie"),)


def test_a_host_who_removes_herself_passes_the_role_on_at_once():
    evening = Evening("Ana", "Ben", "Cleo")
    evening.away.add("Ben")
    evening.host(c.Leave(evening.seat("Ana")))
    assert (evening.room.host, evening.room.admits("Ana")) == ("Cleo", False)


def test_a_host_with_nobody_to_pass_it_to_keeps_the_role():
    evening = Evening("Ana").host(c.AddBot())
    assert evening.host(c.Leave(evening.seat("Ana"))).room.host == "Ana"


def test_the_room_and_the_door_are_told_that_the_host_is_away():
    evening = Evening("Ana", "Ben")
    assert not evening.common().room.host_away
    evening.away.add("Ana")
    assert evening.common().room.host_away
    assert evening.door("borrowed").host_away
