"""Top 5's matcher and sums outside a room: repeats on one list, and the paper score pad."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import contextmanager

from aiohttp import web
from msgspec.structs import replace

from parlour.decks.answers import likely_answers
from parlour.engine import Matches, Matching, Refused, Value
from parlour.games.topfive.rules.lists import as_entries, tidy_rows
from parlour.games.topfive.rules.score_pad import Pad, TypedList, TypedTheme, score_pad
from parlour.server.http import json_response, read_json
from parlour.service.slow_jobs import Matcher

LARGEST_PAD = 512 * 1024
MOST_WAITING = 32

routes = web.RouteTableDef()


class OneList(Value, frozen=True):
    theme: TypedTheme
    rows: TypedList


class Desk:
    """Takes these requests in turn, with a matcher of its own, so that no room waits for them."""

    def __init__(self) -> None:
        self.matcher = Matcher()
        self.sums = asyncio.Lock()
        self._waiting = 0

    @contextmanager
    def place_in_line(self) -> Iterator[None]:
        if self._waiting >= MOST_WAITING:
            raise Refused("too_fast")
        self._waiting += 1
        try:
            yield
        finally:
            self._waiting -= 1

    async def match(self, theme: str, lists: Iterable[Iterable[str]]) -> Matches:
        rows = tuple(map(tidy_rows, lists))
        wordings = await asyncio.to_thread(likely_answers, theme)
        return await self.matcher.match(Matching(theme, rows, wordings))


DESK = web.AppKey("desk", Desk)


async def open_desk(app: web.Application) -> AsyncIterator[None]:
    app[DESK] = Desk()
    yield
    app[DESK].matcher.close()


@routes.post("/api/repeats")
async def repeats(request: web.Request) -> web.Response:
    """Groups of rows, from 0, that are the same response."""
    own, desk = await read_json(request, OneList), request.app[DESK]
    with desk.place_in_line():
        matches = await desk.match(own.theme, [own.rows])
    return json_response(as_entries(matches.groups))


@routes.post("/api/score")
async def score(request: web.Request) -> web.Response:
    pad, desk = await read_json(request, Pad, LARGEST_PAD), request.app[DESK]
    with desk.place_in_line():
        rounds = list(pad.rounds)
        for at, round_ in enumerate(rounds):
            if round_.proposed is None:
                matches = await desk.match(round_.theme, round_.lists)
                rounds[at] = replace(round_, proposed=as_entries(matches.groups))
        async with desk.sums:
            scored = await asyncio.to_thread(score_pad, replace(pad, rounds=tuple(rounds)))
    return json_response(scored)
