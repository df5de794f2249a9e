"""Second thoughts, late answers and corrections."""

import pytest

from parlour.engine import EndedEarly
from parlour.games.friends import moves
from parlour.games.friends.game import FRIENDS
from tests.games.friends.scenes import SCENES
from tests.games.friends.table import BONUS, NO, YES, Friends, refused


def arguing():
    return Friends().solo(Ana=YES, Ben=NO, Bob=NO).move("Ben", moves.Challenge("Ana"))


def test_every_argument_of_a_speech_is_kept():
    game = arguing().move("Ben", moves.Argue("I was there")).move("Ben", moves.Argue("Twice"))
    assert game.view.arguments == {"Ben": "I was there\nTwice"}


def test_a_speech_has_four_arguments_at_most():
    game = arguing()
    for number in range(4):
        game.move("Ben", moves.Argue(str(number)))
    with refused("too_many_arguments"):
        game.move("Ben", moves.Argue("And another thing"))


def test_a_typed_bonus_answer_is_back_after_a_challenge():
    game = Friends().solo(BONUS, Ana=YES, Ben=YES, Bob=YES).wait()
    game.move("Ana", moves.Nominate("Bob")).move("Bob", moves.Reply("Paris"))
    game.challenge("Ben", "Ana", Amy=NO, Bob=NO).wait()
    assert (game.phase, game.view.nominee, game.view.attempt.reply) == ("bonus", "Bob", "Paris")


def test_against_bots_the_card_showing_still_counts():
    game = SCENES["typed lightning"]().time_up()
    game.move("Ben", moves.Reply("#0")).match()
    assert (game.phase, game.score) == ("tally", (0, 2))


def test_a_last_card_that_nobody_answers_passes_by_itself():
    assert SCENES["typed lightning"]().time_up().wait().phase == "tally"


def running():
    game = Friends().finish_board().carry_on()
    return game, game.view.judge


def test_a_dispute_after_a_right_answer_drops_that_card():
    game, judge = running()
    showing = game.judge(YES).view.attempt.text
    game.move("Amy", moves.Dispute()).move(judge, moves.VoidCard())
    assert (game.score, game.view.attempt.text, game.view.disputed) == ((0, 0), showing, False)
    assert game.public.corrected.before == {"pink": 0, "blue": 2}


def test_changing_the_disputed_verdict_settles_the_dispute():
    game, judge = running()
    game.judge(YES).move("Amy", moves.Dispute()).move(judge, moves.TakeBack(0, NO))
    assert (game.score, game.view.disputed) == ((0, 0), False)


def test_the_judge_can_drop_the_card_that_is_showing_instead():
    game, judge = running()
    showing = game.judge(YES).view.attempt.text
    game.move("Amy", moves.Dispute()).move(judge, moves.VoidCard(showing=True))
    assert game.score == (0, 2)
    assert game.view.attempt.text != showing


def test_a_second_try_gets_a_fresh_verdict():
    game, judge = running()
    game.judge(NO).move("Ben", moves.Reply("Rome"))
    assert (game.view.attempt.right, "next_card" in game.hand(judge).may) == (None, False)
    assert (game.judge(NO).view.attempt.reply, game.view.attempt.right) == ("Rome", False)


def test_all_or_nothing_corrected_to_a_tie_goes_to_golden_goal():
    game = Friends().all_or_nothing().minute(2).minute(1)
    assert game.result
    game.host(moves.CorrectLightning(2, 0, NO))
    assert (game.score, game.phase, game.view.run.golden_goal) == ((2, 2), "ready", True)


def after_a_golden_goal():
    return Friends().finish_board().minute(1).minute(1).golden_goal(NO).golden_goal(YES)


def test_a_correction_that_breaks_the_tie_takes_its_golden_goal_away():
    game = after_a_golden_goal().move("Ben", moves.PayUp()).host(moves.CorrectLightning(0, 1, YES))
    assert (game.score, len(game.public.runs), game.phase) == ((2, 4), 2, "over")
    game.host(moves.CorrectLightning(0, 1, NO))
    assert (game.score, len(game.public.runs), game.phase) == ((4, 2), 4, "over")


def test_a_game_that_was_ended_early_stays_ended():
    game = Friends().finish_board().minute(1).carry_on().judge(YES, YES).happen(EndedEarly())
    assert game.host(moves.CorrectLightning(1, 0, NO)).phase == "over"


@pytest.mark.parametrize("correction", [(3, 0, NO), (0, 1, YES)])
def test_no_correction_undoes_the_result_that_a_wager_rests_on(correction):
    game = after_a_golden_goal().move("Ben", moves.Offer("The flat"))
    game.move("Ana", moves.AnswerOffer(accept=True)).minute(1).minute(0)
    with refused("wager_rests_on_it"):
        game.host(moves.CorrectLightning(*correction))


def test_everyone_at_a_large_table_reads_within_two_short_games():
    seats = " ".join(f"{team}{number}" for team in "AB" for number in range(6))
    first = Friends(seats).finish_board()
    second = Friends(seats, memory=FRIENDS.remember(first.state)).finish_board()
    readers = [play.reader for game in (first, second) for play in game.state.plays]
    assert sorted(readers[:12]) == sorted(seats.split())
