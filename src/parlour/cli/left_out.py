"""What this system has no build of, as the markers in Parlour's own requirements say."""

from collections.abc import Mapping
from contextlib import suppress
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from packaging.requirements import Requirement

_NO_MODEL = "answers are matched by their words alone"
_WITHOUT = {
    "onnxruntime": _NO_MODEL,
    "tokenizers": _NO_MODEL,
    "uharfbuzz": "printed cards cannot hold Arabic or Hebrew",
}


def left_out(system: Mapping[str, str] | None = None) -> list[str]:
    """The packages that a table would miss. `system` overrides this one's markers."""
    try:
        requirements = list(map(Requirement, metadata.requires("parlour") or ()))
    except metadata.PackageNotFoundError:
        return []
    everything = {**(system or {}), "extra": "all"}
    had = {it.name for it in requirements if not it.marker or it.marker.evaluate(everything)}
    return [name for name in _WITHOUT if name not in had]


def model_is_left_out() -> bool:
    return any(_WITHOUT[name] == _NO_MODEL for name in left_out())


def say_once(folder: Path) -> None:
    """The host can do nothing about it, so a note in the data folder keeps later starts quiet."""
    notes = {name: folder / f"without-{name}" for name in left_out() if not find_spec(name)}
    for name, note in notes.items():
        if not note.exists():
            print(f"There is no {name} for this system and Python, so {_WITHOUT[name]}.")
            with suppress(OSError):
                note.touch()
