"""`parlour simulate tetraswap`, and the balance that it measures."""

import json
from itertools import pairwise

import pytest
from click.testing import CliRunner

from parlour.cli import simulate_tetraswap
from parlour.cli.root import parlour
from parlour.rng import MAX_SEED
from parlour.simulate.tetraswap import TetraswapStudy, play, run, summarise
from parlour.tetraswap.match import MatchResult
from parlour.tetraswap.players import STRENGTHS
from parlour.tetraswap.score import Tally

UNTOUCHED = TetraswapStudy("classic", 5, ("none",))


def ended(tally):
    return MatchResult(tally.ticks, True, None, (tally,))


def simulate(options):
    return CliRunner().invoke(parlour, ["simulate", "tetraswap", "--jobs", "1", *options.split()])


def test_each_strength_lasts_clearly_longer_than_the_one_below():
    seconds = [play(TetraswapStudy("classic", 1, (each,)), seed=0).ticks for each in ("none", *STRENGTHS)]
    assert all(stronger >= 1.15 * weaker for weaker, stronger in pairwise(seconds))


def test_more_cores_play_the_same_games():
    assert list(run(UNTOUCHED, range(3), jobs=2)) == [play(UNTOUCHED, seed) for seed in range(3)]


def test_the_figures():
    figures = summarise([*map(ended, [Tally(600, 1, 0, 1), Tally(6000, 5, 300, 3), Tally(1230, 2, 100, 2)])])
    assert figures == {
        "min_seconds": 10,
        "median_seconds": 20,
        "max_seconds": 100,
        "median_score": 500,
        "max_score": 1800,
        "median_shapes": 2,
        "longest_chain": 3,
    }


def test_json_reports_the_games_that_were_asked_for():
    report = json.loads(simulate("--games 2 --seed 7 --level 5 --bot none --json").output)
    asked = {"games": 2, "seed": "7", "level": 5, "mode": "classic", "bot": "none", "interrupted": False}
    assert report == asked | summarise([play(UNTOUCHED, 7), play(UNTOUCHED, 8)])


def test_the_report_in_words():
    lines = simulate("--games 1 --mode rush --bot easy").output.splitlines()
    assert lines[0] == "1 rush game from seed 0, level 1, bot: easy"
    assert [line.split()[0] for line in lines[1:]] == ["Time", "Score", "Shapes"]


def test_versus_reports_wins_for_the_bot_and_then_its_opponent():
    report = json.loads(simulate("--games 1 --mode versus --level 5 --bot none --against 4 --json").output)
    assert [report[name] for name in ("bot", "against", "wins", "draws")] == ["none", "normal", [0, 1], 0]
    words = simulate("--games 1 --mode versus --level 5 --bot none --against none").output
    assert "Wins    0 to 0, with 1 draw\n" in words


def test_blitz_says_that_it_has_one_level():
    result = simulate("--games 1 --mode blitz --level 2 --bot scribbler --json")
    report = json.loads(result.stdout)
    assert (report["level"], report["max_seconds"]) == (5, 120)
    assert report["median_shapes"] > 0
    assert "level 5, the only one" in result.stderr


@pytest.mark.parametrize("finished", [0, 1])
def test_ctrl_c_reports_the_games_finished_so_far(finished, monkeypatch):
    def interrupted_run(study, seeds, jobs):
        yield from [ended(Tally(ticks=60))] * finished
        raise KeyboardInterrupt

    monkeypatch.setattr(simulate_tetraswap, "run", interrupted_run)
    result = simulate("--json")
    assert result.exit_code == 130
    assert [json.loads(line)["games"] for line in result.output.splitlines()] == [1] * finished


@pytest.mark.parametrize(
    "options",
    [
        "--games 0",
        "--level 6",
        "--bot expert",
        "--mode puzzle",
        "--against easy",
        "--bot 3",
        "--mode versus --bot 9",
        f"--games 2 --seed {MAX_SEED}",
    ],
)
def test_bad_arguments_get_status_2(options):
    assert simulate(options).exit_code == 2
