"""Late rows, and corrections that do what they say."""

import pytest

from parlour.engine import JobDone
from parlour.games.topfive.game import TOP_FIVE
from parlour.games.topfive.moves import Admit, Confirm, Contest, HandIn, Prefer, Reopen, Vote
from parlour.matching import match_plainly
from tests.games.topfive.table import Party, refused


def late():
    party = Party().reveal(ana="tea,rum", ben="gin,ru", cleo="rum")
    return party.play("ben", HandIn(1, ("gin", "rum", "cider")))


def test_late_rows_are_shown_to_their_writer_alone_until_the_score_sheets():
    party = late()
    assert party.hand("ben").late == ("gin", "rum", "cider", "", "")
    assert "cider" not in repr((party.public, party.hand("ana")))
    assert party.finish_reveal().view.late[0].rows == party.hand("ben").late


@pytest.mark.parametrize(("allow", "points"), [(True, 10), (False, 3)])
def test_the_host_decides_whether_they_count(allow, points):
    party = late().finish_reveal().play("host", Admit("ben", allow))
    if party.step.job:
        party.happen(JobDone(match_plainly(party.step.job)))
    assert (party.sheet("ben").victory[1], party.view.late[0].admitted) == (points, allow)


def test_a_player_cannot_admit_her_own():
    with refused("not_now"):
        late().finish_reveal().play("ben", Admit("ben"))


def test_a_list_is_handed_in_once():
    assert late().play("ben", HandIn(1, ("tea",))).hand("ben").late[0] == "gin"


def test_a_list_that_was_saved_after_all_is_not_late():
    assert Party().score(ben="gin").play("ben", HandIn(1, ("gin ",))).view.late == ()


def test_rows_that_come_after_the_round_is_confirmed_wait_for_it_to_be_reopened():
    party = Party().round(ana="tea").play("ben", HandIn(1, ("tea",)))
    assert party.public.late_last_round == ("ben",)
    party.play("host", Reopen()).play("host", Admit("ben"))
    party.happen(JobDone(match_plainly(party.step.job))).play("host", Confirm())
    assert party.totals["ben"] == party.totals["ana"] > party.totals["cleo"]


def test_rows_that_come_too_late_to_reopen_their_round_are_refused():
    with refused("not_now"):
        Party().round(ana="tea").reveal(ana="rum").play("ben", HandIn(1, ("tea",)))


def test_a_late_list_says_whom_it_costs_and_takes_no_correction_from_the_words_it_replaces():
    party = Party().score(ana="sofa", ben="couch,rum").match("ben", 1, "ana", 1)
    assert party.play("ben", HandIn(1, ("rum",))).view.late[0].lowers == ("ana",)
    party.play("host", Admit("ben")).happen(JobDone(match_plainly(party.step.job)))
    assert (party.hand("ben").rows[:2], party.sheet("ana").victory[0]) == (("rum", ""), 4)


def test_an_admission_that_gets_another_s_best_row_crossed_out_says_so():
    party = Party("ana ben cleo dev").score(ana="beer", ben="beer", cleo="beer")
    party.play("dev", HandIn(1, ("beer",))).play("host", Admit("dev"))
    party.happen(JobDone(match_plainly(party.step.job)))
    assert party.view.late[0].lowers == ("ana", "ben", "cleo")


def test_an_owner_who_says_same_brings_her_whole_response():
    party = Party("ana ben cleo dev")
    same = [("watch TV", "television"), ("watch TV", "telly")]
    party.score(ana="watch TV", ben="television", cleo="telly", dev="Netflix", same=same)
    party.match("cleo", 1, "dev", 1)
    assert [sheet.victory[0] for sheet in party.view.sheets] == [16] * 4


def voted_together():
    party = Party().score(ana="sofa", ben="couch", cleo="bed").match("ben", 1, "ana", 1)
    return party.play("ana", Contest(0)).play("cleo", Vote(True))


@pytest.mark.parametrize("owner", ["ana", "ben"])
def test_a_vote_holds_against_the_owner_of_either_wording(owner):
    with refused("table_has_voted"):
        voted_together().split(owner, 1)


def test_a_verdict_that_the_host_sets_aside_no_longer_stands():
    party = voted_together().split("ana", 1, by="host")
    assert [each.stands for each in party.view.board.corrections] == [False, True]


def test_scoring_a_lower_double_says_whom_it_costs():
    party = Party().score(ana="tea,tea", ben="tea").play("ana", Prefer(1))
    assert [(each.entry, each.lowers) for each in party.view.board.preferences] == [(1, ("ben",))]


def test_the_transcript_says_what_a_crossed_out_answer_was_worth():
    party = Party(rounds=1).round(ana=",,,,tea", ben="tea")
    line = next(each for each in TOP_FIVE.transcript(party.state) if each.answer == "tea")
    assert (line.seat, line.points, line.crossed_out) == ("ana", 0, 4)
