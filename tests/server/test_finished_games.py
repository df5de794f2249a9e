import csv
import io

import pytest

from parlour.games import GAMES
from parlour.room.protocol import commands as c
from tests.support.client import Phone
from tests.support.evening import Evening

ODD_NAMES = ["O'Brien", '"Al"', "<b>x</b>", "=1+1", "李", "Zoë", "ليلى", "👨‍👩‍👧‍👦"]
GAMES_URL = "api/rooms/BCDF/games"


@pytest.fixture
async def ana(venue):
    await venue.take_over(Evening.playing("topfive").finish())
    return await venue.phone_of("Ana")


async def listed(phone):
    records = await (await phone.http("GET", GAMES_URL)).json()
    assert (await phone.look())["common"]["room"]["games_kept"] == len(records)
    return [(record["number"], record["game"]) for record in records]


async def test_a_room_keeps_its_evening_s_games(ana):
    assert await listed(ana) == [(1, "topfive")]
    await ana.ask(c.ChooseGame("friends"), c.Start())
    assert await listed(ana) == [(1, "topfive")]
    await ana.ask(c.EndGame(), c.ToLobby())
    assert await listed(ana) == [(1, "topfive"), (2, "friends")]


async def test_only_members_open_them_and_only_the_host_deletes_them(venue, ana):
    ben = await venue.phone_of("Ben")
    await ana.ask(c.Start(), c.EndGame())
    for path in (GAMES_URL, f"{GAMES_URL}/1.csv", "api/rooms/BCDF/qr.svg"):
        assert (await Phone(venue).http("GET", path)).status == 403
        assert (await ben.http("GET", path)).status == 200
    assert (await ben.http("DELETE", GAMES_URL)).status == 403
    assert (await ana.http("DELETE", GAMES_URL)).status == 200
    assert await listed(ben) == []
    assert (await ben.http("GET", f"{GAMES_URL}/1.csv")).status == 404
    assert await venue.service.store.load_records("BCDF", 0) == []


async def test_the_recap_follows_the_host_s_correction(venue):
    evening = Evening.playing("friends").finish()
    space, play = next(
        (index, space.play)
        for index, space in enumerate(evening.common().game.board)
        if space.play and space.play.guesser and not space.play.bonus
    )
    seat, yes = next(iter(play.answers.items()))
    await venue.take_over(evening)
    ana, ben = await venue.phone_of("Ana"), await venue.phone_of("Ben")
    [before] = await (await ben.http("GET", GAMES_URL)).json()
    move = {"type": "correct_answer", "space": space, "seat": seat, "yes": not yes}
    assert await ana.play(None, move) is None
    [after] = await (await ben.http("GET", GAMES_URL)).json()
    assert after["transcript"] != before["transcript"]
    assert after["standings"] == (await ben.look())["common"]["standings"] != before["standings"]


@pytest.mark.parametrize("game", GAMES)
async def test_names_stay_text_in_the_spreadsheet(venue, game):
    evening = Evening.playing(game, "Ana", *ODD_NAMES).finish()
    await venue.take_over(evening)
    response = await (await venue.phone_of("Ana")).http("GET", f"{GAMES_URL}/1.csv")
    rows = list(csv.DictReader(io.StringIO(await response.text("utf-8-sig"))))
    assert {row["player"] for row in rows} >= {*ODD_NAMES, "'=1+1"} - {"=1+1"}
    assert not any(cell.startswith("=") for row in rows for cell in row.values())
    totals = [int(row["points"]) for row in rows if row["turn"] == "total"]
    assert totals == [place.points for place in evening.sitting.standings.places]
