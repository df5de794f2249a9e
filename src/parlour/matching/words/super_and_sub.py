"""Super and sub responses that neither WordNet nor the model sees: laundry, housework."""

from collections import defaultdict
from collections.abc import Set
from functools import cache

from parlour.matching.plain_text import tokens
from parlour.matching.words.lexicon import Words, data_lines
from parlour.matching.words.synonyms import terms_of


def headings_over(terms: Words) -> Set[Words]:
    return _headings().get(terms, frozenset())


@cache
def _headings() -> dict[Words, Set[Words]]:
    found: dict[Words, set[Words]] = defaultdict(set)
    for line in data_lines("kinds"):
        wordings, kinds = line.split(":")
        heading = {terms_of(tokens(wording)) for wording in wordings.split("=")}
        for kind in kinds.split(","):
            found[terms_of(tokens(kind))] |= heading
    return dict(found)
