"""A room that strangers can join: approval for seats, the word filter and the host's veto."""

import msgspec
import pytest

from parlour.games.friends import moves as friends
from parlour.games.topfive import moves as topfive
from parlour.room.protocol import commands as c
from parlour.room.views import build
from parlour.room.words.word_filter import filtered
from tests.support.evening import LINK, NAMES, Evening, refused


def on_the_tv(evening):
    return msgspec.json.encode((evening.common(), evening.door("stranger"))).decode()


def phase(evening):
    return type(evening.sitting.state.phase).__name__


def check(evening, *vetoed):
    waiting = evening.own("Ana").host.words_to_check
    hide = tuple(each.id for each in waiting if each.text in vetoed)
    evening.host(c.CheckWords(tuple(each.id for each in waiting if each.id not in hide), hide))
    return {each.text for each in waiting}


@pytest.mark.parametrize("allow", [True, False])
@pytest.mark.parametrize("option", ["approve_seats", "locked"])
def test_a_watcher_waits_for_the_host(option, allow):
    evening = Evening("Ana")
    evening.ask("Eve", c.Join("Eve", audience=True))
    eve = evening.host(c.SetOptions(**{option: True})).seat("Eve")
    for _ in range(2):
        evening.ask("Eve", c.Sit(eve))
    assert (evening.player("Eve").status, evening.own("Eve").seats_asked_for) == (
        "audience",
        (eve,),
    )
    assert [each.name for each in evening.own("Ana").host.seat_requests] == ["Eve"]
    evening.host(c.AnswerSeatRequest(eve, allow))
    assert evening.player("Eve").status == ("playing" if allow else "audience")
    assert evening.own("Ana").host.seat_requests == ()


def test_nobody_gets_round_approval_by_joining_or_coming_back():
    evening = Evening("Ana", "Ben", "Cleo").host(c.SetOptions(approve_seats=True))
    evening.host(c.Leave(evening.seat("Cleo")))
    for device, name in (("Eve", "Eve"), ("Ben", "Bea"), ("Cleo", "Cleo"), ("Ana", "Abe")):
        evening.ask(device, c.Join(name))
    assert [p.name for p in evening.room.players if p.status == "playing"] == ["Ana", "Ben", "Abe"]
    evening.ask("Eve", c.Sit(evening.seat("Eve"), audience=True))
    assert [each.name for each in evening.own("Ana").host.seat_requests] == ["Bea", "Cleo"]


@pytest.mark.parametrize(
    "text",
    [
        *("Scunthorpe", "Penistone", "Arsenal", "class assessment", "cocktail", "Dickens"),
        *("shiitake", "therapist", "analysis", "Essex", "grapes", "title", "as", "raccoon"),
        *(
            "Sussex spice",
            "cumin",
            "rapper",
            "passes",
            "a s a p",
            "455",
            "con",
            "Niger",
            "spices",
            "sniggering",
            "Cummings",
        ),
    ],
)
def test_the_filter_lets_innocent_words_through(text):
    assert filtered(text) == text


@pytest.mark.parametrize(
    "word",
    [
        "fuck",
        "FUUUUCKING",
        "sh1t",
        "$hit",
        "f*ck",
        "f u c k",
        "c.u.n.t",
        "fück",
        "BigTits",
        "shit69",
        "Sh1tLord",
        "BigDick69",
        "fu\ufe0fck",
        "ⓕⓤⓒⓚ",
    ],
)
def test_the_filter_sees_through_disguises(word):
    assert filtered(f"oh {word}, dear") == f"oh {'*' * len(word)}, dear"


def test_the_filter_is_a_switch_over_names_stakes_and_teams():
    evening = Evening(*NAMES, "Shit").start("friends")
    evening.play(None, friends.WriteStake("pink", "Eat shit"))
    evening.play(None, friends.NameTeam("blue", "Shitheads"))
    assert "Eat shit" in on_the_tv(evening)
    evening.host(c.SetOptions(word_filter=True))
    assert "Eat ****" in on_the_tv(evening)
    while not evening.over:
        evening.go_on()
        assert "shit" not in on_the_tv(evening).lower()


def test_no_screen_shows_an_answer_before_the_host_has_seen_it():
    evening = Evening(*NAMES).host(c.SetOptions(veto=True))
    assert "Ben" not in on_the_tv(evening)
    assert check(evening) == set(NAMES) - {"Ana"}
    evening.start("topfive").until(lambda _: phase(evening) == "Writing")
    for name in NAMES:
        assert evening.own("Ana").host.words_to_check == ()
        evening.play(evening.seat(name), topfive.Write(("nasty", "topfive"), done=True))
    evening.go_on()
    assert (evening.common().step.checking, evening.room.wake_at) == (True, None)
    assert evening.common().step.game == "topfive"
    assert "nasty" not in on_the_tv(evening)
    assert build.display_view(evening.room, "Ana", LINK).host.words_to_check == ()
    with refused("paused"):
        evening.play(evening.sitting.step.waiting_on[0], topfive.Next(0))

    assert check(evening, "nasty") == {"nasty", "topfive"}
    while phase(evening) != "Scoring":
        evening.go_on()
        assert "nasty" not in on_the_tv(evening)
    assert evening.common().game.phase.sheets[0].victory[0] == 16
    evening.host(c.EndGame(), c.SetOptions(veto=False))
    assert "nasty" not in on_the_tv(evening)


def test_the_veto_covers_stakes_and_adult_guest_cards():
    evening = Evening(*NAMES).host(c.SetOptions(veto=True, adult=True))
    evening.ask("Ben", c.WriteCard("Am I nasty?"))
    assert evening.common().lobby.cards_in_play == 0
    evening.start("friends").play(None, friends.WriteStake("pink", "Be nasty"))
    assert "nasty" not in on_the_tv(evening)
    assert "Be nasty" in check(evening)
    assert "Be nasty" in on_the_tv(evening)


def test_words_that_the_host_never_checked_stay_hidden_on_the_podium():
    evening = Evening(*NAMES).host(c.SetOptions(veto=True))
    evening.start("topfive").until(lambda _: phase(evening) == "Writing")
    for name in NAMES:
        evening.play(evening.seat(name), topfive.Write(("nasty",), done=True))
    evening.go_on()
    with refused("paused"):
        evening.play(None, topfive.Next(0))
    evening.host(c.SetOptions(veto=False)).play(None, topfive.Next(0))
    assert "nasty" not in on_the_tv(evening.host(c.SetOptions(veto=True), c.EndGame()))


def test_the_sand_stops_while_a_typed_reply_waits_for_the_host():
    evening = Evening.playing("friends").until(lambda it: phase(it) == "Lightning")
    check(evening.host(c.SetOptions(veto=True)))
    assert evening.ticking
    assert any(evening.attempt(evening.seat(name), friends.Reply("snooker")) for name in NAMES)
    assert not evening.ticking
    assert check(evening) == {"snooker"}
    assert evening.ticking
