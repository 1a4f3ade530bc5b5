"""Quick games, and the answer to what usually happens."""

import pytest

from parlour.war import Deal, Game, Rules, play
from parlour.war.study.plan import GameResult, WarStudy
from parlour.war.study.quick import NONE_FOUND, quick_game
from parlour.war.study.summary import answer
from parlour.war.study.tally import Totals
from tests.war.tables import dealt


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_quick_game_has_the_first_deal_that_is_won_within_sixty_rounds(players):
    first = next(deal for seed in range(500, 599) if play(deal := Deal.from_seed(seed, players)).rounds <= 60)
    assert quick_game(Game(Deal.from_seed(500, players))).deal == first


def test_where_the_rules_allow_no_quick_game_the_deal_stays_and_says_so():
    deal = quick_game(Game(Deal.from_seed(7)), most_rounds=2).deal
    assert (deal.seed, deal.notes) == (7, (NONE_FOUND,))


@pytest.mark.parametrize(
    ("winners", "told"),
    [
        (
            [0] * 54 + [1] * 46,
            "No seat clearly wins most often. A typical win takes 50 rounds, and nine in ten",
        ),
        ([0] * 20 + [1] * 80, "Bo wins most often: 80% of the games."),
        ([0] * 75 + [None] * 25, "take from 4 to 72. Of all the games, 25% never end."),
        ([None], "Nobody won. Of all the games, 100% never end."),
    ],
)
def test_the_answer_claims_no_more_than_the_games_show(winners, told):
    results = [
        GameResult(seed, "endless" if winner is None else "win", winner, seed + 1, 0, (1, 0))
        for seed, winner in enumerate(winners)
    ]
    assert told in answer(WarStudy(dealt("A", "K"), Rules()), Totals.of(results))
