"""The kernel is a second copy of the rules, so it must agree with the first, game for game."""

import pytest

from parlour.rng import MAX_SEED
from parlour.war import Deal, Rules
from parlour.war.rules import WAR_CARDS
from parlour.war.study.plan import WarStudy
from parlour.war.study.tally import Totals
from tests.war.tables import HOUSE_RULES, LOW_CARDS, dealt

fast = pytest.importorskip("parlour.simulate.war.fast", reason="needs the stats extra")


def agreed(study: WarStudy, seeds: range) -> Totals:
    tally, results = fast.play_chunk(study, seeds)
    expected = [study.result(seed) for seed in seeds]
    assert list(results) == expected
    assert tally == Totals.of(expected)
    return tally


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("house_rules", HOUSE_RULES, ids="-".join)
def test_they_agree_on_every_house_rule(monkeypatch, house_rules, players):
    monkeypatch.setattr("parlour.war.game.ROUND_LIMIT", 700)
    first = HOUSE_RULES.index(house_rules) * 100
    agreed(WarStudy(Deal.from_seed(0, players), Rules(3, *house_rules)), range(first, first + 3))
    for war_cards, size in (1, 7), (2, 16), (3, 11):
        deal = Deal.from_deck(sorted(LOW_CARDS)[:size], players)
        agreed(WarStudy(deal, Rules(war_cards, *house_rules), reshuffle=True), range(first, first + 10))


@pytest.mark.parametrize("war_cards", WAR_CARDS)
def test_they_agree_on_every_length_of_war(war_cards):
    for players in 2, 4:
        agreed(WarStudy(Deal.from_seed(0, players), Rules(war_cards)), range(MAX_SEED - 2, MAX_SEED + 1))


def test_they_agree_on_given_cards_under_each_seed():
    study = WarStudy(dealt("A 5 9 2", "K 5 3", "9 Q"), Rules(pickup="shuffle"))
    assert len(agreed(study, range(20)).lengths) > 1


@pytest.mark.parametrize(("limit", "outcome"), [(5, "limit"), (6, "endless"), (7, "endless")])
def test_they_agree_on_a_repeat_at_the_limit(monkeypatch, limit, outcome):
    monkeypatch.setattr("parlour.war.game.ROUND_LIMIT", limit)
    assert agreed(WarStudy(dealt("JD 9C", "8H 10S 2C"), Rules()), range(1)).outcomes == {outcome: 1}


def test_they_agree_on_a_game_that_first_repeats_just_before_the_real_limit():
    tally = agreed(WarStudy(Deal.from_seed(0), Rules(war_cards=2, pickup="seat")), range(79, 80))
    assert (tally.outcomes, tally.rounds_played) == ({"endless": 1}, 98_138)


def test_a_published_result_is_reproduced():
    rules = Rules(war_cards=2, short="loses", pickup="shuffle")
    tally, _ = fast.play_chunk(WarStudy(Deal.from_seed(0), rules), range(50_000))
    # Lengths have a standard deviation near 360, so both figures have a standard error near 1.6.
    assert tally.mean() == pytest.approx(441.4, abs=5)
    assert tally.median() == pytest.approx(334, abs=5)


def test_the_kernel_is_compiled_afresh_where_no_cache_can_be_written():
    fileless = eval(compile("lambda: 7", "<nowhere>", "eval"))  # numba finds no folder for it either
    assert fast.kernel._compiled(fileless)() == 7
