"""`parlour simulate tetraswap`, and the balance that it measures."""

import json
from itertools import pairwise

import pytest
from click.testing import CliRunner

from parlour.cli import simulate_tetraswap
from parlour.cli.root import parlour
from parlour.rng import MAX_SEED
from parlour.simulate.tetraswap import TetraswapStudy, play, run, summarise
from parlour.tetraswap.players import BOTS
from parlour.tetraswap.score import Tally

UNTOUCHED = TetraswapStudy("classic", 5, None)


def simulate(options):
    return CliRunner().invoke(parlour, ["simulate", "tetraswap", "--jobs", "1", *options.split()])


def test_each_strength_lasts_clearly_longer_than_the_one_below():
    seconds = [play(TetraswapStudy("classic", 1, strength), seed=0).seconds for strength in (None, *BOTS)]
    assert all(stronger >= 1.15 * weaker for weaker, stronger in pairwise(seconds))


def test_more_cores_play_the_same_games():
    assert list(run(UNTOUCHED, range(3), jobs=2)) == [play(UNTOUCHED, seed) for seed in range(3)]


def test_the_figures():
    figures = summarise([Tally(600, 1, 0, 1), Tally(6000, 5, 300, 3), Tally(1230, 2, 100, 2)])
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


@pytest.mark.parametrize("finished", [0, 1])
def test_ctrl_c_reports_the_games_finished_so_far(finished, monkeypatch):
    def interrupted_run(study, seeds, jobs):
        yield from [Tally(ticks=60)] * finished
        raise KeyboardInterrupt

    monkeypatch.setattr(simulate_tetraswap, "run", interrupted_run)
    result = simulate("--json")
    assert result.exit_code == 130
    assert [json.loads(line)["games"] for line in result.output.splitlines()] == [1] * finished


@pytest.mark.parametrize(
    "options", ["--games 0", "--level 6", "--bot expert", "--mode versus", f"--games 2 --seed {MAX_SEED}"]
)
def test_bad_arguments_get_status_2(options):
    assert simulate(options).exit_code == 2
