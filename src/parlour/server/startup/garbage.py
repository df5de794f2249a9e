"""Collecting garbage in small steps, since a collection stops every room.

Python waits for the number of objects to rise. Play replaces objects without adding any, so
thousands of rooms' worth would pile up unexamined, and then be examined in one long pause.
At 1,000 rooms this saves 8% of an action, and pauses of over half a second.
"""

import asyncio
import ctypes
import gc
import sys
import time

from parlour.service import Service

_SECONDS_BETWEEN_STEPS = 0.5
_STEPS_BETWEEN_TRIMS = 10
_SECONDS_OF_TRIMMING = 15
_GROWTH_BEFORE_A_FULL_ONE = 1.5
_BLOCKS_A_SOCKET = 600
"""About twice what one takes, with its part of a room."""
_NEWEST_PYTHON = (3, 14)
"""What `gc.collect(1)` examines is CPython's to change. A later one collects in its own way."""


class Collector:
    def __init__(self) -> None:
        self._blocks, self._sockets = sys.getallocatedblocks(), 0

    def step(self, sockets: int = 0) -> None:
        """Examine what is new, or everything if the heap has grown more than guests explain."""
        explained = max(0, sockets - self._sockets) * _BLOCKS_A_SOCKET
        if sys.getallocatedblocks() < self._blocks * _GROWTH_BEFORE_A_FULL_ONE + explained:
            gc.collect(1)
        else:
            gc.collect()
            self._blocks, self._sockets = sys.getallocatedblocks(), sockets


async def collect_garbage(service: Service) -> None:
    if sys.version_info[:2] > _NEWEST_PYTHON:
        return
    collector = Collector()
    gc.disable()
    try:
        while True:
            for _ in range(_STEPS_BETWEEN_TRIMS):
                await asyncio.sleep(_SECONDS_BETWEEN_STEPS)
                collector.step(service.sockets())
            # Memory that is given back is slow to get again, so ordinary play keeps its own.
            if time.monotonic() - service.heavy_work_at < _SECONDS_OF_TRIMMING:
                await asyncio.to_thread(_give_memory_back)
    finally:
        gc.enable()


def _give_memory_back() -> None:
    """glibc keeps what large uploads have freed, unless it is asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
