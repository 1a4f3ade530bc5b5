"""Deals worth seeing, and the answer to what usually happens."""

import pytest

from parlour.war import Deal, Rules, play
from parlour.war.study.plan import GameResult, WarStudy
from parlour.war.study.summary import answer
from parlour.war.study.survey import Survey
from parlour.war.study.tally import Totals
from parlour.war.study.worth_seeing import KINDS, DealSearch
from tests.war.tables import dealt


def find_deal(*arguments, steps=100):
    search = DealSearch(*arguments)
    while not search.done:
        search.advance(steps)
    return search.found


def test_a_search_finds_the_first_such_deal_however_it_is_divided():
    first = next(deal for seed in range(99) if play(deal := Deal.from_seed(seed, 2)).rounds <= 60)
    assert {find_deal(KINDS["quick"], 0, 2, Rules(), steps=steps) for steps in (1, 7, 10_000)} == {first}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_deal_that_is_found_is_of_its_kind(players):
    found = {name: play(find_deal(kind, 500, players, Rules())) for name, kind in KINDS.items()}
    assert all(
        game.deal == Deal.from_seed(game.deal.seed, players) and game.winner for game in found.values()
    )
    assert found["quick"].rounds <= 60
    assert max(position.wars for position in found["triple war"].positions) >= 3
    comeback = found["comeback"]
    after_rounds = [position for position in comeback.positions if sum(map(len, position.packs)) == 52]
    assert min(len(position.packs[comeback.winning_seat]) for position in after_rounds) <= 5


def test_a_search_gives_up_where_the_rules_allow_no_such_deal(monkeypatch):
    monkeypatch.setattr("parlour.war.study.worth_seeing.SEARCH_STEPS", 2000)
    assert find_deal(KINDS["triple war"], 0, 2, Rules(war_cards=12, short="draw")) is None


def test_a_survey_in_small_parts_counts_the_same_games_as_a_simulation():
    study, seeds = WarStudy(dealt("A 5 9 2", "K 5 3"), Rules(), reshuffle=True), range(7, 27)
    survey = Survey(study, seeds)
    survey.advance(1)
    assert not survey.totals.games
    while not survey.done:
        survey.advance(7)
    assert survey.totals == Totals.of(map(study.result, seeds))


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
