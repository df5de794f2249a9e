"""Seconds of pure Python, run in a process of their own.

On a thread they would hold the interpreter's lock, and slow every room's taps. A process can also
be stopped, and gives its memory back.
"""

import asyncio
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from parlour.engine import Refused
from parlour.service.background_tasks import log_fault

Result = TypeVar("Result")

_AT_ONCE = 2
_MOST_ACCEPTED = 6


class WorkerProcesses:
    """Runs a few at a time, and refuses more than it can get to soon."""

    def __init__(self, seconds: float = 120) -> None:
        self._seconds = seconds
        self._turn = asyncio.Semaphore(_AT_ONCE)
        self._accepted = 0

    async def run(self, work: Callable[[], Result], *, light: bool = False) -> Result:
        """Light work is quicker than starting a process. Any other must be picklable."""
        if light:
            return await asyncio.to_thread(work)
        if self._accepted >= _MOST_ACCEPTED:
            raise Refused("decks_busy")
        self._accepted += 1
        try:
            async with self._turn:
                reply = await self._in_a_process(pickle.dumps(work))
        finally:
            self._accepted -= 1
        outcome: Result | Refused = pickle.loads(reply)
        if isinstance(outcome, Refused):
            raise outcome
        return outcome

    async def _in_a_process(self, work: bytes) -> bytes:
        pipe = asyncio.subprocess.PIPE
        # In a session of its own, Ctrl-C reaches only the server, which then stops it.
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", __name__, stdin=pipe, stdout=pipe, start_new_session=True
        )
        reply = b""
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._seconds):
                    reply, _ = await process.communicate(work)
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        if process.returncode or not reply:
            raise Refused("deck_work_stopped")
        return reply


def _run_one() -> None:
    try:
        outcome = pickle.load(sys.stdin.buffer)()
    except Refused as refusal:
        outcome = refusal
    except Exception as error:
        log_fault(error)
        outcome = Refused("server_fault")
    with suppress(BrokenPipeError):
        pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _run_one()
