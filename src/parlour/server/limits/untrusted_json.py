"""JSON from outside, within limits."""

import re
from itertools import accumulate
from typing import TypeVar

import msgspec

from parlour.engine import Refused

Decoded = TypeVar("Decoded")

DEEPEST_NESTING = 16

_NOT_A_BRACKET = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++', re.DOTALL)


def decode(data: bytes, decoder: msgspec.json.Decoder[Decoded]) -> Decoded:
    if data.count(b"[") + data.count(b"{") > DEEPEST_NESTING and _too_deep(data):
        raise Refused("too_deep", limit=DEEPEST_NESTING)
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refused("bad_message", reason=str(error)[:200]) from None


def _too_deep(data: bytes) -> bool:
    depths = accumulate(1 if byte in b"[{" else -1 for byte in _NOT_A_BRACKET.sub(b"", data))
    return any(depth > DEEPEST_NESTING for depth in depths)
