"""Rooms and finished games as bytes: written in this format, and read from any earlier one."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec.structs import replace

from parlour.engine.format_steps import DAMAGE, CannotOpen, format_after, upgraded
from parlour.games import GAMES
from parlour.room.saved.finished_game import GameRecord
from parlour.room.saved.upgrades import UPGRADES, room_upgrades
from parlour.room.state import Room, Sitting

encode = msgspec.json.Encoder().encode


def current_format() -> int:
    return format_after(UPGRADES)


def decode_room(body: bytes) -> Room:
    """Raises `CannotOpen`."""
    with _reading():
        room = msgspec.json.decode(upgraded(body, room_upgrades()), type=Room)
        return replace(
            room,
            settings={g: _typed(v, GAMES[g].settings_type) for g, v in room.settings.items()},
            memories={g: _typed(v, GAMES[g].memory_type) for g, v in room.memories.items()},
            sitting=room.sitting and _typed_sitting(room.sitting),
        )


def decode_record(body: bytes) -> GameRecord:
    """Raises `CannotOpen`."""
    with _reading():
        body = upgraded(body, [step.finished_game for step in UPGRADES])
        return msgspec.json.decode(body, type=GameRecord)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise CannotOpen from error


def _typed_sitting(sitting: Sitting) -> Sitting:
    kind, earlier = sitting.rules.state_type, sitting.earlier
    # An earlier state leaves out the fields that it shares with the present one.
    earlier = earlier and replace(earlier, state=_typed(sitting.state | earlier.state, kind))
    return replace(sitting, state=_typed(sitting.state, kind), earlier=earlier)


def _typed(plain: object, kind: type[Any]) -> Any:
    # A room does not know its games' types, so their parts are read in a second pass.
    return msgspec.convert(plain, kind, str_keys=True)
