"""The difference between two views, so that only what changed is sent."""

from collections.abc import Iterable
from itertools import chain, count, repeat
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

Changes = dict[Any, Any] | tuple[Any] | tuple[()]
"""The changes within each of a value's parts, or a new value, or nothing if the value has gone."""

_MISSING = object()


def changes(old: object, new: object) -> Changes:
    """What turns the JSON of `old` into the JSON of `new`."""
    return {} if old is new or old == new else _differences(old, new)


def patched(view: Any, changes: Any) -> Any:
    """Apply decoded changes to a decoded view, in place where it can."""
    if isinstance(changes, list):
        return changes[0]
    for key, within in changes.items():
        if isinstance(view, list):
            at = int(key)
            view[at : at + 1] = [patched(view[at] if at < len(view) else None, within)]
        elif within:
            view[key] = patched(view.get(key), within)
        else:
            del view[key]
    return view


def _differences(old: object, new: object) -> Changes:
    found: dict[Any, Changes] = {}
    any_kept = False
    for key, before, after in _parts(old, new):
        if before is after or before == after:
            any_kept = True
        elif after is _MISSING:
            found[key] = ()
        else:
            found[key] = within = _differences(before, after)
            any_kept = any_kept or isinstance(within, dict)
    return found if any_kept and found else (new,)


def _parts(old: Any, new: Any) -> Iterable[tuple[Any, object, object]]:
    """Corresponding parts of the two, or none if `new` must be sent whole."""
    if isinstance(new, tuple):
        extends = isinstance(old, tuple) and len(old) <= len(new)
        return zip(count(), chain(old, repeat(_MISSING)), new) if extends else ()
    if _shows_every_field(new) and _shows_every_field(old):
        if type(old) is type(new):
            return zip(new.__struct_encode_fields__, astuple(old), astuple(new), strict=True)
        # One phase often hands its largest part on to the next.
        old, new = _fields(old), _fields(new)
    if isinstance(old, dict) and isinstance(new, dict):
        return [(key, old.get(key, _MISSING), new.get(key, _MISSING)) for key in new | old]
    return ()


def _shows_every_field(value: object) -> bool:
    """The browser has no way into a field that was left out."""
    if not isinstance(value, Struct):
        return False
    config = value.__struct_config__
    return not (config.omit_defaults or config.array_like)


def _fields(value: Any) -> dict[str, object]:
    config = value.__struct_config__
    tag = {config.tag_field: config.tag} if config.tag_field else {}
    return tag | dict(zip(value.__struct_encode_fields__, astuple(value), strict=True))
