"""Accepting connections on Windows.

There, asyncio's own server closes its listener for good when one phone gives up while connecting.
The selector loop does not, but it stops at 512 sockets and cannot run a subprocess.
"""

import asyncio
import socket
from collections.abc import Callable
from typing import Any

_SECONDS_AFTER_A_FAILURE = 0.05


async def accept_forever(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    loop = asyncio.get_running_loop()
    loop.set_exception_handler(_report_unless_a_lost_connection)
    listener.setblocking(False)
    with listener:
        while True:
            try:
                connection, _ = await loop.sock_accept(listener)
                await loop.connect_accepted_socket(protocol, connection)
            except OSError:
                await asyncio.sleep(_SECONDS_AFTER_A_FAILURE)


def _report_unless_a_lost_connection(
    loop: asyncio.AbstractEventLoop, context: dict[str, Any]
) -> None:
    if not isinstance(context.get("exception"), OSError):
        loop.default_exception_handler(context)
