"""Runs rooms: the commit loop, clocks, bots, slow jobs and fan-out."""

from parlour.service.context import Context
from parlour.service.live_room import LiveRoom
from parlour.service.service import Service
from parlour.service.viewer import Viewer

__all__ = ["Context", "LiveRoom", "Service", "Viewer"]
