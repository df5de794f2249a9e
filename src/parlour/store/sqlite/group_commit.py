"""One thread that owns the SQLite connection, and commits waiting writes together."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, TypeVar

from parlour.engine import Refused

Result = TypeVar("Result")

_REFUSALS = {sqlite3.SQLITE_FULL: "disk_full", sqlite3.SQLITE_BUSY: "store_busy"}


@dataclass(slots=True)
class _Call:
    work: Callable[[sqlite3.Connection], Any]
    writes: bool
    future: asyncio.Future[Any]
    one_statement: bool
    """So, on its own, it needs no transaction around it."""


class GroupCommit:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.failing = False
        """Whether the last writes were refused."""
        self._connection = connection
        self._loop = asyncio.get_running_loop()
        self._calls: SimpleQueue[_Call | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="sqlite", daemon=True)
        self._thread.start()

    def read(self, work: Callable[[sqlite3.Connection], Result]) -> asyncio.Future[Result]:
        return self._submit(work, writes=False, one_statement=False)

    def write(
        self, work: Callable[[sqlite3.Connection], Result], *, one_statement: bool = False
    ) -> asyncio.Future[Result]:
        return self._submit(work, writes=True, one_statement=one_statement)

    async def close(self) -> None:
        self._calls.put(None)
        await asyncio.to_thread(self._thread.join)

    def _submit(
        self, work: Callable[[sqlite3.Connection], Result], *, writes: bool, one_statement: bool
    ) -> asyncio.Future[Result]:
        call = _Call(work, writes, self._loop.create_future(), one_statement)
        self._calls.put(call)
        return call.future

    def _serve(self) -> None:
        closing = False
        while not closing:
            waiting = [self._calls.get()]
            waiting += (self._calls.get() for _ in range(self._calls.qsize()))
            closing = None in waiting
            calls = [call for call in waiting if call]
            # Reads need no lock, so phones can reconnect while writes are being refused.
            for call in calls:
                if not call.writes:
                    self._run([call], "BEGIN")
            if writes := [call for call in calls if call.writes]:
                self._run(writes, "BEGIN IMMEDIATE")
        self._connection.close()

    def _run(self, calls: list[_Call], begin: str) -> None:
        try:
            with self._connection as connection:
                if len(calls) > 1 or not calls[0].one_statement:
                    connection.execute(begin)
                outcomes = [call.work(connection) for call in calls]
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            outcomes = [Refused(_REFUSALS.get(code, "store_failed")) for _ in calls]
        except Exception as error:
            outcomes = [error for _ in calls]
        if calls[0].writes:
            self.failing = isinstance(outcomes[0], Refused)
        self._loop.call_soon_threadsafe(_settle, calls, outcomes)


def _settle(calls: list[_Call], outcomes: list[Any]) -> None:
    for call, outcome in zip(calls, outcomes, strict=True):
        if call.future.cancelled():
            continue
        if isinstance(outcome, Exception):
            call.future.set_exception(outcome)
        else:
            call.future.set_result(outcome)
