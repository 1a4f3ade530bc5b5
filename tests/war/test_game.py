"""Whole games: how they end, and what holds all through them."""

from itertools import chain

import pytest
from hypothesis import given, settings

from parlour.war import Deal, Game, Rules, play
from parlour.war.rules import Won
from tests.war.tables import dealt, small_games


def assert_no_card_is_lost_or_doubled(game: Game):
    cards = sorted(chain(*game.deal.hands))
    for position in game.positions:
        on_the_table = () if isinstance(position.verdict, Won) else position.piles
        assert sorted(chain(*position.packs, *on_the_table)) == cards


@settings(derandomize=True, deadline=None, max_examples=200)
@given(small_games())
def test_every_game_ends_with_all_its_cards_under_any_rules(small_game):
    game = play(*small_game)
    assert game.outcome in ("win", "endless", "draw")
    assert_no_card_is_lost_or_doubled(game)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(4))
def test_a_random_deal_is_won_by_whoever_holds_all_the_cards(seed, players):
    game = play(Deal.from_seed(seed, players))
    assert len(game.positions[-1].packs[game.winner - 1]) == 52
    assert_no_card_is_lost_or_doubled(game)


def test_a_numbered_game_never_changes():
    game = play(Deal.from_seed(0))
    assert (game.winner, game.rounds, game.wars) == (1, 290, 18)


def test_a_game_is_endless_when_a_position_comes_back():
    game = play(dealt("JD 9C", "8H 10S 2C"))
    assert (game.outcome, game.winner, game.rounds, game.repeats) == ("endless", None, 6, 1)


def test_with_shuffled_pickups_a_position_may_come_back():
    games = [
        play(Deal(dealt("JD 9C", "8H 10S 2C").hands, seed), Rules(pickup="shuffle")) for seed in range(30)
    ]
    assert {game.outcome for game in games} == {"win"}
    assert any(len({position.packs for position in game.positions}) < len(game.positions) for game in games)


def test_a_game_stops_at_the_round_limit(monkeypatch):
    monkeypatch.setattr("parlour.war.game.ROUND_LIMIT", 20)
    game = play(Deal.from_seed(0))
    assert (game.outcome, game.rounds) == ("limit", 20)


def test_a_finished_game_stays_as_it_is():
    game = play(dealt("AS", "2S"))
    game.advance()
    assert len(game.positions) == 2
