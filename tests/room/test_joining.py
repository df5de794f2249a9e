import re
from random import Random

import pytest

from parlour.room.codes_and_fingerprints import new_code
from parlour.room.limits import MOST_DEVICES, MOST_SEATS
from parlour.room.protocol import commands as c
from parlour.room.protocol.messages import Ask
from tests.support.evening import Evening, refused

ODD_NAMES = ["O'Brien", '"Al"', "<b>x</b>", "=1+1", "Jo", "李", "Zoë", "ليلى", "👨‍👩‍👧‍👦"]


def test_codes_have_four_letters_and_no_vowel_or_look_alike():
    rng = Random(1)
    codes = {new_code(rng) for _ in range(20_000)}
    assert all(re.fullmatch("[^AEIOUYQV]{4}", code) for code in codes)
    assert not any(rude in code for code in codes for rude in ("FCK", "KKK", "SHT"))
    assert len(codes) > 15_000


@pytest.mark.parametrize("name", ODD_NAMES)
def test_any_name_joins_and_is_shown_as_typed(name):
    assert Evening(name).common().room.players[0].name == name


@pytest.mark.parametrize("twin", ["sam ", "SAM", "S\u200bam", "Sa\u200dm", "Ｓａｍ", "S am"])
def test_a_name_that_looks_like_another_is_refused(twin):
    evening = Evening("Sam")
    with refused("name_taken"):
        evening.ask("other", c.Join(twin))


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "\u3164", "\u2800", "\u200d\ufe0f"])
def test_a_name_must_be_visible(name):
    with refused("name_needed"):
        Evening().ask("Ben", c.Join(name))


def test_a_long_name_is_refused_with_the_limit():
    with refused("too_long") as caught:
        Evening("x" * 21)
    assert caught.value.details == {"limit": 20}


def test_the_first_twelve_players_all_look_different():
    players = Evening(*"ABCDEFGHIJKL").room.players
    assert len({p.avatar for p in players}) == len({p.colour for p in players}) == 12


def test_an_action_sent_twice_counts_once():
    evening = Evening("Ana")
    for _ in range(2):
        evening.act("Ana", Ask(500, c.AddBot()))
    assert len(evening.room.players) == 2


def test_a_repeated_goodbye_does_no_harm_either():
    evening = Evening("Ana", "Ben")
    leave = Ask(500, c.Leave(evening.seat("Ben")))
    evening.act("Ben", leave)
    room = evening.room
    evening.act("Ben", leave)
    assert evening.room is room


def test_a_device_can_hold_several_seats():
    evening = Evening("Ana", "Ben")
    evening.ask("Ben", c.Join("Gran"))
    assert evening.room.table.sharing == (evening.seat("Ben"), evening.seat("Gran"))


def test_when_the_seats_are_taken_newcomers_join_the_audience():
    evening = Evening(*map(str, range(MOST_SEATS + 1)))
    late = str(MOST_SEATS)
    assert evening.player(late).status == "audience"
    with refused("no_free_seat"):
        evening.ask(late, c.Sit(evening.seat(late)))
    evening.ask("0", c.Leave(evening.seat("0")))
    evening.ask(late, c.Sit(evening.seat(late)))
    assert evening.player(late).status == "playing"


def test_a_room_lists_a_hundred_watchers_and_still_has_seats_and_tvs():
    evening = Evening("Ana")
    for name in map(str, range(100)):
        evening.ask(name, c.Join(name, audience=True))
    with refused("room_full"):
        evening.ask("one more", c.Join("one more", audience=True))
    evening.ask("Ben", c.Join("Ben"))
    for tv in range(MOST_DEVICES - 102):
        evening.ask(f"tv {tv}", c.Watch())
    with refused("room_full"):
        evening.ask("one more", c.Watch())


def test_screens_that_were_switched_off_give_their_places_up():
    evening = Evening("Ana")
    for tv in map(str, range(MOST_DEVICES * 3)):
        evening.ask(tv, c.Watch())
        evening.away.add(tv)
    assert len(evening.room.devices) <= MOST_DEVICES
    assert evening.room.admits("Ana")


def test_a_leaver_who_comes_back_has_the_same_seat():
    evening = Evening.playing("friends")
    seat = evening.seat("Ben")
    evening.ask("Ben", c.Leave(seat))
    assert not evening.room.admits("Ben")
    evening.ask("Ben", c.Join("ben"))
    assert evening.room.seats_of("Ben") == (seat,)


def test_typing_a_name_never_takes_a_seat():
    evening = Evening.playing("friends")
    evening.ask("Ben", c.Leave(evening.seat("Ben")))
    with refused("name_taken"):
        evening.ask("stranger", c.Join("Ben"))


def test_between_games_a_leaver_s_name_is_free():
    evening = Evening("Ana", "Ben")
    evening.ask("Ben", c.Leave(evening.seat("Ben")))
    evening.ask("new phone", c.Join("Ben"))
    assert [player.device for player in evening.room.players] == ["Ana", "new phone"]


def test_a_locked_room_lets_nobody_new_in():
    evening = Evening("Ana", "Ben", "Cleo")
    evening.host(c.SetOptions(locked=True), c.Leave(evening.seat("Cleo")))
    for knock in (c.Join("Dev"), c.Watch(), c.Sit(evening.seat("Cleo"))):
        with refused("room_locked"):
            evening.ask("Cleo", knock)
    evening.ask("Ben", c.Join("Gran"))
    evening.host(c.AnswerSeatRequest(evening.seat("Gran"), allow=True))
    assert len(evening.room.table.seats) == 3


