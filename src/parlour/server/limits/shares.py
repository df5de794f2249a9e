"""What one address may take of the server, in any request. It is settled before a body is read."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler

from parlour.engine import Refused
from parlour.server.http import HOLD_BYTES, LARGEST_BODY, SERVICE
from parlour.server.limits.caller_address import address_of
from parlour.server.limits.pace import Pace
from parlour.service.work.threads import SharedThread

Result = TypeVar("Result")
AnyHandler = TypeVar("AnyHandler", bound=Handler)

PAGE, SOCKET, QUERY, WORK = 3, 4, 10, 50
"""What a route can cost. One that names none is a `QUERY`."""
MOST_BYTES_AN_ADDRESS = 24_000_000
MOST_BYTES = 3 * MOST_BYTES_AN_ADDRESS
SECONDS_TO_SEND = 120

_MORE_FOR_SMALL_BODIES = 4_000_000
_SECONDS_BETWEEN_LOOKS = 0.25
_COSTS: dict[Handler, int] = {}


class Shares:
    def __init__(self) -> None:
        self.pace = Pace(a_second=5000, at_once=200, longest_wait=15)
        self.thread = SharedThread("requests", share=64)
        self._held: Counter[str] = Counter()

    @contextmanager
    def holding(self, address: str, size: int) -> Iterator[None]:
        """For a body that is in memory. Large ones never take a small one's place."""
        large = size > LARGEST_BODY
        share = MOST_BYTES_AN_ADDRESS + (0 if large else _MORE_FOR_SMALL_BODIES)
        if self._held[address] + size > share or (large and self._held.total() + size > MOST_BYTES):
            raise Refused("too_fast")
        self._held[address] += size
        try:
            yield
        finally:
            self._held[address] -= size
            if not self._held[address]:
                del self._held[address]


SHARES = web.AppKey("shares", Shares)


def costs(cost: int) -> Callable[[AnyHandler], AnyHandler]:
    def note(handler: AnyHandler) -> AnyHandler:
        _COSTS[handler] = cost
        return handler

    return note


async def off_the_loop(request: web.Request, work: Callable[[], Result]) -> Result:
    """Milliseconds of work, on a thread that addresses take turns on."""
    return await request.app[SHARES].thread.run(address_of(request), work)


@web.middleware
async def within_shares(request: web.Request, handler: Handler) -> web.StreamResponse:
    shares, address = request.app[SHARES], address_of(request)
    route = request.match_info.handler
    # Each kind has a share of its own, so that a busy one leaves a household its pages.
    cost = _COSTS.get(route, QUERY)
    await shares.pace.wait((address, cost), cost)
    if cost == SOCKET:
        return await handler(request)
    with ExitStack() as stack:
        stack.callback(_Lookout(request).close)
        if cost == WORK:
            stack.callback(_note_heavy_work, request)
        request[HOLD_BYTES] = lambda size: stack.enter_context(shares.holding(address, size))
        response = await handler(request)
        body = response.body if isinstance(response, web.Response) else None
        if isinstance(body, bytes) and len(body) > LARGEST_BODY:
            stack.enter_context(shares.holding(address, len(body)))
            await _send(request, response)
        return response


def _note_heavy_work(request: web.Request) -> None:
    request.app[SERVICE].heavy_work_at = time.monotonic()


async def _send(request: web.Request, response: web.StreamResponse) -> None:
    try:
        async with asyncio.timeout(SECONDS_TO_SEND):
            await response.prepare(request)
            await response.write_eof()
    except (TimeoutError, ConnectionError):
        if request.transport:
            request.transport.abort()


class _Lookout:
    """Drops a request whose caller has left. A closure would be a cycle, and keep its bodies."""

    def __init__(self, request: web.Request) -> None:
        self._request, self._task = request, asyncio.current_task()
        self._look_later()

    def close(self) -> None:
        self._next.cancel()

    def _look_later(self) -> None:
        self._next = asyncio.get_running_loop().call_later(_SECONDS_BETWEEN_LOOKS, self._look)

    def _look(self) -> None:
        if self._request.transport is None and self._task:
            self._task.cancel()
        else:
            self._look_later()
