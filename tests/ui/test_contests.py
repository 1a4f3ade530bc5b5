"""Series of rounds, the ladder, scores to beat, ghosts and the daily game, as a player meets them."""

import pytest

from parlour.entropy import Today
from parlour.store.formats.recordings import read_recording
from parlour.store.games.stakes import Stakes
from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Concession
from parlour.tetraswap.meter import RECHARGE_TICKS
from parlour.tetraswap.modes import daily_setup, is_daily, is_ranked, timed_setup
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.versus.outcome import Series
from parlour.ui.destinations import Contest, Place, Resume, race
from parlour.ui.toolkit.input import Action, PointerDown
from tests.store.played import FIXTURES, claiming
from tests.ui.support import RIGHT, SELECT, toasts, top, words
from tools.scenes.tetraswap import never, played


def end_round(driver, loser):
    driver.run(2, frame=0.1)
    screen = driver.navigator.top
    screen.recorder.apply(loser, Concession.RESIGN)
    driver.run(3.5, frame=0.1)
    return screen.match.setup


@pytest.fixture
def ladder(driver):
    driver.services.settings.seen_meter = True
    driver.services.settings.seen_stones = True
    driver.open(Place.LADDER)
    return driver


def test_two_rounds_won_open_the_next_opponent(ladder):
    ladder.choose("Daisy")
    assert (top(ladder), toasts(ladder)) == ("LadderPage", "Beat Pip first.")
    ladder.choose("Pip")
    for loser in 1, 0:
        end_round(ladder, loser)
    assert "1 – 1" in words(ladder)
    assert not ladder.services.data.games.overview.beaten
    end_round(ladder, 1)
    assert "You beat Pip!" in words(ladder)
    assert ladder.services.data.games.overview.beaten == {"novice"}
    assert len(ladder.services.data.games.recent()) == 3
    ladder.choose("Play Daisy")
    assert ladder.navigator.top.match.setup.players == ("human", "easy")


@pytest.mark.parametrize(
    ("beaten", "highest", "locked"), [("novice", "Flint", "Weaver"), ("hard", "Weaver", "Sage")]
)
def test_the_bot_chosen_before_there_was_a_ladder_stays_open(ladder, beaten, highest, locked):
    ladder.services.settings.against = "hard"
    ladder.services.data.games.mark_beaten(beaten)
    ladder.services.data.wait()
    ladder.navigator.refresh()
    ladder.choose(locked)
    assert toasts(ladder) == f"Beat {highest} first."
    ladder.choose("Flint")
    assert ladder.navigator.top.match.setup.players == ("human", "hard")


def test_a_lost_series_opens_nothing_and_a_rematch_starts_level(ladder):
    ladder.choose("Pip")
    end_round(ladder, 0)
    end_round(ladder, 0)
    assert "Pip wins!" in words(ladder)
    assert ("First to 2", "0 – 2") in ladder.navigator.top.describe().facts
    assert not ladder.services.data.games.overview.beaten
    ladder.tap(Action.RESTART)
    assert "0 – 0" in words(ladder)


def test_leaving_between_two_rounds_keeps_the_series(ladder):
    ladder.choose("Pip")
    ladder.run(2, frame=0.1)
    ladder.navigator.top.recorder.apply(1, Concession.RESIGN)
    ladder.run(1, frame=0.1)
    ladder.tap(Action.PAUSE)
    ladder.choose("Main menu")
    ladder.services.data.wait()
    [save] = ladder.services.data.games.saves()
    ladder.open(Resume(save))
    assert "1 – 0" in words(ladder)
    end_round(ladder, 1)
    assert ladder.services.data.games.overview.beaten == {"novice"}


@pytest.mark.parametrize("seconds", [0.1, 3.5, 7], ids=["break", "countdown", "play"])
def test_the_series_is_on_the_disk_from_the_moment_a_round_ends(ladder, seconds):
    ladder.choose("Pip")
    ladder.run(2, frame=0.1)
    ladder.navigator.top.recorder.apply(1, Concession.RESIGN)
    ladder.run(seconds, frame=0.1)
    games = ladder.services.data.games
    assert [save.stakes for save in games.saves()] == [Stakes(2, (0,), ladder=True)]
    ladder.run(3, frame=0.1)
    end_round(ladder, 1)
    assert (games.saves(), len(games.recent())) == ([], 2)


