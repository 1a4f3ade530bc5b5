"""The deck, dealing, and deal numbers."""

import pytest

from parlour.war import Deal, DeckError
from parlour.war.cards import DECK
from tests.war.tables import written


def test_the_deck_is_four_suits_of_thirteen_ranks_with_the_ace_highest():
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    assert list(map(str, DECK)) == [rank + suit for suit in "SHDC" for rank in ranks]
    assert list(DECK[:13]) == sorted(DECK[:13])


@pytest.mark.parametrize(("players", "sizes"), [(2, [26, 26]), (3, [18, 17, 17]), (4, [13, 13, 13, 13])])
def test_all_cards_are_dealt_and_packs_differ_by_one_at_most(players, sizes):
    hands = Deal.from_seed(5, players).hands
    assert list(map(len, hands)) == sizes
    assert {card for hand in hands for card in hand} == set(DECK)


@pytest.mark.parametrize("players", [0, 1, 5])
def test_war_is_for_two_to_four_players(players):
    with pytest.raises(DeckError, match="two to four"):
        Deal.from_seed(0, players)


def test_cards_are_dealt_one_at_a_time_from_seat_one():
    assert written(Deal.from_deck(DECK[:5], 3).hands) == ["2S 5S", "3S 6S", "4S"]


@pytest.mark.parametrize(
    ("seed", "first_hand"),
    [
        (0, "AS 4S 4D QH 5D 6S 9D JS 3D 8H 7D 10D 10C"),
        (2026, "2S 4C 5S QH 4S 5C 10C 6S 8H 7S AC QD 7H"),
        (2**64 - 1, "4H KC 2D 3D 10D QH 7D 7S 2H KH 8C KS 9H"),
    ],
)
def test_deal_numbers_never_change(seed, first_hand):
    assert written(Deal.from_seed(seed, 4).hands)[0] == first_hand


def test_a_card_cannot_be_in_two_hands():
    with pytest.raises(DeckError, match="2S is given twice"):
        Deal((DECK[:2], DECK[:1]))
