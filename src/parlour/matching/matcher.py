"""Grouping: first what is certain, then what the model supports, the closest first."""

from itertools import combinations
from statistics import fmean

from parlour.engine import Matches, Matching
from parlour.matching.groups import Groups, alike
from parlour.matching.near_misses import near_misses
from parlour.matching.pairs import Pairs, Similarities
from parlour.matching.plain_text import plain_groups, texts_of, uncased
from parlour.matching.words.phrases import Phrase, read
from parlour.matching.words.relations import Relation

MOST_COMPARED = 160
"""Twice a full table's texts. Beyond that, a large audience's rarest match only when equal."""
NEEDED_ON_AVERAGE = 0.50
"""Between two groups' members that are no match themselves, so that a chain cannot wander."""


def match_with(job: Matching, similarities: Similarities | None) -> Matches:
    """Everything is done in the order of the texts, so the order of players changes nothing."""
    job = uncased(job)
    groups = plain_groups(job)
    phrases = read(texts_of(job), job.theme)
    _join_equal(groups, phrases)
    commonest = sorted(groups.entries, key=lambda text: (-len(groups.entries[text]), text))
    compared = {text: phrases[text] for text in commonest[:MOST_COMPARED]}
    pairs = Pairs(compared, job.theme, similarities)
    _join_similar(groups, pairs)
    return Matches(groups.positions(), near_misses(groups, pairs))


def _join_equal(groups: Groups, phrases: dict[str, Phrase]) -> None:
    # The closest readings go first, so that "the dog" follows "dog" if the room has parted that
    # from "dogs".
    readings = [
        *alike(phrases, lambda text: phrases[text].as_written),
        *alike(phrases, lambda text: phrases[text].as_words),
        *alike(phrases, lambda text: phrases[text].as_terms),
    ]
    for texts in readings:
        for one, other in combinations(texts, 2):
            if phrases[one].clashes_with(phrases[other]):
                groups.keep_apart(one, other)
    for texts in readings:
        groups.join_all(texts)


def _join_similar(groups: Groups, pairs: Pairs) -> None:
    links = sorted(
        (pair.relation is not Relation.SAME, -pair.similarity, one, other)
        for (one, other), pair in pairs.close.items()
        if pair.is_match
    )
    for is_doubtful, _, one, other in links:
        ours, theirs = groups.of(one), groups.of(other)
        if ours == theirs:
            continue
        is_loose = pairs.close[one, other].may_be_two_things
        if is_loose and groups.players(ours) & groups.players(theirs):
            continue  # whoever wrote both meant two things
        across = list(pairs.across(ours, theirs))
        doubts = [pair.similarity for pair in across if not pair.is_match]
        if is_doubtful and doubts and fmean(doubts) < NEEDED_ON_AVERAGE:
            continue
        if not any(pair.is_ruled_out for pair in across):
            groups.join(ours, theirs)
