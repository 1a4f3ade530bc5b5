"""Measures the endless puzzles: `python -m benchmarks.puzzles [--puzzles N]`.

The fallible solver here shares no code with the grading. It plays by `board.resolve`, and not on a bitboard.
"""

import argparse
from functools import lru_cache, partial
from random import Random
from statistics import fmean, median

from parlour.simulate.pool import all_cores, in_order
from parlour.tetraswap.board import Board, Colour, resolve
from parlour.tetraswap.puzzles.endless import GRADES, grade_after, make_puzzle
from parlour.tetraswap.search.incremental import IncrementalSearch
from parlour.tetraswap.search.solver import solve

STRENGTHS = {"beginner": 3, "regular": 25, "expert": 250}  # the lines of play that each looks at
SOLVED_BY_MODELS = 100  # of each grade's puzzles
PLAYERS, TRIES = 200, 40


def likeness(columns):
    """How many edges lie between two cells of one colour. The eye is drawn to swaps that raise this."""
    cells = {(x, y): colour for x, tower in enumerate(columns) for y, colour in enumerate(tower)}
    return sum(
        cells.get(beside) is colour for (x, y), colour in cells.items() for beside in ((x + 1, y), (x, y + 1))
    )


@lru_cache(maxsize=20_000)
def moves(board):
    """The board after each swap, and how much that swap catches the eye."""
    cells = {
        (x, y)
        for x, tower in enumerate(board.columns)
        for y, each in enumerate(tower)
        if each is not Colour.STONE
    }
    afters, appeals = [], []
    for x, y in sorted(cells):
        for to_x, to_y in sorted(cells & {(x + 1, y), (x, y + 1)}):
            towers = [list(tower) for tower in board.columns]
            if towers[x][y] is not towers[to_x][to_y]:
                towers[x][y], towers[to_x][to_y] = towers[to_x][to_y], towers[x][y]
                result = resolve(Board(tuple(map(tuple, towers)), board.height))
                afters.append(result.board)
                appeals.append(
                    (8 if result.links else 1) * 1.5 ** (likeness(towers) - likeness(board.columns))
                )
    return afters, appeals


def lines_needed(puzzle, chance):
    """How many lines of play a fallible solver follows before one empties the board, up to a limit."""
    for line in range(1, max(STRENGTHS.values()) + 1):
        board = puzzle.board
        for _ in range(puzzle.par):
            afters, appeals = moves(board)
            board = chance.choices(afters, appeals)[0] if afters else board
        if not any(board.columns):
            return line
    return line + 1


def study(grade, seed):
    """One puzzle: its board, the nodes that it took, whether the solver agrees, and the lines needed."""
    search = IncrementalSearch(make_puzzle(grade, seed))
    puzzle, _ = search.advance(10**9)
    # The solver must find nothing shorter. That the par is enough is shown by playing the swaps.
    shorter = solve(puzzle.board, depth=puzzle.par - 1).swaps if puzzle.par > 1 else None
    board = puzzle.board
    for (x, y), (to_x, to_y) in search.advance(0).swaps:
        towers = [list(tower) for tower in board.columns]
        towers[x][y], towers[to_x][to_y] = towers[to_x][to_y], towers[x][y]
        board = resolve(Board(tuple(map(tuple, towers)), board.height)).board
    lines = lines_needed(puzzle, Random(seed)) if seed < SOLVED_BY_MODELS else None
    return str(puzzle.board), search.nodes, shorter is None and not any(board.columns), lines


def career(lines, strength, chance):
    """A simulated player's grade after each try, and whether each try was solved."""
    grade, history = GRADES[0], []
    for tries in range(TRIES):
        solved = chance.choice(lines[round(grade)]) <= strength
        grade = grade_after(grade, tries, solved=solved)
        history.append((grade, solved))
    return history


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=1000)
    count, lines = parser.parse_args().puzzles, {}
    print(f"| Grade | Wrong pars | Repeats | Median nodes | Most | {' | '.join(STRENGTHS)} |")
    for grade in GRADES:
        boards, nodes, proved, needed = zip(
            *in_order(partial(study, grade), range(count), all_cores()), strict=True
        )
        lines[grade] = list(filter(None, needed))
        shares = (f"{fmean(each <= most for each in lines[grade]):.0%}" for most in STRENGTHS.values())
        figures = (
            proved.count(False),
            count - len(set(boards)),
            f"{median(nodes):,.0f}",
            f"{max(nodes):,}",
            *shares,
        )
        print(f"| {grade} | {' | '.join(map(str, figures))} |", flush=True)
    for name, strength in STRENGTHS.items():
        careers = [career(lines, strength, Random(player)) for player in range(PLAYERS)]
        tenth, last = (median(each[index][0] for each in careers) for index in (9, -1))
        share = fmean(solved for each in careers for _, solved in each[10:])
        print(f"{name}: grade {tenth:.1f} after ten, {last:.1f} after {TRIES}; then {share:.0%} solved")
