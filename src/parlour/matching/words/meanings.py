"""Questions about what words mean, answered from the lexicon."""

from functools import lru_cache

from rapidfuzz.distance import OSA, Postfix, Prefix

from parlour.matching.words import word_classes
from parlour.matching.words.lexicon import Words, ancestors, is_known, look_up

KIND_STEPS = 4
"""How far above a word to look for what it is a kind of."""
SIBLING_STEPS = 2
SHORTEST_PART = 3
SHARED_STEM = 5


def is_noun(term: str) -> bool:
    return not is_verb(term) and not is_adjective(term)


def is_verb(term: str) -> bool:
    return _main_sense(term).startswith("v")


def is_adjective(term: str) -> bool:
    """Adverbs count."""
    return _main_sense(term).startswith(("a", "r"))


def may_be_name(term: str) -> bool:
    return look_up(term).is_name or not is_known(term)


def mean_the_same(one: str, other: str) -> bool:
    """The main meaning of one is the main meaning of the other."""
    return _main_sense(one) == _main_sense(other) != ""


def are_synonyms(one: str, other: str) -> bool:
    """The main meaning of one is a meaning of the other."""
    return _main_sense(one) in look_up(other).senses or _main_sense(other) in look_up(one).senses


def is_derived(adjective: str, word: str) -> bool:
    """A quality named after a thing or a deed: "respectful", "sunburnt"."""
    stem = word[: max(len(word) - 1, SHORTEST_PART)]
    is_built_on = adjective.startswith(stem) and not adjective.endswith(("less", "free", "proof"))
    return is_built_on and is_adjective(adjective) and not is_adjective(word)


def beyond(terms: Words, others: Words) -> Words:
    """The terms that have no counterpart among the others: "honest" has one in "honesty"."""
    theirs, related = set(others), kin(others)
    return tuple(t for t in terms if t not in related and theirs.isdisjoint(kin((t,))))


@lru_cache(maxsize=2048)
def kin(terms: Words) -> frozenset[str]:
    """The terms, and the same ideas in other parts of speech."""
    inflecting = (term for term in terms if term not in word_classes.UNINFLECTED)
    family = frozenset().union(*(look_up(term).family for term in inflecting))
    return (family - word_classes.UNINFLECTED).union(terms)


def hold_opposites(ours: Words, theirs: Words) -> bool:
    return not (_opposites(ours).isdisjoint(theirs) and _opposites(theirs).isdisjoint(ours))


def hold_siblings(ours: Words, theirs: Words) -> bool:
    return not _lineage(ours, SIBLING_STEPS).isdisjoint(_lineage(theirs, SIBLING_STEPS))


def is_kind_of(term: str, broader: str) -> bool:
    return not broader_senses(term).isdisjoint(look_up(broader).senses)


def broader_senses(term: str) -> frozenset[str]:
    return _lineage((term,), KIND_STEPS)


def look_alike(one: str, other: str) -> bool:
    """Spelling that fools a model: hotel and motel, art and artist, cake and pancake."""
    start, end = Prefix.similarity(one, other), Postfix.similarity(one, other)
    if start >= min(len(one), len(other), SHARED_STEM) or OSA.distance(one, other) <= 1:
        return True
    splits = [(one[:n], one[n:], other[n:]) for n in range(SHORTEST_PART, start + 1)]
    splits += [(one[-n:], one[:-n], other[:-n]) for n in range(SHORTEST_PART, end + 1)]
    return any(all(map(_is_part, parts)) for parts in splits)


def _is_part(text: str) -> bool:
    return text in {"", *word_classes.PARTICLES} or (
        len(text) >= SHORTEST_PART and not may_be_name(text)
    )


@lru_cache(maxsize=2048)
def _main_sense(term: str) -> str:
    return next(iter(look_up(term).senses), "")


@lru_cache(maxsize=2048)
def _opposites(terms: Words) -> frozenset[str]:
    return frozenset().union(*(look_up(term).opposites for term in terms))


@lru_cache(maxsize=2048)
def _lineage(terms: Words, steps: int) -> frozenset[str]:
    senses = (sense for term in terms for sense in look_up(term).senses)
    return frozenset().union(*(ancestors(sense, steps) for sense in senses))
