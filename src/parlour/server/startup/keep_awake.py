"""Keeping the computer from sleeping in the middle of a game."""

import asyncio
import logging
import threading

from parlour.service import Service

_SECONDS_BETWEEN_LOOKS = 5


async def keep_awake(service: Service) -> None:
    while True:
        await _until_playing(service, True)
        over = threading.Event()
        # Windows ties the request to the thread that made it.
        threading.Thread(target=_stay_awake, args=(over,), name="awake", daemon=True).start()
        try:
            await _until_playing(service, False)
        finally:
            over.set()


async def _until_playing(service: Service, wanted: bool) -> None:
    while True:
        if _playing(service) == wanted:
            return
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)


def _playing(service: Service) -> bool:
    return any(len(live.viewers) and live.room.under_way for live in service.rooms.values())


def _stay_awake(until: threading.Event) -> None:
    from wakepy import keep

    logging.getLogger("wakepy").setLevel(logging.CRITICAL)
    with keep.running(on_fail="pass"):
        until.wait()
