"""Prometheus metrics. Every label is a word of ours: none is a room's code or a player's text."""

import time

from aiohttp import web
from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from parlour.engine import Refused
from parlour.room.protocol.messages import Action
from parlour.server.http import ACT, SERVICE, Act
from parlour.service import LiveRoom, Service, Viewer
from parlour.store import Unsure

_TEXT_FORMAT = "text/plain; version=0.0.4; charset=utf-8"
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


def add_metrics(app: web.Application) -> None:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    _add_gauges(app[SERVICE], registry)
    app[ACT] = _measured(app[ACT], registry)

    async def metrics(request: web.Request) -> web.Response:
        return web.Response(body=generate_latest(registry), headers={"Content-Type": _TEXT_FORMAT})

    app.router.add_get("/metrics", metrics)


def _add_gauges(service: Service, registry: CollectorRegistry) -> None:
    rooms = service.rooms.values()
    for name, meaning, read in (
        ("parlour_rooms", "Rooms in this server's memory.", lambda: len(rooms)),
        ("parlour_sockets", "Screens connected.", service.sockets),
        ("parlour_store_up", "1 if the store answered the last pulse.", lambda: service.healthy),
    ):
        Gauge(name, meaning, registry=registry).set_function(read)


def _measured(act: Act, registry: CollectorRegistry) -> Act:
    actions = Counter("parlour_actions", "Actions, by outcome.", ["outcome"], registry=registry)
    seconds = Histogram(
        "parlour_action_seconds", "Time to save an action.", buckets=_SECONDS, registry=registry
    )

    async def measured(live: LiveRoom, viewer: Viewer, action: Action) -> None:
        began, outcome = time.perf_counter(), "server_fault"
        try:
            await act(live, viewer, action)
            outcome = "saved"
            seconds.observe(time.perf_counter() - began)
        except Refused as refusal:
            outcome = "unsure" if isinstance(refusal, Unsure) else refusal.code
            raise
        finally:
            actions.labels(outcome).inc()

    return measured
