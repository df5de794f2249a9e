"""Near misses: the other responses that an entry may belong with."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from parlour.engine import NearMiss, Position
from parlour.matching.groups import Group, Groups
from parlour.matching.pairs import POSSIBLE, Pair, Pairs
from parlour.matching.words.relations import Relation

MOST_OFFERED = 3
LIKELY = 0.55
"""From this closeness, it is worth asking the entry's owner."""
LIKELY_IF_CLOSEST = 0.46
WORDS_BONUS = 0.05
POPULARITY_PENALTY = 0.5
"""Some words ("food", "work") are a little like everything, and would take every place."""

Rivals = dict[str, Pair]


def near_misses(groups: Groups, pairs: Pairs) -> tuple[NearMiss, ...]:
    rivals: dict[str, Rivals] = defaultdict(dict)
    for (text, other), pair in pairs.close.items():
        rivals[text][other] = rivals[other][text] = pair
    popularity = {text: pairs.popularity(text) for text in rivals}
    misses = []
    for text in rivals:
        closest = _closest_of_each_group(groups, groups.of(text), rivals[text])
        ranked = sorted(
            (
                not _is_likely(pair, is_closest=place == 0),
                POPULARITY_PENALTY * popularity[other] - _closeness(pair),
                other,
            )
            for place, (other, pair) in enumerate(closest)
        )
        for entry in groups.entries[text]:
            possible = (
                (offer, not is_unlikely)
                for is_unlikely, _, other in ranked
                if (offer := _written_by_another(groups, other, entry))
            )
            if offers := list(islice(possible, MOST_OFFERED)):
                others, likely = zip(*offers, strict=True)
                misses.append(NearMiss(entry, others, sum(likely)))
    return tuple(sorted(misses, key=lambda miss: miss.entry))


def _closest_of_each_group(
    groups: Groups, own: Group, rivals: Rivals
) -> Iterator[tuple[str, Pair]]:
    seen = {own}
    for other, pair in sorted(rivals.items(), key=lambda rival: -_closeness(rival[1])):
        if _closeness(pair) < POSSIBLE:
            return
        if (group := groups.of(other)) not in seen and not groups.are_apart(own, group):
            seen.add(group)
            yield other, pair


def _closeness(pair: Pair) -> float:
    if pair.relation is Relation.OPPOSED:
        return 0
    is_related = pair.may_be_two_things or pair.relation in (Relation.SYNONYM, Relation.FULL_NAME)
    if not pair.similarity:  # without the model, the words must decide alone
        closeness = is_related * LIKELY + pair.shares_words * POSSIBLE
    else:
        closeness = pair.similarity + (is_related + pair.shares_words) * WORDS_BONUS
    return max(closeness, LIKELY) if pair.is_listed_kind else closeness


def _is_likely(pair: Pair, *, is_closest: bool) -> bool:
    needed = LIKELY_IF_CLOSEST if is_closest and not pair.is_ruled_out else LIKELY
    return _closeness(pair) >= needed


def _written_by_another(groups: Groups, text: str, entry: Position) -> Position | None:
    """Another player's entry with this text, or failing that in its group."""
    texts = (text, *sorted(groups.of(text)))
    positions = (position for each in texts for position in groups.entries.get(each, ()))
    return next((position for position in positions if position[0] != entry[0]), None)
