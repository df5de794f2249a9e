"""The built-in Friends cards and stakes keep their counts, balance and wording."""

import csv
import re
import tomllib
from collections import Counter
from importlib.resources import files
from itertools import combinations

import pytest
from rapidfuzz import fuzz, utils

BUILTIN = files("parlour") / "editions/friends/cards"
HEADER = "question,kind,category,section,set,bonus,bonus_when,bonus_who,answer"
CATEGORIES = {
    "fear": "Fear and Trembling",
    "ancient": "Ancient Knowledge",
    "literature": "Literature",
    "relative": "Everything Is Relative",
}
FILES = [*CATEGORIES, "lightning"]
SECTIONS = ["pink", "blue"]
NEAR_DUPLICATE_SCORE = 80

FIRST_PERSON = r"\b(I|me|my)\b"
GENDERED_PRONOUN = r"(?i)\b(he|she|him|her|his|hers|himself|herself)\b"
ADULT_WORD = r"(?i)\b(sex\w*|naked|nud\w+|drunk\w*|tipsy|hangover|hungover|beer|wine|lovers?|ex)\b"
CHILD_WORD = r"(?i)\b(child\w*|kids?|teen\w*|school\w*|teachers?|boys?|girls?|bab(y|ies))\b"


def read_text(name):
    return (BUILTIN / f"{name}.csv").read_bytes().decode("utf-8")


def read_cards(name):
    return list(csv.DictReader(read_text(name).splitlines()))


BOARD = [card for name in CATEGORIES for card in read_cards(name)]
LIGHTNING = read_cards("lightning")
CARDS = BOARD + LIGHTNING
STAKES = tomllib.loads((BUILTIN / "stakes.toml").read_text(encoding="utf-8"))


def having(cards, **values):
    return [card for card in cards if values.items() <= card.items()]


def texts(cards, *columns):
    return [card[column] for card in cards for column in columns if card[column]]


def matching(pattern, lines):
    return [line for line in lines if re.search(pattern, line)]


def near_duplicates(lines):
    return [
        pair
        for pair in combinations(lines, 2)
        if fuzz.token_sort_ratio(*pair, processor=utils.default_process) >= NEAR_DUPLICATE_SCORE
    ]


@pytest.mark.parametrize("name", FILES)
def test_a_file_holds_the_header_and_one_whole_card_a_line(name):
    text = read_text(name)
    assert text.startswith(HEADER + "\n")
    assert "\r" not in text
    rows = list(csv.reader(text.splitlines()))
    assert len(rows) == text.count("\n")
    assert {len(row) for row in rows} == {len(HEADER.split(","))}
    assert [cell for row in rows for cell in row if cell != " ".join(cell.split())] == []


@pytest.mark.parametrize(("name", "category"), CATEGORIES.items())
def test_each_pile_has_24_universal_and_12_adult_cards_half_of_them_solo(name, category):
    counts = Counter(
        (card["category"], card["section"], card["set"], card["kind"]) for card in read_cards(name)
    )
    assert counts == {
        (category, section, card_set, kind): count
        for section in SECTIONS
        for card_set, count in [("universal", 12), ("18+", 6)]
        for kind in ["solo", "group"]
    }


@pytest.mark.parametrize("section", SECTIONS)
@pytest.mark.parametrize("category", CATEGORIES.values())
def test_a_quarter_of_each_pile_has_a_bonus_shared_between_the_kinds(category, section):
    bonuses = [card for card in having(BOARD, category=category, section=section) if card["bonus"]]
    universal = Counter(texts(having(bonuses, set="universal"), "kind"))
    adult = Counter(texts(having(bonuses, set="18+"), "kind"))
    assert universal == {"solo": 3, "group": 3}
    assert sorted(adult.values()) == [1, 2]


def test_bonuses_use_every_condition_and_both_ways_of_answering():
    bonuses = [card for card in BOARD if card["bonus"]]
    assert {card["bonus_when"] for card in bonuses} == {"", "yes", "no"}
    assert {card["bonus_who"] for card in bonuses} == {"one", "team"}


