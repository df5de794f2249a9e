"""What each game's manifest adds: its own routes, and its pictures."""

from collections.abc import AsyncIterator, Callable, Hashable, Iterator
from functools import partial
from typing import Any

from aiohttp import web

from parlour.editions import EDITIONS
from parlour.editions.manifest import Result, Route
from parlour.editions.slow_job import Job, Outcome, SlowJob
from parlour.server.http import LARGEST_BODY, json_response, read_json
from parlour.server.limits.caller_address import address_of
from parlour.server.limits.shares import SHARES
from parlour.service.work.fair_queue import FairQueue
from parlour.service.work.job_runner import JobRunner

MOST_WAITING = 32
"""From one address, on one route."""
_AT_ONCE = 32


class _Desk:
    """A `Desk`, for one caller. It takes turns with others, apart from the rooms' jobs."""

    def __init__(self, request: web.Request, caller: Hashable) -> None:
        self._request, self._caller = request, caller

    async def run(self, kind: SlowJob[Job, Outcome], job: Job) -> Outcome:
        return await self._request.app[_JOBS].run(kind, job, self._caller)

    async def work_out(self, work: Callable[[], Result]) -> Result:
        return await self._request.app[SHARES].thread.run(self._caller, work)


_JOBS, _LINE = web.AppKey("jobs", JobRunner), web.AppKey("line", FairQueue)


async def open_desk(app: web.Application) -> AsyncIterator[None]:
    app[_JOBS], app[_LINE] = JobRunner(), FairQueue(_AT_ONCE, MOST_WAITING)
    yield
    app[_JOBS].close()


def routes() -> Iterator[web.RouteDef]:
    yield web.get("/pictures/{name}.svg", _picture)
    for edition in EDITIONS.values():
        yield from (web.post(route.path, partial(_answer, route)) for route in edition.routes)


async def _answer(route: Route[Any, Any], request: web.Request) -> web.Response:
    caller = (address_of(request), route.path)
    async with request.app[_LINE].turn(caller):
        body = await read_json(request, route.body_type, route.largest_body or LARGEST_BODY)
        return json_response(await route.answer(body, _Desk(request, caller)))


async def _picture(request: web.Request) -> web.Response:
    drawings = (edition.picture(request.match_info["name"]) for edition in EDITIONS.values())
    if (drawing := next(filter(None, drawings), None)) is None:
        raise web.HTTPNotFound
    headers = {"Cache-Control": "max-age=86400"}
    response = web.Response(body=drawing, content_type="image/svg+xml", headers=headers)
    response.enable_compression()
    return response
