"""Games' slow jobs, off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from parlour.editions.slow_job import Job, Outcome, SlowJob
from parlour.service.background_tasks import log, log_fault


class JobRunner:
    """A job that fails, or keeps the table waiting, is answered by its fallback."""

    def __init__(self, patience: float = 5.0) -> None:
        self._patience = patience
        self._thread = ThreadPoolExecutor(1, "slow jobs")

    async def run(self, kind: SlowJob[Job, Outcome], job: Job) -> Outcome:
        try:
            async with asyncio.timeout(self._patience):
                return await asyncio.wrap_future(self._thread.submit(kind.best, job))
        except TimeoutError:
            log.warning("%s took too long, so it was done the plain way.", type(job).__name__)
        except Exception as error:
            log_fault(error)
        return kind.fallback(job)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
