"""Handing a device's token to the server's `.local` name, which a browser takes for another site.

The token itself never goes into an address. A ticket does, and works once, for a minute,
from the network address that asked for it.
"""

import secrets

from aiohttp import web

from parlour.engine import Refused, Value
from parlour.room.protocol.commands import Key
from parlour.server.http import CONFIG, SERVICE, json_response, read_json, token_of
from parlour.server.limits.caller_address import address_of

routes = web.RouteTableDef()

_SECONDS = 60
_MOST_AN_ADDRESS = 10


class _Ticket(Value, frozen=True):
    ticket: Key


class _Held(Value, frozen=True):
    token: str
    address: str
    until: float


TICKETS: web.AppKey[dict[str, _Held]] = web.AppKey("tickets")


@routes.post("/api/tickets")
async def issue(request: web.Request) -> web.Response:
    if request.app[CONFIG].local_url is None:
        raise Refused("no_such_page")
    tickets, address = _unexpired(request), address_of(request)
    if sum(held.address == address for held in tickets.values()) >= _MOST_AN_ADDRESS:
        raise Refused("too_fast")
    ticket, now = secrets.token_hex(16), request.app[SERVICE].context.now()
    tickets[ticket] = _Held(token_of(request), address, now + _SECONDS)
    return json_response(_Ticket(ticket), 201)


@routes.post("/api/tickets/spend")
async def spend(request: web.Request) -> web.Response:
    ticket = (await read_json(request, _Ticket)).ticket
    held = _unexpired(request).pop(ticket, None)
    # Or a guest could send another a link, and see the hand of the seat that it then took.
    if held is None or held.address != address_of(request):
        raise Refused("key_expired")
    return json_response({"token": held.token})


def _unexpired(request: web.Request) -> dict[str, _Held]:
    tickets, now = request.app[TICKETS], request.app[SERVICE].context.now()
    for ticket in [ticket for ticket, held in tickets.items() if held.until < now]:
        del tickets[ticket]
    return tickets
