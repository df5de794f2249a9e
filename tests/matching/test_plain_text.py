import pytest

from parlour.engine import Matching
from parlour.matching import match, match_plainly
from tests.matching.rounds import for_pairs, grouped

pytestmark = pytest.mark.parametrize("matcher", [match_plainly, match])


@for_pairs(
    marks="McDonald’s|mcdonalds; Café|cafe; Spider-Man|spiderman; U.S.A.|usa; 1,000|1000",
    invisible="Sam|S\u200bam; ❤️|❤; a\u00a0b|a  b",
    widths="ＡＢＣ|abc; ｶﾞ|ガ; Straße|STRASSE",
    scripts="李|李; Москва|МОСКВА; Ελλάδα|ΕΛΛΑΔΑ; مرحبا|مرحبا; नमस्ते|नमस्ते; 사랑|사랑",
    symbols="🍕|🍕; 👨‍👩‍👧|👨‍👩‍👧; ???|???; :)|:); =1+1|=1+1; <b>x</b>|<B>X</B>; the|The",
)
def test_texts_that_differ_only_in_how_they_were_typed_match(matcher, one, other):
    assert grouped(f"{one} ", other, matcher=matcher) == [[f"{one} ", other]]


@for_pairs(
    numbers="1.5|15; 1/2|12; 1 2|12; -5|5; $10|£10; 50%|50",
    symbols="C++|C; C#|C; A+|A-; :)|:(; ???|!!!; 🍕|🍔; 👍|👎; 🇫🇷|🇩🇪",
    scripts="猫|犬; мой|мои; か|が; दिन|दान; 日本|本日; pizza 🍕|pizza 🍔",
)
def test_marks_that_carry_meaning_are_kept(matcher, one, other):
    assert grouped(one, other, matcher=matcher) == []


def test_empty_rows_never_match(matcher):
    matches = matcher(Matching("Anything", (("", " ", "\u200b"), ("", " ", "\u200b"))))
    assert (matches.groups, matches.near) == ((), ())


def test_a_round_without_lists_has_no_groups(matcher):
    assert matcher(Matching("", ())).groups == ()


def test_a_repeat_on_one_list_is_a_group(matcher):
    assert grouped("tea, cake, Tea", matcher=matcher) == [["tea", "Tea"]]


def test_a_themes_wordings_hold_only_in_its_own_round(matcher):
    wordings = (("silence", "the look", "sulking"),)
    assert grouped("Sulking", "the look", wordings=wordings, matcher=matcher)
    assert not grouped("Sulking", "the look", matcher=matcher)


def test_what_the_room_joined_stays_joined(matcher):
    assert grouped("Cat", "dog!", same=(("cat", "dog"),), matcher=matcher) == [["Cat", "dog!"]]


def test_what_the_room_parted_stays_parted_even_if_only_an_accent_differs(matcher):
    groups = grouped("Rosé", "rose", "rosé", different=(("rose", "rosé"),), matcher=matcher)
    assert groups == [["Rosé", "rosé"]]


def test_the_room_overrules_a_themes_wordings(matcher):
    parted = {"wordings": (("nap", "sleep"),), "different": (("sleep", "nap"),)}
    assert grouped("nap", "sleep", matcher=matcher, **parted) == []


def test_a_third_text_cannot_rejoin_two_that_the_room_parted(matcher):
    lessons = {"same": (("red", "pink"), ("pink", "white")), "different": (("red", "white"),)}
    assert grouped("red", "pink", "white", matcher=matcher, **lessons) == [["red", "pink"]]
