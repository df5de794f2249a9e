import pytest
from msgspec.structs import replace

from parlour.games import GAMES
from parlour.room.play import waking
from parlour.room.protocol import commands as c
from tests.support.evening import Evening, refused


@pytest.fixture(params=GAMES)
def evening(request):
    return Evening.playing(request.param)


@pytest.fixture
def timed(evening):
    return evening.until(lambda e: e.ticking and e.sitting.clock.left_at(e.now) > 30)


def left(evening):
    return evening.sitting.clock.left_at(evening.now)


def move_to_a_new_step(evening):
    """Play on until a move changes the step. Gives the room before it, and the move."""
    while True:
        before, move = evening.room, evening.next_move()
        if move is None:
            evening.go_on()
            continue
        evening.play(*move)
        if evening.room.step != before.step:
            return before, move


def test_a_clock_runs_out_on_time(timed):
    state = timed.sitting.state
    timed.wait(left(timed) - 0.1)
    assert timed.sitting.state == state
    timed.wait(0.2)
    assert timed.sitting.state != state


def test_a_pause_holds_the_clock_and_the_players(timed):
    before, move = left(timed), timed.next_move()
    timed.host(c.Pause(True)).wait(600)
    with refused("paused"):
        timed.play(*move)
    timed.host(c.Pause(False)).wait(1)
    assert left(timed) == pytest.approx(before - 1)


def test_the_host_adds_thirty_seconds(timed):
    before = left(timed)
    timed.host(c.AddTime()).wait(1)
    assert left(timed) == pytest.approx(before + 29)


def test_with_clocks_off_only_the_host_ends_a_timed_step(timed):
    state = timed.sitting.state
    timed.host(c.SetOptions(clocks=False)).wait(600)
    assert timed.sitting.state == state
    timed.host(c.Hurry(timed.room.step))
    assert timed.sitting.state != state


def test_an_outage_holds_the_clock_until_anyone_resumes_it(timed):
    before = left(timed)
    timed.room = waking.interrupt(timed.room, timed.now + 2)
    timed.wait(3600)
    assert left(timed) == pytest.approx(before - 2)
    timed.ask("Dev", c.ResumeClock())
    timed.wait(1)
    assert left(timed) == pytest.approx(before - 3)


def test_a_late_tap_never_reaches_the_next_step(timed):
    seat, move = timed.next_move()
    late = timed.action(seat, move)
    timed.until(lambda _: timed.room.step != late.step)
    late = replace(late, id=late.id + 1000)
    with refused("stale"):
        timed.act(timed.room.player(seat).device, late)


def test_hurrying_as_a_beat_runs_out_advances_once():
    evening = Evening.playing("friends").until(lambda e: e.sitting.clock)
    hurry = c.Hurry(evening.room.step)
    evening.wait(left(evening))
    with refused("stale"):
        evening.host(hurry)


def test_everyone_can_answer_at_the_same_instant(evening):
    evening.until(lambda e: len(e.sitting.step.waiting_on) >= 3 and e.sitting.step.secret)
    waiting = evening.sitting.step.waiting_on
    taps = []
    for seat in waiting:
        taps.append(evening.action(*evening.next_move(set(waiting) - {seat})))
    for tap in taps:
        evening.act(evening.room.player(tap.seat).device, tap)
    assert [evening.room.devices[evening.room.player(t.seat).device].last_id for t in taps] == [
        tap.id for tap in taps
    ]


def test_undo_goes_back_one_step_and_makes_earlier_taps_stale(evening):
    before, move = move_to_a_new_step(evening)
    while not evening.own("Ana").host.can_undo:
        before, move = move_to_a_new_step(evening)
    evening.host(c.Undo(evening.room.step))
    assert evening.sitting.state == before.sitting.state
    assert evening.room.step > before.step + 1
    with refused("nothing_to_undo"):
        evening.host(c.Undo(evening.room.step))
    evening.play(*move)


def test_undo_never_crosses_a_reveal(evening):
    reveals = crossed = 0
    while not evening.over:
        evening.go_on()
        if evening.sitting.step.reveals != reveals:
            reveals, crossed = evening.sitting.step.reveals, crossed + 1
            with refused("nothing_to_undo"):
                evening.host(c.Undo(evening.room.step))
    assert crossed >= 2


def test_undo_does_not_bring_a_leaver_back(evening):
    evening.until(lambda e: e.sitting.earlier)
    seat = evening.seat("Dev")
    evening.ask("Dev", c.Leave(seat))
    evening.host(c.Undo(evening.room.step))
    while not evening.over:
        assert seat not in evening.sitting.step.waiting_on
        evening.go_on()


@pytest.mark.parametrize("game", GAMES)
def test_the_host_goes_on_without_two_of_eight_who_never_answer(game):
    evening = Evening.playing(game, "Ana", *"BCDEFGH").host(c.SetOptions(clocks=False))
    silent = {evening.seat("C"), evening.seat("F")}
    evening.until(
        lambda e: e.sitting.step.waiting_on and silent >= set(e.sitting.step.waiting_on), silent
    )
    assert silent >= set(evening.common().step.waiting_on)
    assert evening.finish(without=silent).over


@pytest.mark.parametrize("game", GAMES)
def test_bots_take_a_moment_and_wait_out_a_pause(game):
    evening = Evening("Ana").host(c.AddBot(), c.AddBot(), c.AddBot()).start(game)
    evening.until(lambda e: e.sitting.bots_at)
    assert evening.sitting.bots_at > evening.now
    state = evening.sitting.state
    evening.host(c.Pause(True)).wait(600)
    assert evening.sitting.state == state
    assert evening.host(c.Pause(False)).finish().over


def test_reopening_a_round_leaves_the_sand_where_it_was():
    evening = Evening.playing("topfive").until(lambda e: e.sitting.state.played and e.ticking)
    left = evening.sitting.clock.left_at(evening.now)
    evening.play(None, {"type": "reopen"})
    evening.wait(30)
    evening.play(None, {"type": "confirm"})
    evening.host(c.Undo(evening.room.step)).play(None, {"type": "confirm"})
    assert evening.sitting.clock.left_at(evening.now) == left < 60


@pytest.mark.parametrize("game", ["friends", "topfive"])
def test_a_shared_device_never_shows_a_secret_that_is_down(game):
    evening = Evening("Ana")
    for name in ("Eve", "Fay", "Gus"):
        evening.ask("Ana", c.Join(name))
    step = evening.start(game).until(lambda e: e.sitting.step.down).sitting.step
    assert evening.own("Ana", holder=step.down[0]).hands == {}
    assert [*evening.own("Ana", holder=step.waiting_on[0]).hands] == [step.waiting_on[0]]
