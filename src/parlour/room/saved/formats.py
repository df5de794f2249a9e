"""Rooms and finished games as they are stored.

A change to any stored type, a game's included, needs a new `FORMAT` and an upgrade step here,
unless it only adds a field with a default.
"""

from typing import Any

import msgspec
from msgspec.structs import replace

from parlour.games import GAMES
from parlour.room.saved.finished_game import GameRecord
from parlour.room.state import Room, Sitting

FORMAT = 1

encode = msgspec.json.Encoder().encode


class Unreadable(Exception):
    """Stored bytes that are damaged or from a later release. They must be left as they are."""


class NewerFormat(Unreadable):
    pass


class _Stamp(msgspec.Struct):
    format: int


def decode_room(body: bytes) -> Room:
    try:
        _check_format(body)
        room = msgspec.json.decode(body, type=Room)
        return replace(
            room,
            settings={g: _typed(v, GAMES[g].settings_type) for g, v in room.settings.items()},
            memories={g: _typed(v, GAMES[g].memory_type) for g, v in room.memories.items()},
            sitting=room.sitting and _typed_sitting(room.sitting),
        )
    except (msgspec.DecodeError, UnicodeDecodeError, KeyError, TypeError) as error:
        raise Unreadable from error


def decode_record(body: bytes) -> GameRecord:
    try:
        _check_format(body)
        return msgspec.json.decode(body, type=GameRecord)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Unreadable from error


def _check_format(body: bytes) -> None:
    if msgspec.json.decode(body, type=_Stamp).format > FORMAT:
        raise NewerFormat


def _typed_sitting(sitting: Sitting) -> Sitting:
    kind, earlier = sitting.rules.state_type, sitting.earlier
    # An earlier state leaves out the fields that it shares with the present one.
    earlier = earlier and replace(earlier, state=_typed(sitting.state | earlier.state, kind))
    return replace(sitting, state=_typed(sitting.state, kind), earlier=earlier)


def _typed(plain: object, kind: type[Any]) -> Any:
    # A room does not know its games' types, so their parts are read in a second pass.
    return msgspec.convert(plain, kind, str_keys=True)
