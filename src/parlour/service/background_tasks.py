"""Work that nobody is waiting for."""

import asyncio
import logging
import traceback
from collections.abc import Coroutine
from typing import Any

from parlour.engine import Refused

log = logging.getLogger("parlour")


def log_fault(error: BaseException) -> None:
    """Log where a fault happened, but not its message, which could quote a player."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("Unexpected %s\n%s", type(error).__name__, frames.rstrip())


class Background:
    def __init__(self) -> None:
        self.tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    async def stop(self) -> None:
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self.tasks.remove(task)
        match None if task.cancelled() else task.exception():
            case Refused(code=code):
                log.warning("Will try again: %s", code)
            case BaseException() as error:
                log_fault(error)
