"""Endless puzzles: making one of any grade, and following the grade of a player."""

from math import inf
from typing import NamedTuple

from parlour.language import translatable
from parlour.rng import MAX_SEED, Generator
from parlour.tetraswap.board import COLOURS
from parlour.tetraswap.puzzles.building import Recipe, build, pick
from parlour.tetraswap.puzzles.grading import Judge
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.search.incremental import Steps
from parlour.tetraswap.search.solver import Swaps


class Band(NamedTuple):
    """A grade's puzzles: from this `hardness` up to the next grade's, and the kind that often has it."""

    hardness: float
    par: int
    quiet_swaps: int
    shapes: int


BANDS = (
    *(Band(0, 1, 0, 2), Band(2.2, 1, 0, 3), Band(3.2, 1, 0, 3), Band(4.2, 2, 0, 4), Band(5, 1, 0, 4)),
    *(Band(5.8, 2, 1, 3), Band(6.6, 2, 1, 3), Band(7.5, 2, 1, 4), Band(8.5, 2, 1, 4), Band(9.5, 3, 1, 4)),
    *(Band(10.5, 2, 1, 5), Band(11.5, 3, 2, 4), Band(12.7, 3, 2, 4), Band(14, 3, 2, 5), Band(15.3, 3, 2, 5)),
    *(Band(16.6, 3, 2, 5), Band(18, 4, 3, 5), Band(19.3, 4, 3, 5), Band(20.8, 4, 3, 5), Band(22.5, 4, 3, 5)),
)
GRADES = range(1, len(BANDS) + 1)
# Translators: a grade, from 1 to 20, says how hard a puzzle is, or how good the player is at them.
TITLE = translatable("Grade {grade}")
FIRST_WITH_STONES = 4
# How far a solved puzzle raises the player's grade: far at first, to find their level, and then by the last.
RISES = 2, 2.5, 2.5, 2.5, 2, 1.5, 1.2, 0.9, 0.6, 0.45, 1 / 3
FALL = 1  # This is three rises, so the grade rests where three in four are solved.


class Made(NamedTuple):
    """A puzzle whose par is proved, and one of its solutions."""

    puzzle: Puzzle
    swaps: Swaps


def make_puzzle(grade: int, seed: int) -> Steps[Made]:
    """Build puzzles until one is as hard as the grade asks."""
    chance, band = Generator((seed * len(GRADES) + grade) & MAX_SEED), BANDS[grade - 1]
    ceiling = BANDS[grade].hardness if grade < len(BANDS) else inf
    while True:
        yield
        built = yield from build(_recipe(grade, chance), chance)
        if not built or (judge := Judge(built)).hardness_at_most() < band.hardness:
            continue
        hardness = yield from judge.hardness()
        if hardness is not None and band.hardness <= hardness < ceiling:
            return Made(Puzzle(TITLE.format(grade=grade), built.board, band.par), built.swaps)


def grade_of(puzzle: Puzzle) -> int | None:
    """The grade of an endless puzzle, which only its stored title records. Other puzzles have none."""
    return next((grade for grade in GRADES if puzzle.title == TITLE.format(grade=grade)), None)


def _recipe(grade: int, chance: Generator) -> Recipe:
    band = BANDS[grade - 1]
    shapes = band.shapes + (chance.below(3) == 0 and grade > 1)
    chains = [1] * (band.par - band.quiet_swaps)
    for _ in range(shapes - len(chains)):
        chains[chance.below(len(chains))] += 1
    for _ in range(band.quiet_swaps):
        chains.insert(chance.below(len(chains)), 0)  # The last swap always clears.
    colours = chance.shuffled(COLOURS)[: pick([3, 4, 5], chance)]
    stones = pick([0, 0, 0, 0, 1, 2], chance) if grade >= FIRST_WITH_STONES else 0
    return Recipe(tuple(chains), pick([4, 5, 6, 7], chance), colours, stones)


def grade_after(grade: float, tries: int, *, solved: bool) -> float:
    """A player's grade after a first try at a puzzle, when they have made that many `tries` before."""
    rise = RISES[min(tries, len(RISES) - 1)]
    change = rise if solved else -max(FALL, 1.5 * rise)
    return min(max(grade + change, GRADES[0]), GRADES[-1])
