"""Build the matcher's lexicon from WordNet and SCOWL.

    apt-get install wordnet-base scowl
    python scripts/build_lexicon.py /usr/share

`parlour.matching.lexicon` reads the result, and describes its fields.
"""

import argparse
import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from parlour.matching.plain_text import fold

LEXICON = Path(__file__).parents[1] / "src/parlour/matching/data/lexicon.tsv.gz"
PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSES_KEPT = 4
RAREST_WORD, RAREST_NAME = 60, 70  # SCOWL's sizes: larger lists hold words that look like typos
ANIMALS, ARTEFACTS, PEOPLE, PLANTS = 5, 6, 18, 20  # WordNet's lexicographer files
AMERICAN = [
    ("our", "or"), ("is(?=[eia])", "iz"), ("ys(?=[ei])", "yz"), ("re(?=s?$)", "er"), ("ll", "l"),
    ("l(?=s?$|ful|ment)", "ll"), ("[ao]e", "e"), ("ogue", "og"), ("ence", "ense"),
]  # fmt: skip
ENDINGS = {
    "n": [("s", ""), ("es", ""), ("ies", "y"), ("men", "man")],
    "v": [("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "a": [("er", "e"), ("er", "")],
}


@dataclass
class Synset:
    subject: int
    is_satellite: bool
    """An adjective that is a shade of another, as "tiny" is of "small"."""
    words: list[str]
    pointers: list[tuple[str, str, int, int]]
    """Each is a symbol, a target, and the numbers of the two words that it joins (0 for all)."""

    def parents(self) -> list[str]:
        symbols = ("&",) if self.is_satellite else ("@", "@i")
        return [target for symbol, target, _, _ in self.pointers if symbol in symbols]


def term(word: str) -> str:
    return re.sub(r"[_\-]", " ", re.sub(r"\(.*\)|[.']", "", fold(word)))


def rows(path: Path) -> Iterator[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line.split() for line in lines if not line.startswith(" "))


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[str, Synset] = {}
        self.senses: dict[str, dict[str, list[str]]] = defaultdict(dict)
        self.irregular: dict[tuple[str, str], str] = {}
        self.uses: Counter[tuple[str, str]] = Counter()
        for part, name in PARTS_OF_SPEECH.items():
            for row in rows(folder / f"data.{name}"):
                self.synsets[part + row[0]] = self._synset(row)
            for row in rows(folder / f"index.{name}"):
                senses = self.senses[term(row[0])].setdefault(part, [])
                senses += [part + offset for offset in row[-int(row[2]) :]]
            self.irregular |= {(row[0], part): row[1] for row in rows(folder / f"{name}.exc")}
        for key, _, count in rows(folder / "cntlist.rev"):
            word, _, place = key.partition("%")
            self.uses[term(word), " nvara"[int(place[0])]] += int(count)

    @staticmethod
    def _synset(row: list[str]) -> Synset:
        end = 4 + 2 * int(row[3], 16)
        fields = [row[end + 1 + 4 * n : end + 5 + 4 * n] for n in range(int(row[end]))]
        pointers = [
            (symbol, part.replace("s", "a") + offset, int(words[:2], 16), int(words[2:], 16))
            for symbol, offset, part, words in fields
        ]
        return Synset(int(row[1]), row[2] == "s", row[4:end:2], pointers)

    def parts(self, word: str) -> list[str]:
        """A word's parts of speech, the most used first."""
        return sorted(self.senses.get(word, ()), key=lambda part: -self.uses[word, part])

    def main_senses(self, word: str) -> list[str]:
        return [s for part in self.parts(word) for s in self.senses[word][part][:SENSES_KEPT]]

    def linked(self, word: str, symbol: str) -> Iterator[tuple[str, Synset, Synset]]:
        for sense in self.main_senses(word):
            here = self.synsets[sense]
            for kind, target, source, number in here.pointers:
                if kind == symbol and source and term(here.words[source - 1]) == word:
                    there = self.synsets[target]
                    yield term(there.words[number - 1]), here, there

    def family(self, word: str) -> set[str]:
        """Honest and honesty, but not dance and dancer, or cook and cooker."""
        derived = {
            other
            for other, here, there in self.linked(word, "+")
            if not {here.subject, there.subject} & {ARTEFACTS, PEOPLE}
        }
        if self.parts(word)[:1] == ["a"]:
            qualities = (word + ending for ending in ("y", "ty", "ity", "ness"))
            derived |= {noun for noun in qualities if self.parts(noun) == ["n"]}
        return derived - {word}

    def is_name(self, word: str) -> bool:
        spellings = self.synsets[self.main_senses(word)[0]].words
        return all(each[0].isupper() for each in spellings if term(each) == word)

    def is_worth_keeping(self, word: str) -> bool:
        subject = self.synsets[self.main_senses(word)[0]].subject
        is_latin = subject in (ANIMALS, PLANTS) and self.is_name(word)
        return not is_latin and bool(re.fullmatch(r"[a-z]+( [a-z]+){0,2}", word))

    def base(self, word: str, words: set[str]) -> str:
        """The word without its inflection."""
        own = self.parts(word)
        is_noun = own[:1] == ["n"] and not self.is_name(word)
        for part, endings in ENDINGS.items():
            if part == "v" and not word.endswith("ing") and (is_noun or "v" in own):
                continue  # a rose did not rise, and a seed did not see
            if part == "a" and ("n" in own or "v" in own or not word.endswith("er")):
                continue  # nor is a cleaner more clean
            if (word, part) in self.irregular:
                return term(self.irregular[word, part])
            for ending, replacement in endings:
                stem = word.removesuffix(ending) + replacement
                fits = word.endswith(ending) and not word.endswith("ss") and len(stem) > 1
                if fits and stem in words and part in self.senses.get(stem, ()):
                    return stem
        is_plural = not own and word.endswith("s") and word[:-1] in words and len(word) > 4
        return word[:-1] if is_plural else word


def scowl(folder: Path, pattern: str, rarest: int) -> set[str]:
    lists = [path for path in folder.glob(pattern) if int(path.suffix[1:]) <= rarest]
    found = (word for path in lists for word in path.read_text(encoding="utf-8").split())
    return {term(word) for word in found if "'" not in word}


def american_spellings(british: set[str], american: set[str]) -> dict[str, str]:
    respelt = ((word, re.sub(old, new, word)) for word in british for old, new in AMERICAN)
    return {word: other for word, other in respelt if other != word and other in american}


def lines(share: Path) -> Iterator[str]:
    wordnet, lists = WordNet(share / "wordnet"), share / "dict/scowl"
    words = scowl(lists, "*-words.*", RAREST_WORD)
    names = scowl(lists, "*-upper.*", RAREST_NAME) | scowl(lists, "*-proper-names.*", RAREST_NAME)
    american = american_spellings(
        scowl(lists, "british-words.*", RAREST_WORD), scowl(lists, "american-words.*", RAREST_WORD)
    )
    terms = {word for word in wordnet.senses if wordnet.is_worth_keeping(word)}
    used = sorted({sense for word in terms for sense in wordnet.main_senses(word)})
    short = {sense: f"{sense[0]}{number:x}" for number, sense in enumerate(used)}
    for sense in used:
        parents = wordnet.synsets[sense].parents()
        if kept := [short[parent] for parent in parents if parent in short]:
            yield f"#{short[sense]}\t{','.join(kept)}"
    for word in words | names | terms:
        base = wordnet.base(american.get(word, word), words) if word in words else word
        base = american.get(base, base)
        is_name = wordnet.is_name(word) if word in terms else word not in words
        fields = [
            word,
            "" if base == word else base,
            "name" if is_name else "",
            ",".join(short[sense] for sense in wordnet.main_senses(word) if word in terms),
            ",".join(sorted(wordnet.family(word))),
            ",".join(sorted({other for other, _, _ in wordnet.linked(word, "!")})),
        ]
        yield "\t".join(fields).rstrip("\t")


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the matcher's lexicon.")
    parser.add_argument("share", type=Path, help="the folder that holds wordnet/ and dict/scowl/")
    text = "\n".join(sorted(lines(parser.parse_args().share)))
    LEXICON.write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    main()
