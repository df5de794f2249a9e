"""Matching, off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from parlour import matching
from parlour.engine import Matches, Matching
from parlour.service.background_tasks import log, log_fault


class Matcher:
    """Always answers: by plain text, if the real matcher fails or keeps the table waiting."""

    def __init__(self, patience: float = 5.0) -> None:
        self._patience = patience
        self._thread = ThreadPoolExecutor(1, "matching")

    async def match(self, job: Matching) -> Matches:
        try:
            async with asyncio.timeout(self._patience):
                return await asyncio.wrap_future(self._thread.submit(matching.match, job))
        except TimeoutError:
            log.warning("Matching took too long, so one round was matched by plain text.")
        except Exception as error:
            log_fault(error)
        return matching.match_plainly(job)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
