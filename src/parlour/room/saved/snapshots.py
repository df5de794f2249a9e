"""Encoding a room after every action, when most of its game has not changed."""

from typing import Any

from msgspec import Raw
from msgspec.structs import astuple, replace

from parlour.room.saved.encoding import encode
from parlour.room.state import Room


class Snapshots:
    """One room's. Each gives the whole room, for `decode_room` to read."""

    def __init__(self) -> None:
        self._state: Any = None
        self._encoded: dict[str, Raw] = {}

    def take(self, room: Room) -> bytes:
        sitting = room.sitting
        state = sitting.state if sitting else None
        if type(state) is not type(self._state):
            self._encoded = {}
        for name, part in _parts_unlike(self._state, state).items():
            self._encoded[name] = Raw(encode(part))
        self._state = state
        if sitting is None:
            return encode(room)
        earlier = sitting.earlier
        earlier = earlier and replace(earlier, state=_parts_unlike(state, earlier.state))
        return encode(replace(room, sitting=replace(sitting, state=self._encoded, earlier=earlier)))


def _parts_unlike(known: Any, state: Any) -> dict[str, Any]:
    """The fields in which a game's state differs from a known one."""
    if state is None:
        return {}
    names, parts = state.__struct_encode_fields__, astuple(state)
    if type(known) is not type(state):
        return dict(zip(names, parts, strict=True))
    pairs = zip(names, parts, astuple(known), strict=True)
    return {name: part for name, part, other in pairs if part is not other and part != other}
