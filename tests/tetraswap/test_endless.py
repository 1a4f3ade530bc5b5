"""Puzzles that are made to a grade, the player's grade, and the lessons on building."""

import json

import pytest
from click.testing import CliRunner

from parlour.cli.root import parlour
from parlour.tetraswap.board import Board, chain_of, groups, resolve
from parlour.tetraswap.puzzles.building import SHAPES, swapped
from parlour.tetraswap.puzzles.endless import GRADES, grade_after, make_puzzle
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.review.patterns import PATTERNS, lesson_steps
from parlour.tetraswap.search.incremental import finished
from parlour.tetraswap.search.solver import solve
from parlour.ui.contents import contents_of


def test_the_shapes_are_the_nineteen_tetrominoes():
    drawn = {tuple(shape) for shape in SHAPES}
    columns = [[[None] * lowest + ["R"] * cells for lowest, cells in shape] for shape in drawn]
    assert [len(group) for each in columns for group in groups(each)] == [4] * 19


@pytest.mark.parametrize("grade", [*GRADES[:14], 17])
def test_a_puzzle_is_solved_by_its_swaps_and_by_no_fewer(grade):
    puzzle, swaps = finished(make_puzzle(grade, seed=1))
    board = puzzle.board
    assert not groups(board.columns)
    for swap in swaps:
        board = resolve(Board(swapped(board.columns, *swap), board.height)).board
    assert (any(board.columns), len(swaps)) == (False, puzzle.par)
    assert solve(puzzle.board, depth=puzzle.par - 1).swaps is None


@pytest.mark.parametrize("level", [3, 9, 16])
def test_the_grade_finds_a_players_level_within_ten_puzzles_and_they_then_solve_three_in_four(level):
    grade, results = GRADES[0], []
    for tries in range(90):
        results.append(solved := grade <= level)
        grade = grade_after(grade, tries, solved=solved)
        assert tries < 9 or abs(grade - level) <= 1.5
    assert sum(results[10:]) == pytest.approx(60, abs=2)


def test_the_command_prints_a_puzzle_file_or_json_with_its_link():
    arguments = ["puzzle", "--grade", "6", "--seed", "7"]
    puzzle = Puzzle.parse(CliRunner().invoke(parlour, arguments).output)
    fields = json.loads(CliRunner().invoke(parlour, [*arguments, "--json"]).output)
    assert (fields["board"], fields["par"], fields["grade"]) == (str(puzzle.board), 2, 6)
    assert (len(fields["swaps"]), contents_of(fields["link"])) == (2, puzzle)
    assert CliRunner().invoke(parlour, ["puzzle", "--grade", "21"]).exit_code == 2


@pytest.mark.parametrize("pattern", PATTERNS, ids=lambda pattern: pattern.name)
def test_every_step_of_a_lesson_is_a_chain_of_three_that_only_its_swaps_start(pattern):
    for step in (step for seed in range(20) for step in lesson_steps(pattern, seed)):
        assert (chain_of(step.board), len(step.chain()), step.links) == ([], 3, 3)
