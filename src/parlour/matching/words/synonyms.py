"""Everyday ways to say one thing, from the two dictionaries in `data/`."""

from collections import defaultdict
from collections.abc import Set
from functools import cache
from itertools import chain

from parlour.matching.plain_text import squash, tokens
from parlour.matching.words.base_forms import base, split_light_verb, without_fillers
from parlour.matching.words.lexicon import Words, data_lines

LONGEST_WORDING = 4


def with_synonyms(written: list[str]) -> Words:
    """The base forms of the words that matter, with the first of its row for each synonym."""
    words = without_fillers(written)
    bases = tuple(map(base, words))
    for whole in map(squash, (written, words, bases)):
        if whole in _table():
            return _table()[whole]
    terms: list[str] = []
    while words:
        lengths = range(min(len(words), LONGEST_WORDING), 1, -1)
        length = next((n for n in lengths if " ".join(bases[:n]) in _table()), 1)
        found = _table().get(" ".join(words[:length])) or _table().get(" ".join(bases[:length]))
        terms += found or bases[:1]
        words, bases = words[length:], bases[length:]
    return tuple(terms)


def terms_of(written: list[str]) -> Words:
    """A dictionary's entry, as a phrase that says it would read."""
    return split_light_verb(with_synonyms(written))[1]


def are_equivalent(ours: Words, theirs: Words) -> bool:
    return not equivalent_rows(ours).isdisjoint(equivalent_rows(theirs))


def equivalent_rows(terms: Words) -> Set[int]:
    """Their rows of `equivalents.txt`, where a word with several meanings has several."""
    return _equivalents().get(terms, frozenset())


@cache
def rows(dictionary: str = "synonyms") -> list[list[list[str]]]:
    return [list(map(tokens, line.split("="))) for line in data_lines(dictionary)]


@cache
def listed_words() -> frozenset[str]:
    """No typos, though the lexicon may lack them: an influencer is not influenza."""
    return frozenset(chain.from_iterable(chain(*rows(), *rows("equivalents"))))


@cache
def _equivalents() -> dict[Words, set[int]]:
    numbers = defaultdict(set)
    for number, row in enumerate(rows("equivalents")):
        for written in row:
            numbers[terms_of(written)].add(number)
    return numbers


@cache
def _table() -> dict[str, Words]:
    return {key: _bases(row[0]) for row in rows() for written in row for key in _keys(written)}


def _keys(written: list[str]) -> list[str]:
    # A lone word is listed as it stands, because "hammered" is drunk and a hammer is not.
    bases = _bases(written)
    return [squash(written), *([squash(bases), " ".join(bases)] if len(bases) > 1 else [])]


def _bases(written: list[str]) -> Words:
    return tuple(map(base, without_fillers(written)))
