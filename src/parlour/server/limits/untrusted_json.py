"""JSON from outside, within limits."""

import re
from functools import reduce
from typing import TypeVar

import msgspec

from parlour.engine import Refused

Decoded = TypeVar("Decoded")

DEEPEST_NESTING = 16

_NOT_A_BRACKET = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++', re.DOTALL)
_SHALLOW = re.compile(
    reduce(lambda inner, _: rb"(?:[\[{]%b(?:[\]}]|\Z))*+" % inner, range(DEEPEST_NESTING), b"")
)


def decode(data: bytes, decoder: msgspec.json.Decoder[Decoded]) -> Decoded:
    if data.count(b"[") + data.count(b"{") > DEEPEST_NESTING and _too_deep(data):
        raise Refused("too_deep", limit=DEEPEST_NESTING)
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refused("bad_message", reason=str(error)[:200]) from None


def _too_deep(data: bytes) -> bool:
    brackets = _NOT_A_BRACKET.sub(b"", data)
    shallow = _SHALLOW.match(brackets)
    return brackets.startswith((b"[", b"{"), shallow.end() if shallow else 0)
