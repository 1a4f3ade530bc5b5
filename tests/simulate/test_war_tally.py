"""Counting games, and the figures drawn from the counts."""

import statistics

import pytest
from hypothesis import given, settings, strategies

from parlour.war.study.plan import GameResult
from parlour.war.study.summary import histogram, share
from parlour.war.study.tally import Record, Totals


def won_in(lengths) -> list[GameResult]:
    return [GameResult(seed, "win", 0, rounds, 0, (3, 1)) for seed, rounds in enumerate(lengths)]


@settings(derandomize=True, deadline=None, max_examples=50)
@given(strategies.lists(strategies.integers(1, 30), min_size=1), strategies.integers(0, 9))
def test_tallies_add_up_to_the_figures_of_all_their_games(lengths, cut):
    results = won_in(lengths)
    tally = Totals.of(results[cut:])
    tally.add(Totals.of(results[:cut]))
    assert tally == Totals.of(results)
    assert tally.mean() == pytest.approx(statistics.mean(lengths))
    assert tally.median() == statistics.median(lengths)
    assert tally.records == [Record(rounds, lengths.index(rounds)) for rounds in (min(lengths), max(lengths))]


def test_only_games_that_were_won_have_a_length():
    tally = Totals.of([*won_in([10]), GameResult(1, "endless", None, 99, 5, (2, 2))])
    assert (tally.games, tally.mean(), tally.wars) == (2, 10, 0)
    assert (tally.hands_dealt, tally.hands_won) == ({1: 1, 2: 2, 3: 1}, {3: 1})


def test_percentiles_and_the_histogram():
    tally = Totals.of(won_in([*range(1, 100), 5000]))
    assert [tally.percentile(percent) for percent in (1, 25, 99, 100)] == [1, 25, 99, 5000]
    assert histogram(tally, most_bars=3) == [(1, 50, 50), (51, 100, 49)]


def test_intervals_are_wilsons():
    assert share(50, 100) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert share(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)
