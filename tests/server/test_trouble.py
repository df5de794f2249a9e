"""Stops, a store that fails, and rooms that cannot be read."""

import json
import sqlite3
from contextlib import closing
from threading import Event

import pytest

from parlour.editions.slow_job import MATCHING
from parlour.engine import Matching
from parlour.games import GAMES
from parlour.room.protocol import commands as c
from parlour.service.work.job_runner import JobRunner
from parlour.store.sqlite.file import FILE_NAME
from tests.support.client import Phone, open_venue
from tests.support.evening import Evening
from tests.support.wander import EVERY_PHASE, evening_in


def database(folder):
    return closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None))


def with_a_clock(game):
    return Evening.playing(game).until(lambda e: e.ticking and e.sitting.clock.left_at(e.now) > 30)


@pytest.mark.parametrize(("game", "phase"), EVERY_PHASE)
async def test_an_hour_of_downtime_changes_nothing_that_people_were_doing(tmp_path, game, phase):
    evening = evening_in(game, phase)
    async with open_venue(tmp_path) as venue:
        await venue.take_over(evening)
    async with open_venue(tmp_path, now=evening.now + 3600) as venue:
        await venue.settle()
        ben = await venue.phone_of("Ben")
        clock, step = evening.sitting.clock, evening.sitting.step
        if not step.job and (clock is None or clock.kind == "clock"):
            assert venue.room("BCDF").sitting.state == evening.sitting.state
        if evening.ticking:
            assert ben.view["clock"]["left"] == pytest.approx(clock.left_at(evening.now), abs=0.01)
        assert ben.view["own"]["hands"]
        assert Evening(room=venue.room("BCDF")).resumed().finish().over


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("downtime", [0.5, 3600])
async def test_a_restart_pauses_the_clock_where_it_was(tmp_path, game, downtime):
    evening = with_a_clock(game)
    left = evening.sitting.clock.left_at(evening.now)
    async with open_venue(tmp_path) as venue:
        await venue.take_over(evening)
        await venue.wait(10)
    async with open_venue(tmp_path, now=venue.now + downtime) as venue:
        await venue.wait(100)
        ben = await venue.phone_of("Ben")
        assert (ben.view["clock"]["left"], ben.view["clock"]["interrupted"]) == (left - 10, True)
        await ben.ask(c.ResumeClock())
        await venue.wait(int(left) - 10)
        assert venue.room("BCDF").sitting.state != evening.sitting.state


async def test_a_laptop_that_slept_finds_its_clocks_paused(venue):
    evening = with_a_clock("topfive")
    await venue.take_over(evening)
    ben = await venue.phone_of("Ben")
    left = ben.view["clock"]["left"]
    venue.now += 3600
    await venue.wait(1)
    assert (await ben.look())["clock"] == ben.view["clock"] | {"left": left, "interrupted": True}


async def test_a_clock_runs_out_with_nobody_connected(venue):
    evening = with_a_clock("topfive")
    await venue.take_over(evening)
    await venue.wait(61)
    assert not venue.service.rooms
    assert (await venue.phone_of("Ben")).common["step"]["number"] > evening.room.step


async def test_a_locked_database_refuses_the_action_and_play_resumes_when_it_clears(
    venue, tmp_path
):
    ana, ben = await venue.gather("Ana", "Ben")
    with database(tmp_path) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert await ana.try_to(c.AddBot()) == "store_busy"
        assert (await ben.connect())["type"] == "welcome"
    await ana.ask(c.AddBot())
    assert len((await ben.look())["common"]["room"]["players"]) == 3


async def test_a_full_disk_refuses_the_action_and_play_resumes_when_it_clears(venue):
    ana, ben = await venue.gather("Ana", "Ben")

    def limit_pages(count):
        pragma = f"PRAGMA max_page_count = {count}"
        return venue.service.store._thread.write(lambda connection: connection.execute(pragma))

    await limit_pages(1)
    assert await ana.try_to(c.Start()) == "disk_full"
    assert (await ben.look())["common"]["step"] is None
    await limit_pages(100_000)
    await ana.ask(c.Start())


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda body: body[:-40], "room_unreadable"),
        (lambda body: b"\xff\x00", "room_unreadable"),
        (lambda body: body.replace(b'"game":"topfive"', b'"game":"chess"'), "room_unreadable"),
        (lambda body: json.dumps({"format": 999, "new": []}).encode(), "room_too_new"),
    ],
)
async def test_an_unreadable_room_harms_no_other_and_is_left_as_it_is(venue, tmp_path, spoil, code):
    await venue.take_over(with_a_clock("topfive"))
    body = spoil((await venue.service.store.load_room("BCDF")).body)
    with database(tmp_path) as connection:
        connection.execute("UPDATE rooms SET body = ?", (body,))
    assert (await Phone(venue).connect("BCDF"))["code"] == code
    await venue.wait(70)
    await venue.gather("Ana", "Ben", game="friends")
    assert (await venue.service.store.load_room("BCDF")).body == body


@pytest.mark.parametrize("trouble", ["fails", "is slow"])
async def test_plain_text_decides_when_the_matcher_is_in_trouble(trouble, monkeypatch):
    over = Event()
    monkeypatch.setattr(
        "parlour.matching.match", lambda job: [][0] if trouble == "fails" else over.wait()
    )
    job = Matching("Drinks", (("Café",), ("tea", "cafe")))
    matches = await JobRunner(patience=0.05).run(MATCHING, job)
    over.set()
    assert matches.groups == (((0, 0), (1, 1)),)
