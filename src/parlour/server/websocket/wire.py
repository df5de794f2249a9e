"""One WebSocket, as a room uses it."""

import asyncio
from contextlib import suppress
from struct import pack

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from parlour.engine import Refused
from parlour.room.protocol.messages import Goodbye, ServerMessage

LARGEST_MESSAGE = 16 * 1024

_HEARTBEAT_SECONDS = 20
_WHOLE_TEXT = 0x81

_encode = msgspec.json.Encoder().encode


class SocketWire:
    """A `Wire`."""

    def __init__(self, request: web.Request) -> None:
        self._request, self._connection = request, request.protocol
        # A message a little over the limit gets a refusal. One far over it closes the socket.
        self.socket = web.WebSocketResponse(
            timeout=1,
            heartbeat=_HEARTBEAT_SECONDS,
            compress=False,
            max_msg_size=LARGEST_MESSAGE * 4,
        )

    async def receive(self) -> bytes | None:
        frame = await self.socket.receive()
        if frame.type is WSMsgType.TEXT:
            return str(frame.data).encode()
        return bytes(frame.data) if frame.type is WSMsgType.BINARY else None

    def send(self, message: ServerMessage) -> None:
        # aiohttp's own sending must be awaited, which would cost a task a screen on every action.
        transport = self._connection.transport
        if transport and not transport.is_closing() and not self.socket.closed:
            transport.write(text_frame(_encode(message)))

    @property
    def congested(self) -> bool:
        return self._connection.writing_paused and self._connection.connected

    async def drained(self) -> None:
        with suppress(ConnectionError):
            await self._request.writer.drain()

    async def hang_up(self, reason: Refused | None) -> None:
        if reason:
            self.send(Goodbye(reason.code, reason.details))
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                await self.socket.close(code=WSCloseCode.GOING_AWAY)


def text_frame(payload: bytes) -> bytes:
    """As a server sends it: RFC 6455, section 5.2."""
    size = len(payload)
    if size < 126:
        return pack("!BB", _WHOLE_TEXT, size) + payload
    if size < 2**16:
        return pack("!BBH", _WHOLE_TEXT, 126, size) + payload
    return pack("!BBQ", _WHOLE_TEXT, 127, size) + payload
