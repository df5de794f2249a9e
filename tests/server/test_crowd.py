"""An audience of more than the room lists."""

import asyncio

import pytest

from parlour.games.friends import moves as friends
from parlour.games.topfive import moves as topfive
from parlour.room.people import seating
from parlour.room.protocol import commands as c
from tests.support.client import Phone, eventually, open_venue, token_of
from tests.support.evening import NAMES, Evening
from tests.support.wander import evening_in


@pytest.fixture(autouse=True)
def two_are_listed(monkeypatch):
    monkeypatch.setattr(seating, "MOST_LISTED_WATCHERS", 2)


async def watchers(venue, count, code="BCDF"):
    return [await venue.join(code, f"Fan {n}", audience=True) for n in range(count)]


async def table(venue, evening):
    await venue.take_over(evening)
    tv = await venue.phone_of("tv", display=True)
    await tv.ask(c.Watch())
    return {name: await venue.phone_of(name) for name in NAMES}, tv


async def audience(venue, phone):
    await venue.settle()
    return (await phone.look())["own"]["audience"]


def solo_card():
    return next(
        evening
        for seed in range(20)
        if (evening := Evening.playing("friends", seed=seed)).until(
            lambda it: type(it.sitting.state.phase).__name__ == "Answering"
        )
        and evening.sitting.state.phase.play.guesser is None
    )


async def reveal(phones, yes):
    ana = phones["Ana"]
    while (await ana.look())["common"]["game"]["phase"]["type"] != "scored":
        step = ana.common["step"]
        for phone in phones.values():
            await phone.look()
            if phone.seat in step["waiting_on"]:
                assert await phone.play(phone.seat, friends.PutDown(yes)) is None
        if not step["waiting_on"]:
            await ana.ask(c.Hurry(step["number"]))


async def test_the_crowd_guesses_along_and_is_ranked_with_those_who_are_listed(venue):
    phones, tv = await table(venue, solo_card())
    fans = await watchers(venue, 10)
    version = (await venue.service.store.load_room("BCDF")).version
    for at, fan in enumerate(fans):
        assert await fan.play(fan.seat, friends.PutDown(at not in (0, 9))) is None
        assert fan.view["own"]["hands"][fan.seat]["secrets"]["card"] == (at not in (0, 9))
    assert (await venue.service.store.load_room("BCDF")).version == version + 2
    shown = await audience(venue, tv)
    assert (shown["size"], shown["answered"], shown["said"]) == (10, 10, [])
    assert len(tv.common["room"]["players"]) == len(NAMES) + 2

    await reveal(phones, yes=False)
    shown = await audience(venue, tv)
    assert shown["said"] == [{"text": "yes", "percent": 80}, {"text": "no", "percent": 20}]
    assert [leader["name"] for leader in shown["leaders"]] == ["Fan 0", "Fan 9"]
    ranks = [(await audience(venue, fans[at]))["ranks"][fans[at].seat] for at in (9, 5)]
    assert ranks == [{"place": 1, "points": 1}, {"place": 3, "points": 0}]
    assert await fans[5].play(fans[5].seat, friends.PutDown(False)) == "not_your_move"

    card = tv.common["game"]
    reader = card["board"][card["last_space"]]["play"]["reader"]
    await phones["Ana"].play(None, friends.CorrectAnswer(card["last_space"], reader, True))
    assert (await audience(venue, fans[5]))["ranks"][fans[5].seat] == {"place": 1, "points": 1}


async def test_what_the_crowd_said_reaches_nobody_before_the_reveal(tmp_path):
    traffic = []
    for yes in (True, False):
        async with open_venue(tmp_path / str(yes)) as venue:
            phones, tv = await table(venue, solo_card())
            *others, fan = await watchers(venue, 4)
            await venue.settle()
            screens = [tv, *phones.values(), *others]
            for screen in screens:
                await screen.look()
                screen.traffic.clear()
            await fan.play(fan.seat, friends.PutDown(yes))
            for screen in screens:
                await audience(venue, screen)
            traffic.append([screen.traffic for screen in screens])
    assert traffic[0] == traffic[1]


async def test_lists_are_matched_counted_and_kept_over_a_restart(tmp_path):
    async with open_venue(tmp_path) as venue:
        phones, tv = await table(venue, evening_in("topfive", "Writing"))
        fans = await watchers(venue, 5)
        for fan, text in zip(fans, ("couch", "yak", "couch", "sofa", "Couches"), strict=True):
            assert await fan.play(fan.seat, topfive.Write(("", text), done=True)) is None
        for phone in phones.values():
            await phone.play(phone.seat, topfive.Write(("sofa",), done=True))
        assert (await audience(venue, tv))["said"] == []
        await phones["Ana"].play(None, topfive.Next(0))
        shown = await audience(venue, tv)
        assert shown["said"] == [{"text": "couch", "percent": 80}]
        listed, in_the_crowd = [(await f.look())["own"]["hands"][f.seat] for f in fans[::4]]
        assert listed["unofficial"] == in_the_crowd["unofficial"]
        await phones["Ana"].play(None, topfive.Confirm())
        before = await audience(venue, fans[4])
    async with open_venue(tmp_path) as venue:
        again = Phone(venue, fans[4].token)
        assert (await again.connect("BCDF"))["last_id"] == 2
        assert await audience(venue, again) == before
        assert before["ranks"][again.seat] == {"place": 2, "points": 7}, "Her match is crossed out."


