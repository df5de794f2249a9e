from collections import Counter

from parlour.engine import Highlight
from parlour.games.topfive.game import TOP_FIVE
from parlour.games.topfive.moves import JoinGroup
from tests.games.topfive.table import Party, refused


def played(**settings):
    return Party("ana ben cleo dev", rounds=1, **settings).round(
        ana="shoes,tea,keys",
        ben="tools,tea",
        cleo="shoes,tea,keys",
        dev="a stuffed owl,tools",
        guest="tea",
    )


def in_groups(party):
    for seat, group in (("ana", 0), ("cleo", 0), ("ben", 1), ("dev", 1)):
        party.play(seat, JoinGroup(group))
    return party


def highlight(party, code):
    return next((each for each in party.result.highlights if each.code == code), None)


def test_the_recap_shows_where_the_groups_parted():
    parted = highlight(in_groups(played()), "groups_parted")
    assert parted.words == ("Theme 0", "Women", "shoes", "Men", "tools")
    assert parted.numbers == (2, 2, 2, 2)


def test_groups_are_optional_and_a_player_can_leave_hers():
    party = played().play("ana", JoinGroup(0)).play("ben", JoinGroup(1))
    assert highlight(party, "groups_parted")
    assert highlight(party.play("ben", JoinGroup(None)), "groups_parted") is None


def test_groups_can_be_renamed():
    party = in_groups(played(group_names=("Cats", " Dogs ")))
    assert highlight(party, "groups_parted").words[1::2] == ("Cats", "Dogs")
    with refused("group_needs_a_name"):
        Party(group_names=("Cats", " "))


def test_groups_last_the_evening():
    party = in_groups(played())
    assert Party(memory=TOP_FIVE.remember(party.state)).public.groups == party.public.groups


def test_the_recap_has_things_to_talk_about():
    assert played().result.highlights == (
        Highlight("think_alike", ("ana", "cleo"), numbers=(3,)),
        Highlight("nobody_else", ("dev",), ("Theme 0", "a stuffed owl")),
        Highlight("hardest_to_read", ("dev",), numbers=(1, 2)),
        Highlight("one_mind", (), ("Theme 0", "tea"), (3, 4)),
        Highlight("best_in_audience", ("guest",), numbers=(6,)),
    )


def test_the_cruellest_cut_is_the_crossed_out_row_that_was_worth_most():
    party = Party(rounds=1).round(ana="a,b,c,tea", ben="tea")
    assert highlight(party, "cruellest_cut") == Highlight(
        "cruellest_cut", ("ana",), ("Theme 0", "tea"), (5,)
    )


def test_empty_lists_leave_nothing_to_talk_about():
    assert Party(rounds=1).round().result.highlights == ()


def test_each_players_lines_in_the_transcript_add_up_to_her_total():
    party = Party(rounds=2).reseat("ana ben cleo dev").round(ana="a,b,c,tea", ben="tea").round()
    sums = Counter()
    for line in TOP_FIVE.transcript(party.state):
        sums[line.seat] += line.points
    assert sums == party.totals
    assert [line.answer for line in TOP_FIVE.transcript(party.state)][:4] == ["a", "b", "c", "tea"]
