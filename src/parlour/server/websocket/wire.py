"""One WebSocket, as a room uses it."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from parlour.engine import Refused
from parlour.room.protocol.messages import Goodbye, ServerMessage

LARGEST_MESSAGE = 16 * 1024
_HEARTBEAT_SECONDS = 20
_MOST_UNSENT = 8

_encode = msgspec.json.Encoder().encode


class SocketWire:
    """A `Wire`."""

    def __init__(self) -> None:
        # A message a little over the limit gets a refusal. One far over it closes the socket.
        self.socket = web.WebSocketResponse(
            timeout=1,
            heartbeat=_HEARTBEAT_SECONDS,
            compress=False,
            max_msg_size=LARGEST_MESSAGE * 4,
            writer_limit=0,  # Wait as soon as the other end falls behind, not 64 kB later.
        )
        self._unsent: list[bytes] = []
        self._sending: asyncio.Task[None] | None = None
        self._hanging_up = False

    async def receive(self) -> bytes | None:
        frame = await self.socket.receive()
        if frame.type is WSMsgType.TEXT:
            return str(frame.data).encode()
        return bytes(frame.data) if frame.type is WSMsgType.BINARY else None

    def send(self, message: ServerMessage) -> None:
        if not (self.socket.closed or self._hanging_up):
            self._unsent.append(_encode(message))
            self._sending = self._sending or asyncio.create_task(self._send_all())

    @property
    def congested(self) -> bool:
        return len(self._unsent) >= _MOST_UNSENT

    async def drained(self) -> None:
        if self._sending:
            await asyncio.wait([self._sending])

    async def hang_up(self, reason: Refused | None) -> None:
        if reason:
            self.send(Goodbye(reason.code, reason.details))
        self._hanging_up = True
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                await self.drained()
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                await self.socket.close(code=WSCloseCode.GOING_AWAY)

    async def _send_all(self) -> None:
        try:
            with suppress(ConnectionError):
                while self._unsent:
                    await self.socket.send_frame(self._unsent.pop(0), WSMsgType.TEXT)
        finally:
            self._unsent, self._sending = [], None
