"""Puzzles and the tutorial, played on their screens."""

import pytest

from parlour.store.puzzles import built_in
from parlour.tetraswap.board import Cell
from parlour.tetraswap.lessons import LESSONS
from parlour.tetraswap.match import Match
from parlour.tetraswap.puzzle import Puzzle
from parlour.tetraswap.solver import solve
from parlour.ui.kit.inputs import Action, PointerDown
from parlour.ui.routes import open_file
from tests.ui.support import RIGHT, SELECT, UP, bottom_row, top, words


def swap(studio, start, end):
    studio.click(studio.cell(start))
    studio.click(studio.cell(end))


def test_following_the_hints_solves_every_puzzle_in_turn_and_the_progress_is_kept(studio):
    studio.open("puzzle")
    studio.tap(SELECT)
    for puzzle in built_in():
        screen = studio.stage.top
        assert screen.puzzle == puzzle
        for _ in range(puzzle.par):
            studio.tap(Action.HINT)
            while screen.guidance[0] == "Thinking…":
                studio.run(0.1, frame=0.1)
            swap(studio, *screen.marks)
            studio.run(6, frame=0.1)
        assert top(studio) == "Ending"
        studio.tap(SELECT)
    assert studio.home.games.solved() == {str(puzzle.board): puzzle.par for puzzle in built_in()}


def test_a_swap_given_during_a_chain_waits_for_the_board_to_settle(studio):
    puzzle = next(each for each in built_in() if each.par == 3)
    studio.open(puzzle)
    for start, end in solve(puzzle.board).swaps:
        swap(studio, start, end)
    studio.run(10)
    assert studio.stage.title.endswith("(game over)")


def test_past_the_par_nothing_can_be_swapped_until_a_swap_is_undone(studio):
    studio.open(Puzzle.parse("# par: 1\nRBRRRGBBB"))
    screen = studio.stage.top
    swap(studio, Cell(4, 0), Cell(5, 0))
    swap(studio, Cell(0, 0), Cell(1, 0))
    assert bottom_row(screen.well) == "RBRRGRBBB"
    assert "No swaps left" in words(studio)
    studio.tap(Action.UNDO)
    assert (bottom_row(screen.well), screen.well.selected, screen.swaps_left) == ("RBRRRGBBB", False, 1)


def test_a_hint_says_when_the_position_is_lost(studio):
    studio.open(Puzzle.parse("RRRB"))
    studio.tap(Action.HINT)
    studio.run(0.1)
    assert "no solution from here" in words(studio)


def test_a_dropped_puzzle_opens_and_a_faulty_one_is_explained(studio, tmp_path):
    (path := tmp_path / "mine.txt").write_text("# title: Mine\nRRBRR")
    open_file(studio.stage, path)
    assert "Mine" in words(studio)
    path.write_text("RRXRR\nRGBYP")
    open_file(studio.stage, path)
    assert "column 3" in studio.stage.toasts.waiting[0][0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\t\r\n", "\xa0\u200b\n"])
def test_a_dropped_puzzle_is_known_for_one_however_it_was_saved(studio, tmp_path, encoding, end):
    (path := tmp_path / "mine.txt").write_bytes(f"# title: Mine{end}R...{end}RRBR{end}".encode(encoding))
    open_file(studio.stage, path)
    assert studio.stage.top.puzzle == Puzzle.parse("# title: Mine\nR.../RRBR")


def test_the_tutorial_is_passed_by_doing_each_lesson(studio):
    studio.open("tutorial")
    screen = studio.stage.top
    deeds = [
        lambda: studio.tap(RIGHT, RIGHT, RIGHT, UP),
        lambda: studio.tap(SELECT),
        lambda: studio.tap(RIGHT),
        lambda: swap(studio, *LESSONS[3].marks),
        lambda: swap(studio, *LESSONS[4].marks),
        lambda: swap(studio, Cell(2, 1), Cell(1, 1)),
    ]
    for index, deed in enumerate(deeds):
        studio.run(5)
        assert screen.index == index
        deed()
    studio.run(4)
    studio.tap(SELECT)
    assert top(studio) == "PlayScreen"


def test_a_spoilt_lesson_starts_again(studio):
    studio.open("tutorial")
    screen = studio.stage.top
    screen.index = 4
    screen.load(Match(LESSONS[4].setup))
    swap(studio, Cell(1, 2), Cell(1, 1))
    swap(studio, Cell(2, 2), Cell(2, 1))
    studio.run(5)
    assert (screen.index, screen.well.stack.board()) == (4, LESSONS[4].setup.board)


def test_a_fast_drag_stops_at_a_clear(studio):
    studio.open(Puzzle.parse("RRRBRGBBB"))
    studio.stage.handle(PointerDown(studio.cell(Cell(3, 0))))
    studio.point(studio.cell(Cell(5, 0)))
    assert bottom_row(studio.stage.top.well) == "RRRRBGBBB"
