"""Names, as people of any script write them."""

import pytest

from parlour.words import LONGEST_NAME, characters, clean_name, visible

FAMILY = "👨\u200d👩\u200d👧"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize(
    "character", [FAMILY, WALES, "👩🏽\u200d🚀", "🇸🇪", "e\u0301", "स्ते", "\u1112\u1161\u11ab"]
)
def test_a_character_of_several_parts_is_kept_whole_or_cut_whole(character):
    assert clean_name(visible(f"Ann {character}")) == f"Ann {character}"
    almost_full = "a" * (LONGEST_NAME - len(character) + 1)
    assert clean_name(almost_full + character) == almost_full


def test_a_letter_keeps_its_vowel_signs_in_any_script():
    assert characters("नमस्ते") == ["न", "म", "स्ते"]
    assert characters("น้ำดี") == ["น้ำ", "ดี"]


def test_a_joiner_is_kept_only_where_it_joins():
    persian = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"
    assert clean_name(persian) == persian
    assert clean_name("\u200d" * 3) == ""
    assert visible("5\u200dS") == "5S"
