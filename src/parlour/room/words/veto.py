"""The host's veto: she sees what people typed before any shared screen does."""

import hashlib
from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from parlour.room.state import Room, Sitting

_MOST_MARKS = 1000


@lru_cache(maxsize=4096)
def mark(text: str) -> str:
    return hashlib.blake2s(text.casefold().encode(), digest_size=6).hexdigest()


def unchecked(room: Room, texts: Iterable[str]) -> dict[str, str]:
    """Those that wait for the host, by their marks."""
    if not room.options.veto:
        return {}
    seen = {*room.cleared_words, *room.vetoed_words}
    marked = {mark(text): text for text in texts if text}
    return {key: text for key, text in marked.items() if key not in seen}


def typed_in(room: Room) -> Iterator[str]:
    """What holds the game comes first."""
    if sitting := room.sitting:
        yield from sitting.rules.typed_words.of(sitting.state)
    yield from (player.name for player in room.players if player.device not in (None, room.host))


def holds(room: Room, sitting: Sitting) -> bool:
    if not room.options.veto:
        return False
    words = sitting.rules.typed_words
    return words.hold_the_game(sitting.state) and bool(unchecked(room, words.of(sitting.state)))


def keep_hiding(before: Room, room: Room) -> Room:
    """Words that the game has moved on from can still be quoted, so unchecked ones are vetoed."""
    if not room.options.veto or (sitting := before.sitting) is None:
        return room
    were = unchecked(room, sitting.rules.typed_words.of(sitting.state))
    gone = were.keys() - unchecked(room, typed_in(room))
    return check(room, (), tuple(sorted(gone))) if gone else room


def check(room: Room, show: tuple[str, ...], hide: tuple[str, ...]) -> Room:
    in_use = set(map(mark, typed_in(room)))

    def kept(
        marks: tuple[str, ...], more: tuple[str, ...], less: tuple[str, ...]
    ) -> tuple[str, ...]:
        rest = [each for each in dict.fromkeys((*marks, *more)) if each not in less]
        return tuple(sorted(rest, key=in_use.__contains__)[-_MOST_MARKS:])

    return replace(
        room,
        cleared_words=kept(room.cleared_words, show, hide),
        vetoed_words=kept(room.vetoed_words, hide, tuple(set(show) - set(hide))),
    )