def test_a_resumed_race_keeps_its_ghost(driver):
    ghost = read_recording(FIXTURES / "daily-2.parlour")
    driver.open(race(ghost, driver.services.today()))
    driver.run(3, frame=0.1)
    driver.tap(SELECT, RIGHT)
    for _ in range(2):
        driver.navigator.go_home()
        [save] = driver.services.data.games.saves()
        driver.open(Resume(save))
        assert driver.navigator.top.contest.ghost == ghost
        assert "AGAINST THE RECORDING" in words(driver)


def test_each_round_of_a_given_seed_takes_the_next_and_a_rematch_the_first(driver):
    driver.open(Contest(timed_setup("versus", 7, players=("human", "easy"), chosen=True), Series(2)))
    assert [end_round(driver, 1).seed for _ in range(2)] == [7, 8]
    assert not driver.services.data.games.overview.beaten
    driver.tap(Action.RESTART)
    assert driver.navigator.top.match.setup.seed == 7


def test_the_best_score_stands_beside_the_well_and_passing_it_is_announced(driver):
    driver.services.data.games.slot().finish(claiming(shapes=0))
    driver.services.data.wait()
    driver.open(timed_setup("classic", 1))
    assert "BEST TO BEAT | 600" in words(driver)
    while driver.navigator.top.match.wells[0].tally.score <= 600:
        driver.run(0.1, frame=0.1)
    driver.run(0.2)
    assert "New best!" in words(driver)


def test_a_race_shows_the_lag_behind_the_ghost_at_the_same_moment(driver):
    ghost = played("blitz", ("human",), never)
    driver.open(race(ghost, driver.services.today()))
    driver.run(125, frame=0.25)
    game = driver.navigator.screens[-2]
    lag = ghost.result.tallies[0].score - game.match.wells[0].tally.score
    assert f"{lag:,} behind" in words(driver, game)
    assert (game.match.setup.board, is_ranked(game.match.setup)) == (ghost.setup.board, False)


def test_blitz_races_the_best_game(driver):
    driver.services.data.games.slot().finish(played("blitz", ("human",), never))
    driver.services.data.wait()
    driver.open(timed_setup("blitz", 9))
    driver.run(20, frame=0.25)
    assert "AGAINST YOUR BEST" in words(driver)
    assert " behind" in words(driver)


@pytest.mark.parametrize(("date", "counts"), [("2026-03-14", True), ("2026-03-13", False)])
def test_racing_a_daily_game_counts_only_on_its_day(date, counts):
    ghost = Recording(daily_setup(date), (), claiming(shapes=1).result)
    setup = race(ghost, Today("2026-03-14", 0)).start
    assert (is_daily(setup), is_ranked(setup)) == (counts, False)


def test_the_lesson_on_stones_is_passed_by_waiting_for_the_meter(driver):
    driver.open(Place.VERSUS_LESSON)
    driver.tap(*[RIGHT] * 5, SELECT, Action.LEFT, SELECT, Action.LEFT)
    assert "No swaps left" in words(driver)
    driver.run(RECHARGE_TICKS / 60 + 0.1)
    driver.tap(SELECT, Action.LEFT)
    driver.run(4)
    driver.tap(SELECT)
    assert top(driver) == "LadderPage"


def test_the_tutorial_leads_on_to_the_game_that_was_asked_for(driver):
    for label in "More ways", "Gentle or Rush", "Rush", "One-minute tutorial", "Skip":
        driver.choose(label)
    assert driver.navigator.top.match.setup.mode == "rush"


def test_the_first_game_with_the_swap_meter_opens_on_its_help(driver):
    for label in "More ways", "Blitz", "New game":
        driver.choose(label)
    assert "drains the meter" in words(driver)
    driver.tap(SELECT)
    assert top(driver) == "PlayScreen"
    driver.navigator.go_home()
    for label in "More ways", "Blitz", "Daily":
        driver.choose(label)
    assert top(driver) == "PlayScreen"


def test_a_drag_does_not_outlast_the_menu_in_a_lesson(driver):
    driver.open(Place.VERSUS_LESSON)
    well = driver.navigator.top.session.well
    driver.shell.handle(PointerDown(driver.cell(Cell(5, 0))))
    driver.tap(Action.BACK)
    driver.run(0.1)
    driver.tap(Action.BACK)
    driver.point(driver.cell(Cell(4, 0)))
    assert well.cursor == Cell(5, 0)
