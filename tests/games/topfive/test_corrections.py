import pytest

from parlour.engine import Skipped, TimeUp
from parlour.games.topfive.game import TOP_FIVE
from parlour.games.topfive.moves import Confirm, Contest, Decline, Match, Next, Reopen, Vote
from tests.games.topfive.table import Party, refused


def texts(party):
    return [text for _, text, _ in party.on_stage]


def claimed(seats="ana ben cleo dev", **table):
    """Ben says that his cuppa is Ana's tea."""
    return Party(seats, **table).reveal(ana="tea", ben="cuppa").match("ben", 1, "ana", 1)


def test_a_player_joins_her_own_entry_to_a_response_and_the_sums_follow_at_once():
    assert claimed().on_stage == [("ana", "tea", 4), ("ben", "cuppa", 8)]


def test_a_response_that_has_not_been_announced_joins_whole():
    party = Party().reveal(ana="tea", ben="cuppa", cleo="brew", same=[("cuppa", "brew")])
    assert texts(party.match("cleo", 1, "ana", 1)) == ["tea", "cuppa", "brew"]


@pytest.mark.parametrize(("by", "whole"), [("host", None), ("ben", False)])
def test_an_announced_entry_can_leave_other_wordings_where_they_were(by, whole):
    party = Party().score(ana="ale", ben="beer", cleo="bear", same=[("beer", "bear")])
    party.play(by, Match(party.entry("ben", 1), party.entry("ana", 1), whole=whole))
    assert party.view.board.corrections[-1].lowers == ("cleo",)
    assert [sheet.victory[0] for sheet in party.view.sheets] == [8, 8, 4]


def test_a_player_takes_her_own_entry_out_and_announces_it_in_her_turn():
    party = Party().reveal(ana="beer", ben="bear", same=[("beer", "bear")]).split("ben", 1)
    assert texts(party) == ["beer"]
    assert party.play("ana", Next(0)).on_stage == [("ben", "bear", 4)]


def test_equal_words_leave_a_response_together_unless_they_are_all_of_it():
    party = Party().reveal(ana="beer", ben="bear", cleo="Bear").match("ben", 1, "ana", 1)
    assert texts(party.split("cleo", 1)) == ["beer"]
    assert texts(party.play("ana", Next(0)).split("cleo", 1)) == ["bear"]


def test_a_player_cannot_join_anothers_entry_nor_an_empty_row():
    party = Party().reveal(ana="tea", ben="cuppa")
    for row, by in ((1, "cleo"), (2, "ben")):
        with refused("not_your_entry"):
            party.match("ben", row, "ana", 1, by=by)


def test_the_host_can_move_any_announced_entry():
    party = Party().score(ana="tea", ben="cuppa").match("ben", 1, "ana", 1, by="host")
    assert party.sheet("ben").victory[0] == 8
    assert party.split("ben", 1, by="host").sheet("ben").victory[0] == 4


@pytest.mark.parametrize("row", [1, 2])
def test_nobody_can_probe_a_row_that_has_not_been_announced(row):
    party = Party().reveal(ana="tea", ben="cuppa")
    for attempt in (
        lambda: party.match("ana", 1, "ben", row),
        lambda: party.match("ben", row, "ana", 1, by="host"),
        lambda: party.split("ben", row, by="host"),
    ):
        with refused("not_announced"):
            attempt()


def test_the_same_correction_twice_is_one_correction():
    party = claimed()
    assert party.state == party.match("ben", 1, "ana", 1).state


def test_a_wrong_mark_of_narrower_can_be_taken_back_or_turned_round():
    party = Party().score(ana="laundry", ben="housework").match("ana", 1, "ben", 1, "broader")
    party.match("ana", 1, "ben", 1, "narrower")
    assert [party.view.board.entries[entry].narrower for entry in (0, 5)] == [True, False]
    assert party.split("ana", 1).sheet("ben").victory[0] == 4


@pytest.mark.parametrize(
    ("votes", "stands"), [((True, True), True), ((True, False), False), ((False, False), False)]
)
def test_a_contested_match_goes_to_a_vote_where_a_tie_means_no_match(votes, stands):
    party = claimed().play("ana", Contest(0))
    assert party.step.waiting_on == ("cleo", "dev")
    party.play("cleo", Vote(votes[0])).play("dev", Vote(votes[1]))
    assert texts(party) == (["tea", "cuppa"] if stands else ["tea"])


@pytest.mark.parametrize(("vote", "heard"), [(True, ["tea", "tea"]), (None, ["tea"])])
def test_a_contested_split_is_undone_only_by_a_majority(vote, heard):
    party = Party().reveal(ana="tea", ben="tea").split("ben", 1).play("ana", Contest(0))
    party = party.play("cleo", Vote(vote)) if vote else party.happen(Skipped("cleo"))
    assert texts(party) == heard


