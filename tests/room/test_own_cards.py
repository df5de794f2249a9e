"""The table's own cards are dealt, unless they are taken back."""

import pytest

from parlour.room.protocol import commands as c
from parlour.room.saved.record_of_a_game import podium_record
from tests.support.evening import NAMES, Evening
from tests.support.games import SHIPPED, SHORT


def with_cards(game, count, author="Ben", kind="", adult=True):
    evening = Evening(*NAMES).host(c.ChooseGame(game), c.SetOptions(adult=adult))
    for number in range(count):
        evening.ask(author, c.WriteCard(f"Ours {number}?", kind))
    return evening


def ours(evening):
    dealt = evening.sitting.rules.dealt(evening.sitting.state)
    return {card.text for card in dealt if card.text.startswith("Ours")}


@pytest.mark.parametrize("game", SHIPPED)
def test_a_banned_guest_s_cards_are_not_dealt(game):
    evening = with_cards(game, 3)
    assert not ours(evening.host(c.Ban(evening.seat("Ben"))).start(game))


@pytest.mark.parametrize("game", SHIPPED)
def test_a_ban_takes_her_cards_out_of_the_game_under_way(game):
    evening = with_cards(game, 40).start(game)
    assert ours(evening)
    assert not ours(evening.host(c.Ban(evening.seat("Ben"))))
    assert evening.finish().over


@pytest.mark.parametrize("game", SHIPPED)
def test_the_host_can_take_a_card_back_during_the_game(game):
    evening = with_cards(game, 2).start(game)
    first, second = evening.own("Ana").host.cards_in_play
    assert ours(evening.host(c.DropCard(first.id))) == {second.text}


@pytest.mark.parametrize("game", SHIPPED)
def test_a_banned_player_neither_wins_nor_fills_the_recap(game):
    evening = Evening.playing(game).finish()
    seat = evening.room.standings.places[0].seats[0]
    evening.host(c.MakeHost(next(other for other in evening.room.table.seats if other != seat)))
    record = podium_record(evening.host(c.Ban(seat)).room)
    assert repr(seat) not in repr(record.standings)
    assert all(line.seat != seat for line in record.transcript)
    assert record.standings.places[0].won


def test_the_lobby_counts_the_cards_that_will_be_dealt():
    evening = with_cards("topfive", 4, adult=False)
    card = evening.room.guest_cards[0].id
    counts = [
        evening.host(*commands).common().lobby.cards_in_play
        for commands in ((), (c.ApproveCard(card),), (c.ApproveCard(card, approved=False),))
    ]
    assert counts == [0, 1, 0]


def test_own_themes_that_were_passed_over_come_first_in_the_rematch():
    evening = with_cards("topfive", 7).host(c.Configure("topfive", {"rounds": 3}), c.Start())
    played = {each.round.topic.text for each in evening.finish().sitting.state.played}
    assert ours(evening.host(c.Start())) == {f"Ours {number}?" for number in range(7)} - played


@pytest.mark.parametrize("author", NAMES)
def test_a_guest_s_lightning_cards_go_to_the_other_team(author):
    evening = with_cards("friends", 4, author, "lightning")
    state = evening.host(c.Configure("friends", SHORT["friends"]), c.Start()).finish().sitting.state
    faced = [
        run.section
        for run in state.runs
        for attempt in run.attempts
        if attempt.card.text.startswith("Ours")
    ]
    assert len(faced) == 4
    assert state.sides[evening.seat(author)] not in faced


def test_a_guest_s_cards_follow_her_seat_to_another_phone():
    evening = with_cards("topfive", 1)
    evening.ask("borrowed", c.Claim(evening.seat("Ben")))
    evening.host(c.AnswerClaim(evening.room.claims[0].id, allow=True))
    assert len(evening.own("borrowed").cards) == 1
    assert not ours(evening.host(c.Ban(evening.seat("Ben")), c.Start()))
