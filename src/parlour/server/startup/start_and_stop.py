"""A server from start to clean stop."""

import asyncio
import signal
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from aiohttp import web

from parlour.server.app import make_app
from parlour.server.config import Config
from parlour.server.startup.accepting import accept_forever
from parlour.service import Context, Service

_SECONDS_FOR_HEADERS = 20


@asynccontextmanager
async def serving(
    listener: socket.socket, context: Context, config: Config
) -> AsyncIterator[Service]:
    """Serve until the block ends, then hang up, finish the saves under way and close the store."""
    _allow_many_sockets()
    async with AsyncExitStack() as stack:
        stack.push_async_callback(context.store.close)
        service = Service(context)
        await service.start()
        stack.push_async_callback(service.stop)
        runner = web.AppRunner(
            make_app(service, config),
            access_log=None,
            shutdown_timeout=2,
            keepalive_timeout=_SECONDS_FOR_HEADERS,
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        if sys.platform == "win32" and runner.server:
            stack.callback(context.background.start(accept_forever(listener, runner.server)).cancel)
        else:
            await web.SockSite(runner, listener, backlog=1024).start()
        yield service


def stop_signal() -> asyncio.Event:
    """Set by Ctrl-C or a service manager. On Windows, Ctrl-C cancels the main task instead."""
    stop = asyncio.Event()
    with suppress(NotImplementedError):
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
