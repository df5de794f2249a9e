"""The Lightning Round."""

from msgspec.structs import replace

from parlour.games.friends import moves
from tests.games.friends.table import NO, YES, Friends, plain_deck, refused


def lightning(**more):
    """Blue is answering its first card, and Ana judges."""
    return Friends(**more).finish_board().carry_on()


def test_each_team_has_a_minute_and_the_leader_goes_first():
    game = Friends().blank_card().solo(Ben=YES, Ana=YES, Amy=NO).finish_board().carry_on()
    first = game.step.timer
    assert (game.view.run.section, first.seconds, first.kind) == ("pink", 60, "clock")
    game.time_up().judge(NO).carry_on().carry_on()
    assert (game.view.run.section, game.step.timer.seconds) == ("blue", 60)
    assert game.step.timer.key != first.key


def test_on_a_tie_the_team_that_did_not_open_the_board_goes_first():
    assert lightning(first_team="pink").view.run.section == "blue"
    assert lightning(first_team="blue").view.run.section == "pink"


def test_the_boys_answer_from_the_boys_pile_and_a_girl_holds_the_buttons():
    game = lightning()
    assert (game.view.attempt.text, game.view.judge) == ("blue 0?", "Ana")
    for seat in ("Amy", "Ben"):
        with refused("not_your_move"):
            game.move(seat, moves.Judge(YES))


def test_a_card_asks_about_someone_on_the_reading_team():
    game = lightning(cards=[replace(card, text=card.text + " {name}") for card in plain_deck()])
    assert {game.judge(YES).view.attempt.about for _ in range(12)} == {"Ana", "Amy"}


def test_a_right_answer_is_two_points_and_the_sand_runs_on():
    game = lightning()
    timer = game.step.timer
    assert (game.judge(YES, YES).score, game.step.timer) == ((0, 4), timer)


def test_there_is_no_pass():
    for seat in ("Ana", "Ben"):
        with refused("not_your_move"):
            lightning().move(seat, moves.NextCard())


def test_after_a_wrong_answer_the_team_tries_again_or_moves_on():
    game = lightning().judge(NO, NO, YES, NO).move("Ben", moves.NextCard())
    assert (game.score, game.view.attempt.text) == ((0, 2), "blue 2?")


def test_each_card_is_its_own_step_so_a_late_tap_never_judges_the_next():
    game = lightning()
    assert game.step.key == game.judge(NO).step.key != game.judge(YES).step.key


def test_a_typed_answer_goes_to_the_judge_without_making_her_tap_stale():
    game = lightning()
    assert game.step == game.move("Bob", moves.Reply("Custard")).step
    assert game.view.attempt.reply == "Custard"


def test_a_wrong_typed_answer_is_not_recorded_as_the_right_spoken_one():
    game = lightning().move("Bob", moves.Reply("Custard")).judge(NO, YES)
    assert game.view.run.attempts[0].reply == ""


def test_a_dispute_stops_the_sand_until_it_is_settled():
    game = lightning().judge(NO).move("Bob", moves.Dispute())
    assert not game.step.timer.running
    assert game.move("Bob", moves.Dispute(open=False)).step.timer.running
    assert game.move("Bob", moves.Dispute()).judge(YES).step.timer.running


def test_an_unsettled_dispute_voids_the_card_and_a_new_one_is_read_with_the_time_left():
    game = lightning()
    timer = game.step.timer
    with refused("not_your_move"):
        game.move("Ana", moves.VoidCard())
    game.move("Ben", moves.Dispute()).move("Ana", moves.VoidCard())
    assert (game.view.attempt.text, game.step.timer, game.score) == ("blue 1?", timer, (0, 0))


def test_only_the_readers_see_the_printed_answer_until_the_card_is_done_with():
    game = lightning()
    printed = [game.hand(seat).secrets.printed for seat in ("Ana", "Amy", "Ben", "Eve")]
    assert printed == ["#0", "#0", None, None]
    assert game.judge(NO).view.attempt.printed is None
    assert game.judge(YES).view.run.attempts[0].printed == "#0"


def test_the_judge_may_still_mark_the_card_that_was_showing_at_nought():
    game = lightning()
    assert game.step.key == game.time_up().step.key
    assert (game.judge(YES).score, game.phase) == ((0, 2), "tally")


def test_the_judge_may_take_back_the_last_verdict_and_no_other():
    game = lightning().judge(YES, YES)
    with refused("nothing_to_correct"):
        game.move("Ana", moves.TakeBack(0, NO))
    assert game.move("Ana", moves.TakeBack(1, NO)).score == (0, 2)
    assert game.time_up().judge(NO).move("Ana", moves.TakeBack(2, YES)).score == (0, 4)


def test_an_empty_pile_borrows_from_the_other_and_then_the_readers_make_questions_up():
    game = lightning(cards=plain_deck(lightning=1))
    texts = [game.view.attempt.text, *(game.judge(YES).view.attempt.text for _ in range(2))]
    assert texts == ["blue 0?", "pink 0?", None]
    assert game.judge(YES).score == (0, 6)


def test_a_shared_device_is_with_the_judge_before_the_sand_runs_and_stays_there():
    game = Friends(sharing="Ana Amy Ben Bob").finish_board()
    assert (game.step.holder, game.step.secret) == ("Ana", False)
    steps = [game.carry_on().step, game.judge(YES).step, game.time_up().step]
    assert {(step.waiting_on, step.secret) for step in steps} == {(("Ana",), True)}


def test_a_run_whose_clock_is_off_still_has_an_end():
    assert lightning().judge(*[YES] * 40).phase == "tally"
