"""A room at one instant, with the part of its view that every screen shares."""

import msgspec

from parlour.room.protocol.patches import changes
from parlour.room.state import Room
from parlour.room.views.build import Presence, common_view
from parlour.room.views.types import CommonView


class Scene:
    __slots__ = ("_changes", "_since", "common", "link", "presence", "room", "step")

    def __init__(self, room: Room, presence: Presence, link: str) -> None:
        self.room, self.presence, self.link = room, presence, link
        self.step = room.sitting.step if room.sitting else None
        self.common = common_view(room, self.step, presence, link)
        self._since: CommonView | None = self.common
        self._changes: msgspec.Raw | None = None

    def changes_since(self, shown: CommonView | None) -> msgspec.Raw | None:
        """Worked out and encoded once, for all the screens that are up to date."""
        if shown is not self._since:
            found = changes(shown, self.common)
            self._since = shown
            self._changes = msgspec.Raw(msgspec.json.encode(found)) if found else None
        return self._changes
