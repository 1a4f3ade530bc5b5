"""Single steps, under the standard rules and under each house rule."""

import pytest

from parlour.rng import Generator
from parlour.war import Rules
from parlour.war.rules import War, Won
from tests.war.tables import after, written


def test_the_highest_card_takes_every_card_on_the_table():
    position = after(1, "9S 2S", "JC 3S", "10H 4S").positions[-1]
    assert position.verdict == Won(1)
    assert written(position.packs) == ["2S", "3S JC 10H 9S", "4S"]


def test_tied_players_lay_three_cards_and_the_third_shows():
    _, tie, war = after(2, "9S AS AH 3C 2S", "9H 2H 2D 4C 3S").positions
    assert tie.verdict == War((0, 1))
    assert written(war.piles) == ["9S AS AH 3C", "9H 2H 2D 4C"]
    assert written(war.packs) == ["2S", "3S 9H 2H 2D 4C 9S AS AH 3C"]


def test_a_low_tie_is_a_war_too_and_can_beat_the_highest_card():
    _, tie, war = after(2, "3S 2S 2H AS", "3H 4S 4H 5S", "QD 6S").positions
    assert tie.verdict == War((0, 1))
    assert war.verdict == Won(0)


def test_a_bystander_is_compared_again_and_can_win():
    position = after(2, "3S 2S 2H JS", "3H 4S 4H 5S", "QD 6S").positions[-1]
    assert position.verdict == Won(2)
    assert position.laid == (3, 3, 0)


def test_a_war_card_can_tie_with_a_bystander():
    game = after(3, "3S 2S 2H QS 7S 7H 8S", "3H 4S 4H 5S", "QD 6S 6H 9S")
    assert [position.verdict for position in game.positions[1:]] == [War((0, 1)), War((0, 2)), Won(2)]
    assert (game.rounds, game.wars) == (1, 2)


def test_two_separate_ties_are_one_war():
    game = after(2, "3S 2S 2H 6S", "KS 2D 2C 7S", "3H 4S 4H 8S", "KH 4D 4C 9S")
    assert (game.winner, game.wars) == (4, 1)


@pytest.mark.parametrize(("hand", "showing"), [("9H", "9H"), ("9H JC", "JC"), ("9H 2C JC", "JC")])
def test_who_runs_out_in_a_war_stays_in_with_the_last_card_laid(hand, showing):
    position = after(2, "9S 2S 3S 4S 5S", hand).positions[-1]
    assert str(position.showing(1)) == showing
    assert position.verdict == Won(1)


def test_a_player_without_cards_is_out():
    position = after(2, "AS 2S", "3S", "KS QS").positions[-1]
    assert written(position.piles) == ["2S", "", "QS"]


@pytest.mark.parametrize(("hands", "winner"), [("7H 7S", 2), ("7H 7D", 1), ("7C 7D", 2), ("7S 7H 8C", 3)])
def test_a_tie_that_nobody_can_add_to_goes_by_rank_and_then_suit(hands, winner):
    game = after(1, *hands.split())
    assert (game.winner, game.wars) == (winner, 0)


@pytest.mark.parametrize(("cards", "pile"), [(1, "9S 2S"), (4, "9S 2S 3S 4S 5S"), (12, "9S 2S 3S 4S 5S 6S")])
def test_war_cards_says_how_many_are_laid(cards, pile):
    assert written(after(2, "9S 2S 3S 4S 5S 6S", "9H", war_cards=cards).positions[-1].piles)[0] == pile


def test_with_ties_highest_a_low_tie_is_no_war():
    assert after(1, "3S 2S", "3H 4S", "QD", ties="highest").positions[-1].verdict == Won(2)


def test_with_ties_highest_a_lower_card_leaves_the_round_but_stays_in_the_pot():
    game = after(2, "AS 2S", "AH 3S", "KD", ties="highest", war_cards=1)
    assert (game.winner, game.rounds) == (2, 1)


def test_with_short_loses_a_short_player_lays_what_they_have_and_drops_out():
    position = after(2, "9S KS AS", "9H 2H 3H 4H", short="loses").positions[-1]
    assert position.laid == (2, 3)
    assert position.verdict == Won(1)


def test_with_short_loses_the_last_cards_count_if_nobody_would_be_left():
    assert after(2, "9S 2S", "9H 3H", short="loses").winner == 2


def test_with_short_loses_a_bystander_wins_if_all_the_tied_have_no_card():
    game = after(1, "AS", "AH", "2C", short="loses")
    assert (game.winner, game.wars) == (3, 0)


def test_with_short_draw_the_game_ends_and_its_last_round_is_not_counted():
    game = after(2, "KS 9S 2S", "2H 9H 3H", short="draw")
    assert (game.outcome, game.winner, game.rounds, game.wars) == ("draw", None, 1, 0)


@pytest.mark.parametrize(("pickup", "pack"), [("winner", "AS 3S 2S"), ("seat", "2S AS 3S")])
def test_the_order_of_picking_up(pickup, pack):
    assert written(after(1, "2S", "AS", "3S", pickup=pickup).positions[-1].packs)[1] == pack


def test_a_shuffled_pickup_shuffles_the_piles_from_seat_order():
    position = after(1, "2S", "AS", "3S", "4S", pickup="shuffle").positions[-1]
    assert written(position.packs)[1].split() == Generator(0).shuffled(["2S", "AS", "3S", "4S"])


@pytest.mark.parametrize("rule", [{"war_cards": 0}, {"war_cards": 13}, {"ties": "low"}, {"pickup": "any"}])
def test_an_unknown_house_rule_is_refused(rule):
    with pytest.raises(ValueError, match=next(iter(rule))):
        Rules(**rule)
