"""The solver, against a search too plain to be wrong."""

import pytest

from parlour.rng import Generator
from parlour.tetraswap.board import Board, Cell, Colour, resolve
from parlour.tetraswap.search.solver import Solution, SolutionSearch, solve
from tests.tetraswap.support import random_board


def swapped(board, start, end):
    columns = [list(column) for column in board.columns]
    columns[start[0]][start[1]], columns[end[0]][end[1]] = (
        columns[end[0]][end[1]],
        columns[start[0]][start[1]],
    )
    return resolve(Board(tuple(map(tuple, columns)), board.height)).board


def neighbours(board):
    cells = {(x, y) for x, column in enumerate(board.columns) for y in range(len(column))}
    return [((x, y), end) for x, y in cells for end in ((x + 1, y), (x, y + 1)) if end in cells]


def fewest_swaps(board):
    """By brute force, at any depth. None if the board cannot be emptied."""
    level, seen, swaps = {resolve(board).board}, set(), 0
    while level:
        if any(not any(each.columns) for each in level):
            return swaps
        seen |= level
        level = {swapped(each, *cells) for each in level for cells in neighbours(each)} - seen
        swaps += 1
    return None


def small_board(seed):
    """Eight to ten elements of two colours, in columns of any height."""
    chance = Generator(seed)
    colours = chance.shuffled(map(Colour, ["RRRRGGGG", "RRRRRGGGG", "RRRRRGGGGG"][seed % 3]))
    columns = [(colours.pop(),) for _ in range(2 + chance.below(7))] + [()] * chance.below(2)
    columns = chance.shuffled(columns)
    for colour in colours:
        columns[chance.below(len(columns))] += (colour,)
    return Board(tuple(columns), 10)


@pytest.mark.parametrize("first_seed", range(0, 75, 25))
def test_the_solver_agrees_with_brute_force(first_seed):
    for board in map(small_board, range(first_seed, first_seed + 25)):
        solution, fewest = solve(board, depth=40), fewest_swaps(board)
        if fewest is None:
            assert solution == Solution("impossible")
            continue
        assert (solution.outcome, len(solution.swaps)) == ("solved", fewest)
        board = resolve(board).board
        for cells in solution.swaps:
            assert cells in neighbours(board)
            board = swapped(board, *cells)
        assert not any(board.columns)


def test_a_swap_is_given_as_its_two_cells():
    assert solve(Board.parse("RRRGRGGG")) == Solution("solved", ((Cell(3, 0), Cell(4, 0)),))


@pytest.mark.parametrize("text", ["...", "RRRR"])
def test_a_board_that_empties_itself_needs_no_swap(text):
    assert solve(Board.parse(text)) == Solution("solved", ())


def test_a_colour_with_too_few_elements_is_impossible_without_a_search():
    assert solve(Board.parse("RGRGRGRGB"), budget=0) == Solution("impossible")


def test_a_board_is_impossible_when_every_position_has_been_tried():
    # In a single row the five reds cannot all meet: four of them always meet first.
    board = Board.parse("RRGRRGGRG")
    assert solve(board, depth=2).outcome == "gave-up"
    assert solve(board, depth=40) == Solution("impossible")


def test_beyond_its_depth_the_solver_gives_up_and_claims_nothing():
    board = Board.parse("RGRGRGRG")
    assert solve(board, depth=3) == Solution("gave-up", ruled_out=3)
    assert solve(board, depth=6).outcome == "solved"


def test_the_largest_board_is_given_up_within_the_budget():
    search = SolutionSearch(resolve(random_board(0, 20, 30, colours=5)).board, budget=3000)
    assert search.advance(10**9) == Solution("gave-up", ruled_out=1)
    assert search.nodes == 3000


def test_a_search_in_pieces_does_what_it_is_told_and_finds_the_same():
    board = Board.parse("RGBR/GBRG/BRGB")
    search = SolutionSearch(board)
    assert (search.advance(7), search.nodes) == (None, 7)
    while search.advance(50) is None:
        pass
    assert search.advance(1) == solve(board)
