"""What WordNet and SCOWL know about a word. `scripts/build_lexicon.py` writes the file."""

import gzip
import re
from bisect import bisect_right
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

Words = tuple[str, ...]
DATA = files("parlour.matching") / "data"


class Entry(NamedTuple):
    """A word, or a compound such as "hot dog"."""

    base: str
    """Without inflection, in American spelling."""
    is_name: bool = False
    senses: Words = ()
    """The commonest first. Each starts with its part of speech: n, v, a or r."""
    family: Words = ()
    """The same idea in other parts of speech."""
    opposites: Words = ()


@lru_cache(maxsize=4096)
def is_known(term: str) -> bool:
    return _fields(term) is not None


@lru_cache(maxsize=4096)
def look_up(term: str) -> Entry:
    """A term's entry, which is bare if the term is unknown."""
    base, name, *lists = [*(_fields(term) or ()), "", "", "", "", ""][:5]
    return Entry(base or term, bool(name), *map(_split, lists))


@lru_cache(maxsize=4096)
def ancestors(sense: str, steps: int) -> frozenset[str]:
    """What a sense is a kind of, up to so many steps away."""
    fields = _fields(f"#{sense}")
    if not fields or not steps:
        return frozenset()
    parents = _split(fields[0])
    return frozenset(parents).union(*(ancestors(parent, steps - 1) for parent in parents))


def data_lines(name: str) -> list[str]:
    """The rows of one of our own dictionaries."""
    lines = (DATA / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line[:1] not in ("", "#")]


def _fields(term: str) -> list[str] | None:
    pages = _pages()
    page = pages[bisect_right(pages, f"\n{term}\x1f") - 1]
    for ending in "\t\n":
        if (start := page.find(f"\n{term}{ending}")) >= 0:
            return page[start + 1 : page.index("\n", start + 1)].split("\t")[1:]
    return None


def _split(field: str) -> Words:
    return tuple(field.split(",")) if field else ()


@cache
def _pages() -> list[str]:
    """The sorted lines, a few dozen at a time: far smaller and sooner ready than a dictionary."""
    text = gzip.decompress((DATA / "lexicon.tsv.gz").read_bytes()).decode()
    return [f"\n{page}\n" for page in re.findall(r"(?:.+\n?){1,64}", text)]
