"""Who Wins? Golden goal, All-or-Nothing, and the recap."""

from parlour.engine import EndedEarly, Highlight
from parlour.games.friends import moves
from parlour.games.friends.game import FRIENDS
from parlour.games.friends.rules.history import Team
from parlour.games.friends.settings import Memory
from tests.games.friends.table import BONUS, NO, YES, Friends, refused

STAKES = Memory({"pink": Team("Girls", "Cook"), "blue": Team("Boys", "Iron")}, {}, "Sing")


def staked():
    return Friends("Ana Ben Amy Bob", memory=STAKES)


def winners(game):
    return [place.team for place in game.result.places if place.won]


def owed(game):
    return game.highlight("stake_owed").words


def test_the_team_with_more_points_wins_and_the_losers_owe_their_stake():
    game = staked().to_offer().move("Bob", moves.PayUp())
    assert (winners(game), owed(game)) == (["Girls"], ("Boys", "Iron"))


def test_a_tie_goes_to_golden_goal_until_exactly_one_of_a_pair_is_right():
    game = staked().finish_board().minute(1).minute(1)
    for right in (YES, YES, NO, NO, YES):
        assert game.golden_goal(right).view.run.golden_goal
    assert game.golden_goal(NO).view.losers == "pink"


def test_golden_goal_is_one_card_and_one_try_with_no_clock():
    game = staked().finish_board().minute(0).minute(0).carry_on()
    assert game.step.timer is None
    assert game.judge(NO).phase == "tally"


def test_a_void_golden_goal_card_is_replaced():
    game = staked().finish_board().minute(0).minute(0).carry_on()
    assert game.move("Ben", moves.Dispute()).move("Ana", moves.VoidCard()).phase == "lightning"


def test_only_the_losers_offer_all_or_nothing_and_only_the_winners_answer():
    game = staked().to_offer()
    with refused("not_your_move"):
        game.move("Ana", moves.Offer("The flat"))
    with refused("not_your_move"):
        game.move("Ben", moves.Offer("The flat")).move("Bob", moves.AnswerOffer(accept=True))


def test_a_refused_offer_may_be_improved():
    game = staked().to_offer().move("Ben", moves.Offer("Socks"))
    game.move("Ana", moves.AnswerOffer(accept=False))
    with refused("offer_already_refused"):
        game.move("Ben", moves.Offer("Socks"))
    assert game.move("Ben", moves.Offer("The flat")).view.stake == "The flat"


def test_all_or_nothing_is_a_minute_a_team_from_nought_with_the_winners_first():
    game = staked().all_or_nothing().carry_on()
    assert (game.score, game.view.run.section, game.step.timer.seconds) == ((0, 0), "pink", 60)


def test_losers_who_win_it_owe_nothing_and_the_former_winners_owe_their_own_stake():
    game = staked().all_or_nothing().minute(0).minute(1)
    assert (winners(game), owed(game)) == (["Boys"], ("Girls", "Cook"))
    assert [(p.points, p.progress[-4:]) for p in game.result.places] == [
        (2, (2, 0, 0, 2)),
        (0, (4, 0, 0, 0)),
    ]


def test_losers_who_lose_again_owe_the_old_stake_and_the_new_and_get_no_third_chance():
    game = staked().all_or_nothing().minute(1).minute(0)
    assert (winners(game), owed(game)) == (["Girls"], ("Boys", "Iron", "The flat"))


def test_a_tie_in_all_or_nothing_goes_to_golden_goal():
    game = staked().all_or_nothing().minute(1).minute(1).golden_goal(NO).golden_goal(YES)
    assert winners(game) == ["Boys"]


def test_ending_early_keeps_the_scores_so_far_and_a_tie_is_shared():
    assert winners(staked().solo(Ana=NO, Ben=NO, Bob=YES).happen(EndedEarly())) == ["Boys"]
    tied = staked().happen(EndedEarly())
    assert (winners(tied), tied.highlight("stake_owed")) == (["Girls", "Boys"], None)


def test_ending_early_calls_off_an_unfinished_all_or_nothing():
    game = staked().all_or_nothing().minute(0).carry_on().judge(YES).happen(EndedEarly())
    assert (game.score, owed(game)) == ((4, 2), ("Boys", "Iron"))


def test_a_correction_that_levels_the_scores_sends_the_game_to_golden_goal():
    assert staked().to_offer().host(moves.CorrectLightning(1, 0, NO)).view.run.golden_goal


def test_a_correction_after_the_end_changes_the_standings():
    game = staked().to_offer().move("Ben", moves.PayUp())
    game.host(moves.CorrectLightning(1, 0, NO)).host(moves.CorrectLightning(1, 1, NO))
    game.move("Ana", moves.PayUp())
    assert (winners(game), owed(game)) == (["Boys"], ("Girls", "Cook"))


def test_the_recap_says_who_knew_whom_who_was_hard_to_read_and_who_thinks_alike():
    game = staked().solo(Ana=YES, Ben=YES, Bob=NO)
    game.pick().put_down(Eve=NO, Ben=NO, Ana=YES, Amy=YES)
    game.pick("group").put_down(Amy=NO, Ana=NO).guess(Amy=YES, Ana=NO).reveal()
    game.challenge("Bob", "Ana", Amy=NO, Ben=NO).happen(EndedEarly())
    assert game.result.highlights[1:] == (
        Highlight("challenge_stake_owed", ("Bob",), ("Sing",), (1,)),
        Highlight("knew_best", ("Ben", "Ana"), numbers=(2, 2)),
        Highlight("hardest_to_read", ("Ben",), numbers=(2, 2)),
        Highlight("think_alike", ("Amy", "Ana"), numbers=(2, 2)),
        Highlight("best_watcher", ("Eve",), numbers=(1,)),
    )


def test_the_transcript_lists_every_answer_with_its_points():
    game = staked().solo(BONUS, Ana=YES, Ben=YES, Bob=NO).wait()
    game.move("Ben", moves.Reply("Paris")).move("Ana", moves.Judge(YES)).happen(EndedEarly())
    assert [(line.seat, line.answer, line.points) for line in FRIENDS.transcript(game.state)] == [
        ("Ana", "YES", 0),
        ("Bob", "guessed NO", 0),
        ("Ben", "guessed YES", 1),
        ("Ben", "Paris", 1),
    ]
