"""Collecting garbage in small steps, since a collection stops every room.

Python waits for the number of objects to rise. Play replaces objects without adding any, so
thousands of rooms' worth would pile up unexamined, and then be examined in one long pause.
At 1,000 rooms this saves 8% of an action, and pauses of over half a second.
"""

import asyncio
import gc
import sys

_SECONDS_BETWEEN_STEPS = 0.5
_GROWTH_BEFORE_A_FULL_ONE = 1.5
_NEWEST_PYTHON = (3, 14)
"""What `gc.collect(1)` examines is CPython's to change. A later one collects in its own way."""


class Collector:
    def __init__(self) -> None:
        self._blocks = sys.getallocatedblocks()

    def step(self) -> None:
        """Examine what is new, or everything if the heap has grown by half."""
        if sys.getallocatedblocks() < self._blocks * _GROWTH_BEFORE_A_FULL_ONE:
            gc.collect(1)
        else:
            gc.collect()
            self._blocks = sys.getallocatedblocks()


async def collect_garbage() -> None:
    if sys.version_info[:2] > _NEWEST_PYTHON:
        return
    collector = Collector()
    gc.disable()
    try:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_STEPS)
            collector.step()
    finally:
        gc.enable()
