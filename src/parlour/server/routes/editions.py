"""What each game's manifest adds: its own routes, and its pictures."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from aiohttp import web

from parlour.editions import EDITIONS
from parlour.editions.manifest import Result, Route
from parlour.engine import Refused
from parlour.server.http import LARGEST_BODY, json_response, read_json
from parlour.service.job_runner import JobRunner

MOST_WAITING = 32


class _Desk(JobRunner):
    """A `Desk`. It takes requests in turn, apart from the rooms' jobs."""

    def __init__(self) -> None:
        super().__init__()
        self._working = asyncio.Lock()
        self._waiting = 0

    async def work_out(self, work: Callable[[], Result]) -> Result:
        async with self._working:
            return await asyncio.to_thread(work)

    @contextmanager
    def place_in_line(self) -> Iterator[None]:
        if self._waiting >= MOST_WAITING:
            raise Refused("too_fast")
        self._waiting += 1
        try:
            yield
        finally:
            self._waiting -= 1


_DESK = web.AppKey("desk", _Desk)


async def open_desk(app: web.Application) -> AsyncIterator[None]:
    app[_DESK] = _Desk()
    yield
    app[_DESK].close()


def routes() -> Iterator[web.RouteDef]:
    yield web.get("/pictures/{name}.svg", _picture)
    for edition in EDITIONS.values():
        yield from (web.post(route.path, partial(_answer, route)) for route in edition.routes)


async def _answer(route: Route[Any, Any], request: web.Request) -> web.Response:
    body = await read_json(request, route.body_type, route.largest_body or LARGEST_BODY)
    desk = request.app[_DESK]
    with desk.place_in_line():
        return json_response(await route.answer(body, desk))


async def _picture(request: web.Request) -> web.Response:
    drawings = (edition.picture(request.match_info["name"]) for edition in EDITIONS.values())
    if (drawing := next(filter(None, drawings), None)) is None:
        raise web.HTTPNotFound
    headers = {"Cache-Control": "max-age=86400"}
    response = web.Response(body=drawing, content_type="image/svg+xml", headers=headers)
    response.enable_compression()
    return response
