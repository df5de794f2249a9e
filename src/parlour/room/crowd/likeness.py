"""Which of a crowd's typed answers mean the same. It is worked out once a turn, and stored."""

from collections import Counter
from collections.abc import Iterable

from parlour.engine import Answer, Matches, Matching, Value

MOST_MATCHED = 80
"""The commonest spellings go to the matcher. The rest match only what is equal."""


class Likeness(Value, frozen=True):
    game: int
    turn: str
    same_as: dict[str, str]


def commonest(answers: Iterable[Answer]) -> list[str]:
    counts = Counter(text.casefold() for answer in answers for text in answer.words if text)
    return sorted(counts, key=lambda text: (-counts[text], text))[:MOST_MATCHED]


def same_as(job: Matching, matches: Matches) -> dict[str, str]:
    """The table's lists come first in the job, and then the crowd's texts, the commonest first."""
    found = {}
    for group in matches.groups:
        first, *others = (job.lists[at][row].casefold() for at, row in sorted(group))
        found.update({text: first for text in others if text != first})
    return found
