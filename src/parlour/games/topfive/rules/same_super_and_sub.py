"""Which entries form one response: same and similar ones, and super and sub responses."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from parlour.games.topfive.rules.lists import Correction, Entry, Lists, player_of

_Label = int


@dataclass(frozen=True, slots=True)
class Response:
    """Entries that score together, in the order of announcing."""

    entries: tuple[Entry, ...]
    scoring: tuple[Entry, ...]
    """One for each of its players. Her others are doubles, and score as empty rows."""
    parts: tuple[tuple[Entry, ...], ...]
    """The entries that are the same as each other, then each narrower response that joined."""
    kept_from: Entry | None
    """An entry of the broader response that this one could not join."""

    @property
    def first(self) -> Entry:
        return self.entries[0]

    def part_with(self, entry: Entry) -> tuple[Entry, ...]:
        return next(part for part in self.parts if entry in part)


def find_responses(lists: Lists) -> list[Response]:
    """Every response, in the order of announcing. Empty rows are in none."""
    grouping = _Grouping(lists)
    for correction in (*lists.remembered, *lists.corrections):
        if correction.verdict != "overruled":
            grouping.correct(correction)
    responses = []
    for parts, kept_from in grouping.join_narrower():
        entries = tuple(sorted(entry for part in parts for entry in part))
        scoring = _without_doubles(entries, lists.preferred)
        responses.append(
            Response(entries=entries, scoring=scoring, parts=tuple(parts), kept_from=kept_from)
        )
    return sorted(responses, key=lambda response: response.first)


def _without_doubles(entries: tuple[Entry, ...], preferred: tuple[Entry, ...]) -> tuple[Entry, ...]:
    """Each player's topmost entry, unless she picked another."""
    candidates = (*reversed(entries), *(entry for entry in preferred if entry in entries))
    return tuple(sorted({player_of(entry): entry for entry in candidates}.values()))


class _Grouping:
    """Entries with one label are the same. A label may be narrower than one other."""

    def __init__(self, lists: Lists) -> None:
        self.labels = {entry: entry for entry, text in enumerate(lists.texts) if text}
        for group in lists.proposed:
            self.labels.update((entry, group[0]) for entry in group if entry in self.labels)
        self.broader: dict[_Label, _Label] = {}
        self.unused = len(lists.texts)

    def correct(self, correction: Correction) -> None:
        label = self.labels[correction.entries[0]]
        target = self.labels[correction.other]
        if correction.relation == "same":
            self._relabel(correction.entries, target)
            if label not in self.labels.values():
                self._hand_over(label, target)
            return
        if correction.relation == "different" or label == target:
            label = self.unused = self.unused + 1
            self._relabel(correction.entries, label)
        if correction.relation == "narrower":
            self._put_under(label, target)

    def join_narrower(self) -> Iterator[tuple[list[tuple[Entry, ...]], Entry | None]]:
        """A narrower response joins its broader one, unless they or its siblings share a player."""
        members: dict[_Label, tuple[Entry, ...]] = defaultdict(tuple)
        for entry, label in self.labels.items():
            members[label] += (entry,)
        parts = {label: [entries] for label, entries in members.items()}
        kept_from: dict[_Label, Entry] = {}
        broad = {label for label in self.broader.values() if label in members}
        for label in sorted(broad, key=lambda label: -len(self._above(label))):
            under = [each for each in members if self.broader.get(each) == label]
            players = {
                each: {player_of(entry) for part in parts[each] for entry in part}
                for each in (label, *under)
            }
            for narrow in under:
                if any(players[narrow] & players[each] for each in players if each != narrow):
                    kept_from[narrow] = members[label][0]
                else:
                    parts[label] += parts.pop(narrow)
        return ((joined, kept_from.get(label)) for label, joined in parts.items())

    def _relabel(self, entries: tuple[Entry, ...], label: _Label) -> None:
        self.labels.update(dict.fromkeys(entries, label))

    def _hand_over(self, emptied: _Label, heir: _Label) -> None:
        for narrow in [each for each, broad in self.broader.items() if broad == emptied]:
            del self.broader[narrow]
            self._put_under(narrow, heir)

    def _put_under(self, narrow: _Label, broad: _Label) -> None:
        if narrow == broad:
            return
        # The latest word stands, so a mark the other way round gives way.
        if narrow in self._above(broad):
            del self.broader[broad]
        self.broader[narrow] = broad

    def _above(self, label: _Label) -> list[_Label]:
        broad = self.broader.get(label)
        return [] if broad is None else [broad, *self._above(broad)]
