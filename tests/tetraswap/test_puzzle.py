"""Puzzle files, and the puzzles that ship."""

from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, strategies

from parlour.store.puzzles import built_in
from parlour.store.text import read_text
from parlour.tetraswap.board import Board, BoardError, groups
from parlour.tetraswap.commands import direction_between
from parlour.tetraswap.puzzles.puzzle import UNTITLED, Puzzle
from parlour.tetraswap.search.bitboard import bitboard_for, try_swaps
from parlour.tetraswap.search.solver import solve
from tests.tetraswap.support import apply, contents, seeded, settle, swap, well_of

PUZZLES = built_in()
HINT_BUDGET = 350_000  # about a second's search


def test_title_par_and_note_are_comments():
    text = "# title: Two  for one\n# par: 1\n# note: Look: both / go.\n# a remark\nRRRGRGGG\n"
    assert Puzzle.parse(text) == Puzzle("Two for one", Board.parse(text), 1, "Look: both / go.")


def test_a_bare_board_is_a_puzzle_without_a_limit():
    assert Puzzle.parse("RRGR") == Puzzle(UNTITLED, Board.parse("RRGR"), None, "")


@pytest.mark.parametrize("line", ["# PAR : 2", "# par = 2", "# Par: 2 swaps", "# par: 02 # hard", "# par 2"])
def test_ways_to_write_a_par(line):
    assert Puzzle.parse(f"\ufeff{line}\r\nRGRG/GRGR").par == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# par: two\nRG", "from 1 to 99, not 'two'"),
        ("# par: 0\nRG", "from 1 to 99"),
        ("# par:\nRG", "from 1 to 99"),
        ("# par: 1\n# par: 2\nRG", "line 2: the par is given twice"),
        ("# title: Bare\n...", "empty already"),
        ("# par: 1\nR/.", "floats"),
    ],
)
def test_a_faulty_puzzle_is_refused(text, message):
    with pytest.raises(BoardError, match=message):
        Puzzle.parse(text)


def test_long_or_unprintable_words_are_tamed():
    puzzle = Puzzle.parse(f"# title: \x1b[2J{'long ' * 9}\n# note: {'x' * 200}\nRG")
    assert (puzzle.title, len(puzzle.note)) == ("[2Jlong long long lon…", 89)


@seeded
@given(
    strategies.lists(
        strategies.sampled_from(["# par: ", "# title:", "# note=", "\n", "RG", "/", "3", "²", "9" * 5000])
        | strategies.text(max_size=3)
    ).map("".join)
)
def test_any_text_is_a_puzzle_or_is_refused(text):
    with suppress(BoardError):
        puzzle = Puzzle.parse(f"RG\n{text}")
        assert puzzle.title
        assert puzzle.par is None or puzzle.par > 0


def test_a_puzzle_file_may_be_utf_16(tmp_path):
    path = tmp_path / "own.txt"
    path.write_text("# title: Café\nRRGRR", encoding="utf-16")
    assert Puzzle.parse(read_text(path)).title == "Café"


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.title)
def test_par_is_the_fewest_swaps_and_empties_a_real_well(puzzle):
    solution = solve(puzzle.board, budget=HINT_BUDGET)
    assert len(solution.swaps) == puzzle.par
    well = well_of(str(puzzle.board))
    for start, end in solution.swaps:
        apply(well, *swap(*start, direction_between(start, end)))
        settle(well)
    assert not contents(well)


def test_the_puzzles_are_small_settled_and_named():
    assert len({puzzle.title for puzzle in PUZZLES}) == len(PUZZLES) >= 40
    for puzzle in PUZZLES:
        assert max(puzzle.board.width, puzzle.board.height) <= 8
        assert not groups(puzzle.board.columns)
        assert puzzle.title != UNTITLED
        assert "…" not in puzzle.title + puzzle.note


def test_the_puzzles_go_from_one_swap_to_five():
    pars = [puzzle.par for puzzle in PUZZLES]
    assert pars == sorted(pars)
    assert set(pars) == {1, 2, 3, 4, 5}
    assert sum(par >= 3 for par in pars) >= 10


def needs_a_chain_of_three(puzzle):
    grid = bitboard_for(puzzle.board.width, puzzle.board.height)

    @cache
    def empties_with_short_chains(position, swaps):
        results = (grid.settle(swapped) for _, swapped in try_swaps(position, grid.swaps if swaps else []))
        return not position or any(
            links < 3 and empties_with_short_chains(after, swaps - 1) for after, links in results
        )

    return not empties_with_short_chains(grid.pack(puzzle.board.columns), puzzle.par)


def test_at_least_ten_puzzles_cannot_be_solved_without_a_chain_of_three_links():
    assert sum(needs_a_chain_of_three(puzzle) for puzzle in PUZZLES if puzzle.par <= 3) >= 10


def pattern(columns):
    """The columns with each colour replaced by the order in which it first appears."""
    order = {}
    return tuple(tuple(order.setdefault(each, len(order)) for each in stack) for stack in columns if stack)


def test_no_puzzle_is_another_mirrored_or_recoloured():
    kinds = {min(pattern(puzzle.board.columns), pattern(puzzle.board.columns[::-1])) for puzzle in PUZZLES}
    assert len(kinds) == len(PUZZLES)


def test_a_terminals_colours_do_not_hide_the_par():
    assert Puzzle.parse("\x1b[2m# par: 2\x1b[0m\n\x1b[31mRR\x1b[0m").par == 2
