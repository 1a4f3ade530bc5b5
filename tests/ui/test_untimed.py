"""Puzzles and the tutorial, played on their screens."""

import pytest

from parlour.store.puzzles import built_in
from parlour.tetraswap.board import Cell
from parlour.tetraswap.puzzles.lessons import LESSONS
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.search.solver import solve
from parlour.ui.destinations import Place
from parlour.ui.toolkit.input.inputs import Action, Dropped, PointerDown
from tests.store.tabs import overview
from tests.ui.support import RIGHT, SELECT, UP, bottom_row, top, words


def swap(driver, start, end):
    driver.click(driver.cell(start))
    driver.click(driver.cell(end))


def test_following_the_hints_solves_every_puzzle_in_turn_and_the_progress_is_kept(driver):
    driver.open(Place.PUZZLE)
    driver.tap(SELECT)
    for puzzle in built_in():
        screen = driver.navigator.top
        assert screen.session.puzzle == puzzle
        for _ in range(puzzle.par):
            while len(screen.marks) != 2:
                driver.tap(Action.HINT)
                while screen.guidance[0] == "Thinking…":
                    driver.run(0.1, frame=0.1)
            swap(driver, *screen.marks)
            driver.run(6, frame=0.1)
        assert top(driver) == "Ending"
        driver.tap(SELECT)
    assert overview(driver.services.data).solved == {str(puzzle.board): puzzle.par for puzzle in built_in()}


def test_a_swap_given_during_a_chain_waits_for_the_board_to_settle(driver):
    puzzle = next(each for each in built_in() if each.par == 3)
    driver.open(puzzle)
    for start, end in solve(puzzle.board).swaps:
        swap(driver, start, end)
    driver.run(10)
    assert driver.shell.title.endswith("(game over)")


def test_past_the_par_nothing_can_be_swapped_until_a_swap_is_undone(driver):
    driver.open(Puzzle.parse("# par: 1\nRBRRRGBBB"))
    screen = driver.navigator.top
    swap(driver, Cell(4, 0), Cell(5, 0))
    swap(driver, Cell(0, 0), Cell(1, 0))
    assert bottom_row(screen.session.well) == "RBRRGRBBB"
    assert "No swaps left" in words(driver)
    driver.tap(Action.UNDO)
    assert (bottom_row(screen.session.well), screen.session.well.selected, screen.session.swaps_left) == (
        "RBRRRGBBB",
        False,
        1,
    )


def test_a_hint_says_when_the_position_is_lost(driver):
    driver.open(Puzzle.parse("RRRB"))
    driver.tap(Action.HINT)
    driver.run(0.1)
    assert "no solution from here" in words(driver)


def test_a_dropped_puzzle_opens_and_a_faulty_one_is_explained(driver, tmp_path):
    (path := tmp_path / "mine.txt").write_text("# title: Mine\nRRBRR")
    driver.shell.handle(Dropped(path))
    assert "Mine" in words(driver)
    path.write_text("RRXRR\nRGBYP")
    driver.shell.handle(Dropped(path))
    assert "column 3" in driver.services.toasts.waiting[0][0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\t\r\n", "\xa0\u200b\n"])
def test_a_dropped_puzzle_is_known_for_one_however_it_was_saved(driver, tmp_path, encoding, end):
    (path := tmp_path / "mine.txt").write_bytes(f"# title: Mine{end}R...{end}RRBR{end}".encode(encoding))
    driver.shell.handle(Dropped(path))
    assert driver.navigator.top.session.puzzle == Puzzle.parse("# title: Mine\nR.../RRBR")


def test_the_tutorial_is_passed_by_doing_each_lesson(driver):
    driver.open(Place.TUTORIAL)
    screen = driver.navigator.top
    deeds = [
        lambda: driver.tap(RIGHT, RIGHT, RIGHT, UP),
        lambda: driver.tap(SELECT),
        lambda: driver.tap(RIGHT),
        lambda: swap(driver, *LESSONS[3].marks),
        lambda: swap(driver, *LESSONS[4].marks),
        lambda: swap(driver, Cell(2, 1), Cell(1, 1)),
    ]
    for index, deed in enumerate(deeds):
        driver.run(5)
        assert screen.session.index == index
        deed()
    driver.run(4)
    driver.tap(SELECT)
    assert top(driver) == "PlayScreen"


def test_a_spoilt_lesson_starts_again(driver):
    driver.open(Place.TUTORIAL)
    screen = driver.navigator.top
    screen.session.index = 4
    screen.session.go_on()
    swap(driver, Cell(1, 2), Cell(1, 1))
    swap(driver, Cell(2, 2), Cell(2, 1))
    driver.run(5)
    assert (screen.session.index, screen.session.well.stack.board()) == (4, LESSONS[4].setup.board)


def test_a_fast_drag_stops_at_a_clear(driver):
    driver.open(Puzzle.parse("RRRBRGBBB"))
    driver.shell.handle(PointerDown(driver.cell(Cell(3, 0))))
    driver.point(driver.cell(Cell(5, 0)))
    assert bottom_row(driver.navigator.top.session.well) == "RRRRBGBBB"
