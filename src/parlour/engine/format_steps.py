"""Stored JSON carries its format, and an older one is brought up to date a step at a time."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

Json = dict[str, Any]
Upgrade = Callable[[Json], Json]
"""Takes what was stored to the next format. A released one is never edited."""


DAMAGE = (msgspec.MsgspecError, ValueError, LookupError, TypeError, AttributeError)
"""What decoding, or a step, can raise on bytes that are not what their format says."""


class CannotOpen(Exception):
    """Stored bytes that are damaged or from a later release. They must be left as they are."""


class NewerFormat(CannotOpen):
    pass


class _Stamp(msgspec.Struct):
    format: int


def as_it_is(stored: Json) -> Json:
    return stored


def format_after(upgrades: Sequence[object]) -> int:
    """The first upgrade leads from format 1 to format 2."""
    return len(upgrades) + 1


def upgraded(body: bytes, upgrades: Sequence[Upgrade]) -> bytes:
    """The same data in the current format. What is stored changes only when it is next saved."""
    found, current = msgspec.json.decode(body, type=_Stamp).format, format_after(upgrades)
    if found == current:
        return body
    if found not in range(1, current):
        raise NewerFormat if found > current else CannotOpen
    stored: Json = msgspec.json.decode(body)
    for upgrade in upgrades[found - 1 :]:
        stored = upgrade(stored)
    return msgspec.json.encode(stored | {"format": current})
