"""`parlour solve`."""

import json

import click

from parlour.cli.common import json_option, read_argument, within
from parlour.tetraswap.board import Board, Cell
from parlour.tetraswap.puzzles.puzzle import PARS
from parlour.tetraswap.search import solver
from parlour.tetraswap.search.solver import Solution
from parlour.words import counted

EXAMPLES = """\b
Examples:
  parlour solve RGRG/GRGR
  parlour solve RRRGRGGG --json
  parlour solve my-puzzle.txt --depth 6
"""


@click.command(epilog=EXAMPLES)
@click.argument("board")
@click.option(
    "--depth",
    type=within(PARS),
    default=solver.DEPTH,
    show_default=True,
    metavar="N",
    help="The most swaps that a solution may have.",
)
@click.option(
    "--budget",
    type=click.IntRange(1),
    default=solver.BUDGET,
    show_default=True,
    metavar="N",
    help="How many swaps to try before giving up.",
)
@json_option
def solve(board: str, depth: int, budget: int, as_json: bool) -> None:
    """Find the fewest swaps that empty a Tetraswap board.

    BOARD is a board as text, a board or puzzle file, or - for standard input. The board settles after
    each swap. Columns and rows count from 1, at the bottom left.
    """
    solution = solver.solve(read_argument(board, Board.parse, "a board"), depth, budget)
    print(_as_json(solution) if as_json else _as_text(solution, depth))


def _as_json(solution: Solution) -> str:
    swaps = solution.swaps and [swap_as_json(swap) for swap in solution.swaps]
    return json.dumps({"outcome": solution.outcome, "swaps": swaps})


def _as_text(solution: Solution, depth: int) -> str:
    if solution.outcome == "impossible":
        return "Impossible: no number of swaps empties this board."
    if solution.swaps is None:
        limit = "--depth" if solution.ruled_out == depth else "--budget"
        needed = counted(solution.ruled_out + 1, "swap")
        return f"Gave up: a solution would need {needed} or more. A larger {limit} looks further."
    steps = [f"{number}. {swap_as_text(swap)}" for number, swap in enumerate(solution.swaps, 1)]
    return "\n".join([f"Solved in {counted(len(steps), 'swap')}.", *steps])


def swap_as_json(swap: tuple[Cell, Cell]) -> list[list[int]]:
    """The two cells as `[column, row]`, counted from 1."""
    return [[cell.column + 1, cell.row + 1] for cell in swap]


def swap_as_text(swap: tuple[Cell, Cell]) -> str:
    """Such as "column 4, row 1 with column 5, row 1"."""
    return " with ".join(f"column {column}, row {row}" for column, row in swap_as_json(swap))
