import pytest

from parlour.games import GAMES
from parlour.room.limits import MOST_CARDS_A_DEVICE
from parlour.room.protocol import commands as c
from parlour.room.saved.record_of_a_game import podium_record
from tests.support.evening import NAMES, Evening, refused

KINDS = dict.fromkeys(GAMES, "") | {"friends": "solo"}
CARD = "Has the lodger ever paid on time?"


def dealt(evening):
    return list(evening.sitting.rules.dealt(evening.sitting.state))


def with_a_guest_s_card(game, **options):
    evening = Evening(*NAMES).host(c.ChooseGame(game), c.SetOptions(**options))
    evening.ask("Ben", c.WriteCard(CARD, KINDS[game]))
    return evening


def test_the_lobby_says_what_is_missing():
    evening = Evening("Ana")
    obstacle = evening.common().lobby.obstacle
    assert (obstacle.code, obstacle.details) == ("too_few_players", {"needed": 2, "have": 1})
    with refused("too_few_players"):
        evening.host(c.Start())


@pytest.mark.parametrize("changes", [{"cards_a_pile": 3}, {"colour": "red"}, {"game": "chess"}])
def test_a_bad_setting_is_refused(changes):
    with refused("bad_setting"):
        Evening().host(c.Configure("friends", changes))


@pytest.mark.parametrize("command", [c.Start(), c.ToLobby(), c.SetOptions(adult=True)])
def test_a_game_under_way_cannot_be_lost_to_a_stray_tap(command):
    with refused("game_under_way"):
        Evening.playing("friends").host(command)


def test_the_same_people_play_every_game_in_turn():
    evening = Evening(*NAMES)
    for number, game in enumerate(GAMES, 1):
        record = podium_record(evening.start(game).finish().room)
        assert (record.number, record.game) == (number, game)
        assert evening.common().room.games_kept == number


@pytest.mark.parametrize("game", GAMES)
def test_rematches_repeat_no_card(game):
    evening, seen = Evening(*NAMES), []
    for _ in range(4):
        state = evening.start(game).finish().sitting.state
        # Suggested stakes are few, and are meant to come round again.
        cards = [card for card in GAMES[game].seen(state) if type(card).__name__ != "Stake"]
        seen += {card.text for card in cards}
    assert len(seen) == len(set(seen)) > 30


@pytest.mark.parametrize("game", GAMES)
def test_family_play_never_deals_an_adult_card_even_once_the_deck_is_used_up(game):
    evening = Evening(*NAMES).host(c.ChooseGame(game), c.SetOptions(adult=True))
    assert any(card.adult for _ in range(5) for card in dealt(evening.host(c.Start(), c.EndGame())))
    evening.host(c.SetOptions(adult=False))
    for _ in range(15):
        assert not any(card.adult for card in dealt(evening.host(c.Start()).finish()))


@pytest.mark.parametrize("game", GAMES)
class TestGuestCards:
    def test_a_card_is_dealt_and_until_then_only_its_author_and_the_host_see_it(self, game):
        evening = with_a_guest_s_card(game, adult=True)
        assert CARD in repr(evening.own("Ben"))
        assert CARD not in repr((evening.common(), evening.own("Cleo")))
        assert [card.text for card in evening.own("Ana").host.cards_in_play] == [CARD]
        assert CARD in [card.text for card in dealt(evening.host(c.Start()))]

    def test_family_play_deals_a_card_only_once_the_host_approves(self, game):
        evening = with_a_guest_s_card(game)
        assert CARD not in repr(dealt(evening.host(c.Start(), c.EndGame())))
        [card] = evening.own("Ana").host.cards_to_approve
        assert CARD in repr(dealt(evening.host(c.ApproveCard(card.id), c.Start())))

    def test_a_card_written_for_adults_needs_approval_for_family_play(self, game):
        evening = with_a_guest_s_card(game, adult=True).host(c.SetOptions(adult=False))
        assert CARD not in repr(dealt(evening.host(c.Start())))

    def test_the_host_can_switch_them_off(self, game):
        evening = with_a_guest_s_card(game, adult=True).host(c.SetOptions(guest_cards=False))
        with refused("guest_cards_off"):
            evening.ask("Ben", c.WriteCard(CARD, KINDS[game]))
        assert CARD not in repr(dealt(evening.host(c.Start())))

    def test_only_its_author_or_the_host_drops_a_card(self, game):
        evening = with_a_guest_s_card(game)
        drop = c.DropCard(evening.room.guest_cards[0].id)
        with refused("host_only"):
            evening.ask("Cleo", drop)
        evening.ask("Ben", drop)
        assert evening.room.guest_cards == ()

    def test_one_device_cannot_fill_the_room(self, game):
        evening = with_a_guest_s_card(game)
        for number in range(MOST_CARDS_A_DEVICE - 1):
            evening.ask("Ben", c.WriteCard(f"Card {number}?", KINDS[game]))
        with refused("too_many_guest_cards"):
            evening.ask("Ben", c.WriteCard("One more?", KINDS[game]))


def test_a_setting_s_text_is_tidied():
    evening = Evening("Ana").host(c.Configure("topfive", {"group_names": ["U\x00s", "\u202eThem"]}))
    assert evening.room.settings["topfive"].group_names == ("Us", "Them")
