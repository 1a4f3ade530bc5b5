"""Endless puzzles as the player meets them, the lessons on building, and the days of the daily game."""

import shutil
import time
from contextlib import closing

import pytest

from parlour.entropy import Today, today
from parlour.store.games.stakes import Stakes
from parlour.tetraswap.search.solver import solve
from parlour.ui.destinations import Place
from parlour.ui.tetraswap.daily.challenge import send_game
from tests.store.played import FIXTURES
from tests.ui.support import top, words
from tools.scenes import SCENES
from tools.scenes.daily import TODAY, begin_the_day, daily_game
from tools.screen_driver import ScreenDriver


def next_puzzle(driver):
    while top(driver) == "NextPuzzle":
        driver.run(0.02, frame=0.02)
    return driver.navigator.top.session


def make(driver, swaps):
    for swap in swaps:
        driver.drag(*map(driver.cell, swap))
        driver.run(4, frame=0.1)


def solve_it(driver):
    make(driver, solve(driver.navigator.top.session.well.stack.board()).swaps)


def test_a_solve_raises_the_grade_and_the_next_puzzle_is_ready_at_once(driver):
    driver.open(Place.PUZZLE)
    driver.choose("Endless puzzles")
    next_puzzle(driver)
    solve_it(driver)
    assert "Your grade: 1.0 → 3.0 of 20" in words(driver)
    driver.choose("Next puzzle")
    driver.run(0.02, frame=0.02)
    assert "Grade 3" in words(driver)
    assert driver.services.data.games.grades(9) == [3]


def test_hints_tell_more_and_more_and_a_hinted_solve_leaves_the_grade_even_after_a_restart(driver, tmp_path):
    SCENES["endless"](driver)
    session = driver.navigator.top.session
    assert (len(session.hinted_cells), session.marked_swap) == (4, ())
    driver.choose("Hint")
    assert session.marked_swap
    with closing(ScreenDriver(shutil.copytree(tmp_path / "home", tmp_path / "killed"))) as later:
        later.choose("Continue Tetraswap")
        solve_it(later)
        assert "Your grade: 9.0 of 20" in words(later)
    driver.choose("Hint")
    assert (session.swaps_made, driver.services.data.endless.grade < 9) == (1, True)


def test_only_the_first_try_counts(driver):
    driver.services.data.games.keep_grade(500)
    driver.open(Place.ENDLESS)
    session = next_puzzle(driver)
    make(
        driver,
        [
            next(
                swap
                for swap in (((0, 0), (1, 0)), ((1, 0), (2, 0)))
                if swap not in solve(session.puzzle.board).swaps
            )
        ],
    )
    fallen = driver.services.data.endless.grade
    driver.choose("Undo")
    solve_it(driver)
    assert driver.services.data.endless.grade == fallen < 5


def test_a_chance_that_is_due_comes_round_and_leads_on_to_a_puzzle(driver):
    SCENES["practice-due"](driver)
    make(driver, driver.navigator.top.session.puzzle.swaps)
    driver.choose("Next")
    next_puzzle(driver)
    assert (top(driver), driver.services.data.coach.practice()) == ("PuzzleScreen", [])


def test_a_lesson_is_shown_built_and_drilled_and_queues_nothing(driver):
    SCENES["chain-lesson"](driver)
    for heading in "build it", "1 of 3", "2 of 3", "3 of 3":
        session = driver.navigator.top.session
        assert (f"Stairs: {heading}" in words(driver), bool(session.marked_swap)) == (
            True,
            heading == "build it",
        )
        make(driver, session.puzzle.swaps)
        driver.choose("All lessons" if heading == "3 of 3" else "Next")
    assert (top(driver), driver.services.data.coach.practice()) == ("LessonsPage", [])


def test_the_day_is_the_players_own(monkeypatch):
    days = set()
    for zone in "<+14>-14", "<-12>12":
        with monkeypatch.context() as elsewhere:
            elsewhere.setenv("TZ", zone)
            time.tzset()
            days.add(today().daily)
    time.tzset()
    assert len(days) == 2


@pytest.mark.parametrize(("late", "streak"), [(False, "day 2"), (True, "")])
def test_an_earlier_day_that_is_played_late_mends_no_streak(driver, late, streak):
    begin_the_day(driver)
    driver.services.today = lambda: Today("2026-12-27", TODAY.local + 1)
    driver.services.data.games.slot(None, Stakes(late=late)).finish(daily_game("easy"), "Ann")
    assert driver.control("Today's game").name.partition(": ")[2] == streak
    for label in "More ways", "Blitz", "Earlier days", "26 Dec 2026":
        driver.choose(label)
    assert driver.navigator.top.contest.late


def test_the_launcher_and_the_text_that_is_sent_tell_how_the_day_went(driver):
    begin_the_day(driver)
    driver.services.data.games.slot().finish(game := daily_game("normal"), "Ann")
    assert "Silver today · Next game in 24 h" in words(driver)
    driver.platform.copy = (sent := []).append
    send_game(driver.navigator.top, game)
    headline, picture, link = sent[0].splitlines()
    assert ("26 Dec 2026" in headline, "🥈" in headline, len(picture), link[:8]) == (
        True,
        True,
        12,
        "Race me:",
    )


def test_scores_from_before_the_run_stay_on_show_and_are_not_the_best_to_beat(tmp_path):
    shutil.copy(FIXTURES / "games-1.sqlite", tmp_path / "games.sqlite")
    with closing(ScreenDriver(tmp_path)) as driver:
        driver.open(Place.SCORES)
        assert "4,990" in words(driver)
        driver.choose("Rules", "With the run")
        assert "4,990" not in words(driver)
        driver.services.settings.seen_intro = True
        driver.choose("Play now")
        assert (driver.navigator.top.match.setup.level, "Best to beat".upper() in words(driver)) == (3, False)


def test_a_puzzle_that_is_left_unfinished_comes_back_with_its_hints_counted(driver):
    driver.open(Place.ENDLESS)
    puzzle = next_puzzle(driver).puzzle
    driver.choose("Hint")
    driver.run(1)
    driver.open(Place.ENDLESS)
    assert next_puzzle(driver).puzzle == puzzle
    solve_it(driver)
    assert "Your grade: 1.0 of 20" in words(driver)


def test_a_hint_that_is_refused_during_the_last_chain_costs_nothing(driver):
    driver.open(Place.ENDLESS)
    (swap,) = solve(next_puzzle(driver).well.stack.board()).swaps
    driver.drag(*map(driver.cell, swap))
    driver.choose("Hint")
    driver.run(4, frame=0.1)
    assert "Your grade: 1.0 → 3.0 of 20" in words(driver)


def test_a_missed_chance_can_be_skipped(driver):
    SCENES["practice-due"](driver)
    for _ in range(20):
        if top(driver) == "ChanceScreen":
            driver.choose("Skip")
        driver.run(0.2)
    assert top(driver) == "PuzzleScreen"