def test_columns_that_do_not_apply_to_a_card_are_blank():
    assert texts(having(CARDS, bonus=""), "bonus_when", "bonus_who") == []
    assert texts(BOARD, "answer") == []
    assert texts(LIGHTNING, "category", "bonus") == []


def test_each_side_has_110_universal_and_20_adult_lightning_cards():
    assert Counter((card["kind"], card["section"], card["set"]) for card in LIGHTNING) == {
        ("lightning", section, card_set): count
        for section in SECTIONS
        for card_set, count in [("universal", 110), ("18+", 20)]
    }


@pytest.mark.parametrize("section", SECTIONS)
def test_45_universal_lightning_cards_a_side_print_their_answer(section):
    assert len(texts(having(LIGHTNING, section=section, set="universal"), "answer")) == 45


def test_a_lightning_card_either_names_a_player_or_prints_its_answer():
    assert [
        card for card in LIGHTNING if ("{name}" in card["question"]) == bool(card["answer"])
    ] == []


def test_the_wordings_of_a_printed_answer_are_short_and_distinct():
    for answer in texts(LIGHTNING, "answer"):
        wordings = answer.casefold().split("=")
        assert len(set(wordings)) == len(wordings), answer
        assert all(0 < len(wording) <= 30 for wording in wordings), answer


def test_the_only_placeholder_is_the_name_in_a_lightning_question():
    lines = [question.replace("{name}", "") for question in texts(LIGHTNING, "question")]
    lines += texts(BOARD, "question", "bonus") + texts(LIGHTNING, "answer")
    assert matching(r"[{}]", lines) == []


def test_cards_are_short_enough_to_read_aloud():
    assert [line for line in texts(BOARD, "question") if len(line) > 110] == []
    assert [line for line in texts(BOARD, "bonus") if len(line) > 90] == []
    assert [line for line in texts(LIGHTNING, "question") if len(line.split()) > 12] == []


def test_solo_cards_and_bonuses_ask_about_the_reader():
    lines = texts(having(BOARD, kind="solo"), "question") + texts(BOARD, "bonus")
    assert matching(FIRST_PERSON + r".*\?$", lines) == lines


def test_group_cards_ask_each_member_of_the_team():
    lines = texts(having(BOARD, kind="group"), "question")
    assert matching(r"^(Which of us|Who among us|Who on our team) .*\?$", lines) == lines


def test_no_card_about_a_player_assumes_a_gender():
    assert matching(GENDERED_PRONOUN, texts(having(CARDS, answer=""), "question", "bonus")) == []


def test_universal_cards_and_stakes_use_no_adult_words():
    lines = texts(having(CARDS, set="universal"), "question", "bonus", "answer")
    assert matching(ADULT_WORD, lines + STAKES["stakes"] + STAKES["challenge_stakes"]) == []


def test_adult_cards_never_mention_children():
    assert matching(CHILD_WORD, texts(having(CARDS, set="18+"), "question", "bonus")) == []


def test_a_reworded_question_counts_as_a_near_duplicate():
    pair = ("Have I ever been chased by a bird?", "Have I been chased by a big bird?")
    assert near_duplicates([*pair, "Do I snore?"]) == [pair]


def test_no_two_questions_are_near_duplicates():
    assert near_duplicates(texts(CARDS, "question")) == []


def test_no_bonus_is_asked_twice():
    assert [bonus for bonus, count in Counter(texts(BOARD, "bonus")).items() if count > 1] == []


@pytest.mark.parametrize(("key", "count"), [("stakes", 30), ("challenge_stakes", 15)])
def test_the_suggested_stakes_are_all_there_short_and_different(key, count):
    assert len(STAKES[key]) == count
    assert [stake for stake in STAKES[key] if not 0 < len(stake) <= 60] == []
    assert near_duplicates(STAKES[key]) == []
