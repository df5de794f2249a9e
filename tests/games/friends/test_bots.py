"""Bots, and the typed play that stands in for speech."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from parlour.engine import Moved, play_out
from parlour.games.friends import moves
from parlour.games.friends.game import FRIENDS
from parlour.matching import match_plainly
from tests.games.friends.scenes import SCENES
from tests.games.friends.table import BONUS, NO, YES, Friends, plain_deck, real_deck, refused


def test_a_bots_visible_traits_shape_its_answers():
    game = Friends(bots="Ana", cards_a_pile=4).begin()
    traits = game.public.traits["Ana"]
    assert (len(traits), list(game.public.traits)) == (3, ["Ana"])
    for trait in traits:
        space = next(at for at, s in enumerate(game.public.board) if s.category == trait.category)
        asked = Friends(bots="Ana", cards_a_pile=4).begin().move("Ana", moves.Pick(space))
        answers = (FRIENDS.bot(asked.public, asked.hand("Ana"), {}, Random(n)) for n in range(100))
        in_character = Counter(move.yes for move in answers)[trait.usually == "yes"]
        assert 70 < in_character < 100


def test_a_printed_card_stands_in_for_a_bonus_that_a_bot_would_judge():
    game = SCENES["typed bonus"]()
    assert (game.view.attempt.text, game.step.waiting_on) == ("blue 0?", ("Ben",))
    assert game.move("Ben", moves.Reply("#0")).match().score == (0, 3)


def test_a_printed_card_stands_in_for_a_bonus_that_a_bot_would_answer():
    game = Friends(bots="Ben").solo(BONUS, Ana=YES, Ben=YES, Bob=NO).wait()
    assert (game.view.attempt.by_matcher, game.step.waiting_on) == (True, ("Ben",))


def test_a_person_can_overrule_the_matcher_on_a_bonus_and_a_bot_cannot():
    game = SCENES["typed bonus"]().move("Ben", moves.Reply("nought")).match()
    with refused("not_your_move"):
        game.move("Ana", moves.OverruleBonus(YES))
    assert game.score == (0, 2)
    assert game.move("Ben", moves.OverruleBonus(YES)).score == (0, 3)


def test_nobody_overrules_a_persons_bonus_verdict_but_by_a_challenge():
    with refused("not_your_move"):
        SCENES["bonus"]().move("Ana", moves.Judge(NO)).move("Ben", moves.OverruleBonus(YES))


def test_a_bot_that_takes_over_the_readers_seat_turns_the_bonus_into_a_printed_one():
    assert SCENES["bonus"]().reseat(bots=("Ana",)).view.attempt.by_matcher


@pytest.mark.parametrize("bots", ["Ana Amy", "Ben Bob"])
def test_lightning_uses_only_printed_cards_when_either_team_is_all_bots(bots):
    game = Friends(bots=bots, cards=real_deck()).finish_board().carry_on()
    for _ in range(9):
        assert game.view.judge is None
        answer = game.state.phase.attempt.card.answer[-1]
        game.move(game.step.waiting_on[0], moves.Reply(answer.upper())).match()
    assert game.score == (0, 18)


def test_people_speak_and_judge_for_teams_that_have_bots_too():
    assert Friends(bots="Ana Ben").finish_board().carry_on().view.judge == "Amy"


def test_the_sand_stops_while_the_matcher_thinks():
    game = SCENES["typed lightning"]().move("Ben", moves.Reply("Custard"))
    assert (game.step.timer.running, game.step.waiting_on) == (False, ())
    assert game.match().step.timer.running


def test_a_typed_answer_can_be_tried_again_or_overruled_later():
    game = SCENES["typed lightning"]()
    game.move("Ben", moves.Reply("Custard")).match().move("Bob", moves.Reply("#0")).match()
    game.move("Ben", moves.Reply("one")).match().move("Ben", moves.NextCard()).time_up().wait()
    assert (game.phase, game.score) == ("tally", (0, 2))
    assert game.move("Bob", moves.TakeBack(1, YES)).score == (0, 4)


def test_bots_make_up_sums_when_the_printed_cards_run_out():
    unprinted = [replace(card, answer=()) for card in plain_deck()]
    game = Friends(bots="Ana Amy", cards=unprinted).finish_board().carry_on()
    one, _, other, *_ = game.view.attempt.text.split()
    assert game.move("Ben", moves.Reply(str(int(one) * int(other)))).match().score == (0, 2)


def test_a_person_rather_than_a_bot_makes_and_answers_offers():
    game = Friends().to_offer().reseat(bots=("Ben", "Ana", "Amy"))
    assert game.step.waiting_on == ("Bob",)
    assert game.move("Bob", moves.Offer("The flat")).step.waiting_on == ("Ana",)


@pytest.mark.parametrize("bots", ["Amy Ben Bob", "Ana Amy Ben Bob"])
@pytest.mark.parametrize("seed", range(6))
def test_a_game_with_bots_finishes_and_no_bot_ever_judges(bots, seed):
    game = Friends(bots=bots, cards=real_deck(seed), cards_a_pile=2, seed=seed)
    events = list(play_out(FRIENDS, game.state, game.rng, match_plainly))
    made = {type(event.move) for event, _ in events if isinstance(event, Moved)}
    assert moves.Reply in made
    assert moves.Judge not in made
    assert sum(place.won for place in FRIENDS.result(events[-1][1]).places) == 1