def test_the_host_can_take_a_removal_back():
    evening = Evening.playing("friends")
    seat = evening.seat("Ben")
    evening.host(c.Leave(seat), c.Sit(seat))
    assert evening.room.admits("Ben")
    assert seat in evening.room.table.seats


def test_a_ban_shuts_the_device_out_until_it_is_taken_back():
    evening = Evening("Ana", "Ben")
    evening.ask("Ben", c.Join("Ben again"))
    seat = evening.seat("Ben")
    evening.host(c.Ban(seat))
    assert evening.room.seats_of("Ben") == ()
    for knock in (c.Join("Not Ben"), c.Watch(), c.Sit(seat), c.Claim(evening.seat("Ana"))):
        with refused("banned"):
            evening.ask("Ben", knock)
    evening.host(c.Sit(seat))
    assert evening.room.seats_of("Ben") == (seat,)


def test_the_host_hands_a_seat_to_a_new_device():
    evening = Evening.playing("friends")
    seat, state = evening.seat("Ben"), evening.sitting.state
    evening.ask("borrowed", c.Claim(seat))
    assert not evening.room.admits("borrowed")
    [claim] = evening.own("Ana").host.claims
    evening.host(c.AnswerClaim(claim.id, allow=True))
    assert evening.room.seats_of("borrowed") == (seat,)
    assert not evening.room.admits("Ben")
    assert evening.sitting.state == state


def test_a_claim_that_is_turned_down_changes_nothing():
    evening = Evening("Ana", "Ben")
    players = evening.room.players
    evening.ask("stranger", c.Claim(evening.seat("Ben")))
    evening.host(c.AnswerClaim(evening.room.claims[0].id, allow=False))
    assert (evening.room.players, evening.room.claims) == (players, ())


def test_a_bot_takes_over_a_seat_and_its_owner_can_have_it_back():
    evening = Evening.playing("friends")
    seat = evening.seat("Ben")
    evening.host(c.AddBot(seat))
    assert evening.room.table.bots == (seat,)
    evening.ask("Ben", c.Join("Ben"))
    assert (evening.room.table.bots, evening.room.seats_of("Ben")) == ((), (seat,))


def test_the_host_arranges_the_seats_and_renames_players():
    evening = Evening("Ana", "Ben", "Cleo")
    evening.host(c.Arrange((evening.seat("Cleo"),)), c.Rename(evening.seat("Ben"), "Benji"))
    assert [player.name for player in evening.room.players] == ["Cleo", "Ana", "Benji"]


@pytest.mark.parametrize("name", ["\ufe00", "\u17b5", "\u180b", "\U000e0100", "\u0301"])
def test_a_name_that_draws_nothing_is_refused(name):
    with refused("name_needed"):
        Evening("Ana").ask("phone", c.Join(name))


@pytest.mark.parametrize("name", ["Ana\ufe00", "Ana\u17b5", "Ana\u180b", "\u0410na", "\u0391na"])
def test_a_name_that_only_looks_like_another_is_taken(name):
    with refused("name_taken"):
        Evening("Ana").ask("phone", c.Join(name))


def test_names_in_other_scripts_and_with_accents_are_their_own():
    names = ("Ana", "Anna", "\u00c1na", "\u042f\u043d\u0430", "\u0396\u03c9\u03ae")
    assert len(Evening(*names).room.players) == len(names)


@pytest.mark.parametrize("leaving", [False, True])
def test_one_device_cannot_fill_the_room(leaving):
    evening = Evening.playing("friends")
    for number in range(16):
        evening.ask("greedy", c.Join(f"Me {number}"))
        if leaving:
            evening.ask("greedy", c.Leave(evening.seat(f"Me {number}")))
    with refused("device_full"):
        evening.ask("greedy", c.Join("One more"))
    evening.ask("Eve", c.Join("Eve"))
    assert evening.player("Eve").status == "playing"


def test_a_locked_door_names_nobody_and_a_lost_seat_is_found_by_its_name():
    evening = Evening("Ana", "Ben").host(c.SetOptions(locked=True))
    assert evening.door("stranger").players == ()
    with refused("name_taken") as refusal:
        evening.ask("borrowed", c.Join("ben"))
    assert refusal.value.details["seat"] == evening.seat("Ben")


def test_no_number_of_claims_pushes_out_one_whose_device_is_waiting():
    evening = Evening("Ana", "Ben")
    evening.at_the_door.add("borrowed")
    for device in ("borrowed", *(f"stranger {number}" for number in range(50))):
        evening.ask(device, c.Claim(evening.seat("Ben")))
    assert evening.room.claims[0].device == "borrowed"
    assert len(evening.room.claims) == 11


@pytest.mark.parametrize(
    ("asker", "command", "why"),
    [("Ana", c.Leave, "removed"), ("Ana", c.AddBot, "bot"), ("Ben", c.Leave, None)],
)
def test_a_device_is_told_why_it_is_back_at_the_door(asker, command, why):
    evening = Evening("Ana", "Ben")
    evening.ask(asker, command(evening.seat("Ben")))
    assert evening.door("Ben").shown_out == why


def test_a_latecomer_does_not_look_like_someone_who_left():
    evening = Evening.playing("topfive")
    evening.host(c.Leave(evening.seat("Ben"))).ask("Eve", c.Join("Eve"))
    ben, eve = evening.player("Ben"), evening.player("Eve")
    assert ben.avatar != eve.avatar
    assert ben.colour != eve.colour
