"""Games' slow jobs, off the event loop."""

import asyncio
from collections.abc import Hashable
from functools import partial

from parlour.editions.slow_job import Job, Outcome, SlowJob
from parlour.engine import Refused
from parlour.service.background_tasks import log, log_fault
from parlour.service.work.threads import SharedThread


class JobRunner:
    """A job that fails, or is itself too slow, is answered by its fallback. Waiting never is."""

    def __init__(self, patience: float = 5.0) -> None:
        self._patience = patience
        self._tables, self._audiences = SharedThread("slow jobs"), SharedThread("large jobs")

    async def run(self, kind: SlowJob[Job, Outcome], job: Job, owner: Hashable = None) -> Outcome:
        thread = self._audiences if kind.is_large(job) else self._tables
        try:
            return await thread.run(owner, partial(kind.best, job), self._patience)
        except TimeoutError:
            log.warning("%s took too long, so it was done the plain way.", type(job).__name__)
        except Refused:
            raise
        except Exception as error:
            log_fault(error)
        return await asyncio.to_thread(kind.fallback, job)

    def close(self) -> None:
        self._tables.close()
        self._audiences.close()