async def test_a_repeat_changes_nothing_and_a_full_crowd_says_so(venue):
    venue.service.context.audience = 102
    [ana] = await venue.gather("Ana")
    *_, fan = await watchers(venue, 4, ana.code)
    await fan.ask(c.Rename(fan.seat, "Zed"))
    await fan.send({"type": "ask", "id": 2, "command": c.Rename(fan.seat, "Again")})
    assert (await fan.answer(), fan.view["own"]["audience"]["unlisted"]["name"]) == (None, "Zed")
    assert await fan.try_to(c.Rename(fan.seat, "ana")) == "name_taken"
    await (late := Phone(venue)).connect(ana.code)
    assert await late.try_to(c.Join("Late", audience=True)) == "room_full"
    await fan.ask(c.Leave(fan.seat))
    await late.ask(c.Join("Late", audience=True))
    assert (fan.common, (await late.http("GET", f"api/rooms/{ana.code}/games")).status) == (
        None,
        200,
    )


@pytest.mark.parametrize("approval", [False, True])
async def test_one_of_the_crowd_takes_a_seat(venue, approval):
    [ana] = await venue.gather("Ana")
    *_, fan = await watchers(venue, 3, ana.code)
    await ana.ask(c.SetOptions(approve_seats=approval))
    await fan.ask(c.Sit(fan.seat))
    if approval:
        assert fan.view["own"]["seats_asked_for"] == [fan.seat]
        await ana.ask(c.AnswerSeatRequest(fan.seat, allow=True))
    assert (await audience(venue, ana))["size"] == 2
    await fan.look()
    await fan.ask(c.Rename(fan.seat, "Zed"))
    assert venue.room(ana.code).player(fan.seat).status == "playing"
    await fan.ask(c.Leave(fan.seat))
    assert fan.common is None


async def test_only_the_host_bans_one_of_the_crowd(venue):
    [ana] = await venue.gather("Ana")
    *_, other, fan = await watchers(venue, 4, ana.code)
    seat = fan.seat
    assert await other.try_to(c.Leave(seat)) == "not_your_seat"
    assert await other.try_to(c.Ban(seat)) == "host_only"
    await ana.ask(c.Ban(seat))
    assert (await fan.look())["own"]["door"]["banned"]
    for command in (c.Join("Again"), c.Watch(), c.Sit(seat)):
        assert await fan.try_to(command) == "banned"


async def test_a_rush_joins_and_answers_on_two_servers(tmp_path, database):
    async with (
        open_venue(tmp_path, database=database) as one,
        open_venue(tmp_path, database=database) as other,
    ):
        phones, tv = await table(one, solo_card())
        fans = await asyncio.gather(
            *((one, other)[n % 2].join("BCDF", f"Fan {n}", audience=True) for n in range(120))
        )
        answers = (fan.play(fan.seat, friends.PutDown(n % 4 > 0)) for n, fan in enumerate(fans))
        assert await asyncio.gather(*answers) == [None] * 120
        assert len({fan.seat for fan in fans}) == 120
        await reveal(phones, yes=True)
        await (second_tv := Phone(other, token_of("tv"), display=True)).connect("BCDF")
        for venue, screen in ((one, tv), (other, second_tv)):
            live = venue.service.rooms["BCDF"]
            await eventually(lambda it=live: len(it.crowd.counted.tally.ranks) == 120)
            assert (await audience(venue, screen))["said"][0] == {"text": "yes", "percent": 75}


async def test_a_request_for_a_seat_comes_with_joining_and_goes_with_a_ban(venue):
    [ana] = await venue.gather("Ana")
    await watchers(venue, 2, ana.code)
    await ana.ask(c.SetOptions(approve_seats=True))
    fan = await venue.join(ana.code, "Keen")
    await fan.ask(c.Watch())
    seat = fan.seat
    assert fan.view["own"]["seats_asked_for"] == [seat]
    await ana.ask(c.Ban(seat))
    assert await ana.try_to(c.AnswerSeatRequest(seat, allow=True)) == "claim_withdrawn"


async def test_deleting_the_games_leaves_no_answer_in_the_store(venue):
    phones, _ = await table(venue, evening_in("topfive", "Writing"))
    for phone in (*await watchers(venue, 4), *phones.values()):
        await phone.play(phone.seat, topfive.Write(("zeppelin",), done=True))
    await venue.settle()
    await phones["Ana"].ask(c.AddBot(), c.EndGame())
    await phones["Ana"].http("DELETE", "api/rooms/BCDF/games")
    store = venue.service.store
    assert "zeppelin" not in f"{await store.load_room('BCDF')} {await store.load_crowd('BCDF', 0)}"
