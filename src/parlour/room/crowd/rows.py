"""A crowd's rows as bytes. They have a format of their own."""

import msgspec

from parlour.engine import Value
from parlour.engine.format_steps import DAMAGE, CannotOpen, Upgrade, format_after, upgraded
from parlour.room.crowd.likeness import Likeness
from parlour.room.crowd.members import Member

UPGRADES: list[Upgrade] = []


class CrowdRow(Value, frozen=True, omit_defaults=True):
    format: int
    member: Member | None = None
    likeness: Likeness | None = None


def encode(value: Member | Likeness) -> bytes:
    if isinstance(value, Member):
        return msgspec.json.encode(CrowdRow(format_after(UPGRADES), member=value))
    return msgspec.json.encode(CrowdRow(format_after(UPGRADES), likeness=value))


def decode(body: bytes) -> Member | Likeness | None:
    """Raises `CannotOpen`."""
    try:
        row = msgspec.json.decode(upgraded(body, UPGRADES), type=CrowdRow)
    except DAMAGE as error:
        raise CannotOpen from error
    return row.member or row.likeness
