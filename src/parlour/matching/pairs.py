"""What the words and the model say about each two responses."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, product
from math import inf
from statistics import fmean
from typing import NamedTuple

from parlour.matching.words.phrases import Phrase, read
from parlour.matching.words.prefilter import Clues
from parlour.matching.words.relations import Relation, relate
from parlour.matching.words.super_and_sub import headings_over

Similarities = Callable[[str, Sequence[str]], list[list[float]]]
"""From a theme and some texts, how alike each two of them are."""

NEEDED = {
    Relation.SAME: -inf,
    Relation.EQUIVALENT: -inf,
    Relation.SYNONYM: 0.50,
    Relation.ELABORATION: 0.50,
    Relation.UNKNOWN: 0.68,
    Relation.KIND: 0.70,
    Relation.FULL_NAME: 0.80,
    Relation.PARAPHRASE: 0.82,
    Relation.NARROWER: 0.70,
    Relation.DISTINCT: inf,
    Relation.OPPOSED: inf,
}
"""The similarity that makes a match. The less the words say, the more the model must."""
POSSIBLE = 0.10
"""Below this closeness, a response is not even offered."""
_LOOSE = (Relation.EQUIVALENT, Relation.ELABORATION, Relation.KIND, Relation.NARROWER)


class Pair(NamedTuple):
    relation: Relation
    similarity: float
    """0 without the model."""
    shares_words: bool
    is_listed_kind: bool

    @property
    def is_match(self) -> bool:
        return self.similarity >= NEEDED[self.relation]

    @property
    def is_ruled_out(self) -> bool:
        return NEEDED[self.relation] == inf

    @property
    def may_be_two_things(self) -> bool:
        """One is narrower than the other, or has another meaning."""
        return self.relation in _LOOSE


class Pairs:
    """Every two texts. Most have nothing to do with each other, and are related only if asked."""

    def __init__(
        self, phrases: dict[str, Phrase], theme: str, similarities: Similarities | None
    ) -> None:
        self._phrases = phrases
        self._theme = read([theme], "")[theme].terms
        self._places = {text: place for place, text in enumerate(sorted(phrases))}
        gists = [phrases[text].gist for text in self._places]
        self._table = similarities(theme, gists) if similarities and len(gists) > 1 else None
        clues = {text: Clues.to(phrase) for text, phrase in phrases.items()}
        self.close = {
            (one, other): self._compare(one, other)
            for one, other in combinations(self._places, 2)
            if clues[one].meet(clues[other]) or self._similarity(one, other) >= POSSIBLE
        }
        """Those that could be a match or a near miss."""

    def across(self, ours: Iterable[str], theirs: Iterable[str]) -> Iterator[Pair]:
        for texts in product(ours, theirs):
            one, other = sorted(texts)
            if one in self._phrases and other in self._phrases:
                yield self.close.get((one, other)) or self._compare(one, other)

    def popularity(self, text: str) -> float:
        """Its mean similarity to the rest."""
        if self._table is None:
            return 0
        return fmean(self._similarity(text, other) for other in self._places if other != text)

    def _similarity(self, one: str, other: str) -> float:
        return self._table[self._places[one]][self._places[other]] if self._table else 0

    def _compare(self, text: str, other_text: str) -> Pair:
        one, other = self._phrases[text], self._phrases[other_text]
        return Pair(
            relate(one, other, self._theme),
            self._similarity(text, other_text),
            bool(set(one.terms).intersection(other.terms).difference(self._theme)),
            one.terms in headings_over(other.terms) or other.terms in headings_over(one.terms),
        )
