"""Which picture a file's name stands for."""

import pytest

from parlour import res
from parlour.platforms.desktop.painting.picture_names import picture_name
from parlour.war.cards import DECK, JACK, RANK_NAMES, RANK_SIGNS

NAMES = [path.stem for path in (res.FOLDER / "pictures").glob("*.svg")]


@pytest.mark.parametrize(
    "pattern",
    [
        "{word}_of_{suit}s",
        "{word}_of_{suit}s2",
        "English_pattern_{word}_of_{suit}s",
        "card{Suit}s{sign}",
        "card_{suit}s_{number:02}",
        "Playing_card_{suit}_{sign}",
        "{suit}_{word}",
        "{Suit}-{number}-{word}",
        "{word}Of{Suit}s",
        "{word}{Suit}s",
        "{suit[0]}{number:02}",
        "card-{Suit[0]}{sign}",
    ],
)
def test_a_set_of_card_pictures_gives_all_52(pattern):
    for card in DECK:
        suit, sign = card.suit.name.lower().removesuffix("s"), RANK_SIGNS[card.rank]
        word = sign if card.rank < JACK else RANK_NAMES[card.rank]
        stem = pattern.format(word=word, sign=sign, number=card.rank, suit=suit, Suit=suit.title())
        assert picture_name(stem, NAMES) == str(card)


@pytest.mark.parametrize(
    ("stem", "name"),
    [
        ("0H", "10H"),
        ("club_1", "AC"),
        ("cardBack_blue1", "back"),
        ("element_blue_diamond", "blue"),
        ("table_hq", "table"),
        ("red_joker", None),
        ("cardJokerRed", None),
        ("red_ace_of_hearts", None),
        ("AS_KD", None),
        ("3f2c91ab", None),
    ],
)
def test_a_name_is_taken_only_for_what_it_clearly_means(stem, name):
    assert picture_name(stem, NAMES) == name


def test_every_built_in_picture_stands_for_itself():
    assert [picture_name(name, NAMES) for name in NAMES] == NAMES
