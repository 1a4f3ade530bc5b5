"""The daily game's medals."""

from parlour.tetraswap.medals import Medal, Medals, next_rival, pacesetters_scores
from parlour.tetraswap.search.incremental import IncrementalSearch


def test_a_days_targets_are_the_scores_of_the_six_rivals():
    """These are the same on every machine and in every release, or friends' medals would differ."""
    search = IncrementalSearch(pacesetters_scores("2026-12-26"))
    assert search.advance(7200) is None
    assert search.advance(1_000_000) == (4600, 18_400, 37_500, 7900, 7000, 23_000)


def test_a_medal_is_earned_by_reaching_its_target():
    medals = Medals.of([4000, 15_000, 37_000])
    scores = 3999, 4000, 36_999, 37_000
    assert [medals.earned(score) for score in scores] == [None, medals.bronze, medals.silver, medals.gold]
    assert [next_rival((10, 40, 60, 20, 30, 50), score) for score in (0, 25, 60)] == [
        (10, "novice"),
        (30, "digger"),
        None,
    ]


def test_gold_is_never_easier_than_silver():
    medals = Medals.of([4000, 30_000, 20_000])
    assert (medals.silver, medals.gold) == (Medal("silver", 20_000, "hard"), Medal("gold", 30_000, "normal"))