def test_a_vote_is_counted_as_it_stands_when_its_time_runs_out():
    party = claimed().play("ana", Contest(0)).play("dev", Vote(True))
    assert party.step.timer.kind == "clock"
    assert texts(party.happen(TimeUp())) == ["tea", "cuppa"]


def test_with_nobody_else_to_vote_but_bots_a_contested_match_falls():
    assert texts(claimed(bots="cleo dev").play("ana", Contest(0))) == ["tea"]


def test_taking_anothers_entry_out_goes_straight_to_a_vote():
    party = Party().reveal(ana="beer", ben="bear", same=[("beer", "bear")]).split("ben", 1, "cleo")
    assert (party.view.correction.text, party.view.correction.other) == ("bear", "beer")
    assert texts(party.play("ana", Vote(False)).play("ben", Vote(True))) == ["beer"]


def test_after_a_vote_only_the_host_can_move_that_entry():
    party = claimed("ana ben").play("ana", Contest(0))
    with refused("table_has_voted"):
        party.match("ben", 1, "ana", 1)
    with refused("cannot_contest"):
        party.play("ana", Contest(0))
    party.finish_reveal().match("ben", 1, "ana", 1, by="host")
    assert party.sheet("ben").victory[0] == 8


def test_the_audience_neither_corrects_nor_votes():
    with refused("only_players"):
        claimed().play("guest", Contest(0))
    with refused("only_players"):
        claimed().play("ana", Contest(0)).play("guest", Vote(True))


def nearly():
    return Party().reveal(ana="tea,housework", ben="laundry", near=[("laundry", "housework")])


def test_a_near_miss_is_offered_to_its_owner_once_the_other_entry_is_announced():
    party = nearly()
    assert party.hand("ben").near_misses == ()
    party.play("ana", Next(0))
    assert (party.hand("ben").near_misses, party.hand("ana").near_misses) == (((5, 1),), ())
    assert texts(party) == ["housework"]


@pytest.mark.parametrize("relation", ["same", "narrower"])
def test_a_near_miss_can_be_the_same_or_a_kind_of_it(relation):
    party = nearly().play("ana", Next(0)).match("ben", 1, "ana", 2, relation)
    assert (texts(party), party.hand("ben").near_misses) == (["housework", "laundry"], ())


def test_a_distant_lookalike_is_not_asked_about_but_is_pointed_out_while_it_is_announced():
    party = Party().reveal(
        ana="tea,chores", ben="x,laundry", near=[("laundry", "chores")], likely=0
    )
    assert party.hand("ben").hunches == ()
    hand = party.play("ana", Next(0)).hand("ben")
    assert (hand.hunches, hand.near_misses) == ((1,), ())


def test_saying_no_to_a_near_miss_shows_on_no_other_screen():
    party = nearly().play("ana", Next(0))
    before = party.public, party.step
    assert party.play("ben", Decline(5, 1)).hand("ben").near_misses == ()
    assert (party.public, party.step) == before


def test_corrections_are_kept_for_later_rounds_and_later_games():
    party = Party().score(ana="Tea,beer", ben="cuppa,bear", same=[("beer", "bear")])
    party.match("ben", 1, "ana", 1).split("ben", 2).play("host", Confirm())
    rematch = Party(memory=TOP_FIVE.remember(party.state))
    for job in (party.write().step.job, rematch.write().step.job):
        assert (job.same, job.different) == ((("tea", "cuppa"),), (("beer", "bear"),))


def test_a_declined_near_miss_is_kept_as_different():
    party = nearly().finish_reveal().play("ben", Decline(5, 1)).play("host", Confirm())
    assert party.write().step.job.different == (("laundry", "housework"),)


def test_a_narrower_response_is_marked_again_next_time():
    party = nearly().finish_reveal().match("ben", 1, "ana", 2, "narrower").play("host", Confirm())
    party.score(ana="laundry", cleo="Housework")
    assert party.view.board.entries[party.entry("ana", 1)].narrower
    assert party.sheet("cleo").victory[0] == 8


def test_the_latest_word_on_a_pair_stands():
    party = claimed().finish_reveal().play("host", Confirm())
    party.score(ana="tea", ben="cuppa", same=[("tea", "cuppa")]).split("ana", 1)
    job = party.play("host", Confirm()).write().step.job
    assert (job.same, job.different) == ((), (("cuppa", "tea"),))


def test_a_correction_that_was_taken_back_is_not_kept():
    party = claimed().finish_reveal().play("host", Confirm()).play("host", Reopen())
    party.split("ben", 1).play("host", Confirm())
    assert TOP_FIVE.remember(party.state).lessons == ()


def test_a_round_takes_a_bounded_number_of_corrections():
    party = Party().score(ana="tea", ben="cuppa")
    for _ in range(100):
        party.match("ben", 1, "ana", 1).split("ben", 1)
    with refused("too_many_corrections"):
        party.match("ben", 1, "ana", 1)
