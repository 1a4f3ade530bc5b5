"""The odds follow the ranks held, and are right about deals that they were not fitted to."""

from parlour.war import Deal, Game, Rules, play
from parlour.war.cards import ACE, DECK
from parlour.war.commentary.odds import has_odds, odds, percent
from parlour.war.rules import War
from tests.war.tables import dealt


def test_the_order_of_a_pack_and_of_the_seats_changes_nothing():
    hands = Deal.from_seed(5, 4).hands
    assert odds(tuple(hand[::-1] for hand in reversed(hands))) == odds(hands)[::-1]


def test_four_aces_outweigh_all_the_other_cards():
    aces = tuple(card for card in DECK if card.rank == ACE)
    assert odds((aces, tuple(card for card in DECK if card not in aces)))[0] > 0.7


def test_the_worst_card_still_has_a_chance():
    assert all(0 < odds(((card,), tuple(set(DECK) - {card})))[0] < 0.25 for card in DECK)


def test_there_are_odds_only_for_the_whole_deck_under_the_standard_rules():
    assert has_odds(Game(Deal.from_seed(1, 3)))
    assert not has_odds(Game(Deal.from_seed(1), Rules(ties="highest")))
    assert not has_odds(Game(dealt("A 2", "K 3")))


def test_on_fresh_deals_the_odds_beat_the_share_of_cards():
    by_odds = by_cards = 0
    for seed in range(2_000_000, 2_000_090):
        game = play(Deal.from_seed(seed, 2 + seed % 3))
        for end in [each for each in game.positions if not isinstance(each.verdict, War)][::10]:
            by_odds += (1 - odds(end.packs)[game.winning_seat]) ** 2
            by_cards += (1 - len(end.packs[game.winning_seat]) / len(DECK)) ** 2
    assert by_odds < 0.95 * by_cards


def test_what_is_possible_is_never_shown_as_certain():
    assert [percent(chance) for chance in (0, 0.001, 0.376, 0.999, 1)] == ["0%", "<1%", "38%", ">99%", "100%"]
