"""Finding a room by its code, which is short enough to guess."""

import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web

from parlour.engine import Refused
from parlour.room.state import DeviceId
from parlour.server.http import SERVICE
from parlour.server.limits.caller_address import address_of
from parlour.server.limits.throttle import Throttle
from parlour.service import LiveRoom

GUESSES = web.AppKey("guesses", Throttle)
WRONG_GUESSES_AT_ONCE = 60
WRONG_GUESSES_A_SECOND = 0.2

CODE = "[A-Za-z]{4}"


@asynccontextmanager
async def visit(request: web.Request, code: str, device: DeviceId) -> AsyncIterator[LiveRoom]:
    """After many wrong codes an address learns nothing more, but its members still get in."""
    guesses, address, code = request.app[GUESSES], address_of(request), code.strip()
    async with AsyncExitStack() as stack:
        try:
            if not re.fullmatch(CODE, code):
                raise Refused("no_such_room")
            live = await stack.enter_async_context(request.app[SERVICE].visit(code.upper()))
        except Refused as refusal:
            if refusal.code == "no_such_room" and not guesses.spend(address):
                raise Refused("too_many_guesses") from None
            raise
        if device not in live.room.devices and not live.lets_in(device) and guesses.spent(address):
            raise Refused("too_many_guesses")
        yield live
