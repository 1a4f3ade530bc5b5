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


BANDS = {  # by grade
    1: Band(hardness=0, par=1, quiet_swaps=0, shapes=2),
    2: Band(hardness=2.2, par=1, quiet_swaps=0, shapes=3),
    3: Band(hardness=3.2, par=1, quiet_swaps=0, shapes=3),
    4: Band(hardness=4.2, par=2, quiet_swaps=0, shapes=4),
    5: Band(hardness=5, par=1, quiet_swaps=0, shapes=4),
    6: Band(hardness=5.8, par=2, quiet_swaps=1, shapes=3),
    7: Band(hardness=6.6, par=2, quiet_swaps=1, shapes=3),
    8: Band(hardness=7.5, par=2, quiet_swaps=1, shapes=4),
    9: Band(hardness=8.5, par=2, quiet_swaps=1, shapes=4),
    10: Band(hardness=9.5, par=3, quiet_swaps=1, shapes=4),
    11: Band(hardness=10.5, par=2, quiet_swaps=1, shapes=5),
    12: Band(hardness=11.5, par=3, quiet_swaps=2, shapes=4),
    13: Band(hardness=12.7, par=3, quiet_swaps=2, shapes=4),
    14: Band(hardness=14, par=3, quiet_swaps=2, shapes=5),
    15: Band(hardness=15.3, par=3, quiet_swaps=2, shapes=5),
    16: Band(hardness=16.6, par=3, quiet_swaps=2, shapes=5),
    17: Band(hardness=18, par=4, quiet_swaps=3, shapes=5),
    18: Band(hardness=19.3, par=4, quiet_swaps=3, shapes=5),
    19: Band(hardness=20.8, par=4, quiet_swaps=3, shapes=5),
    20: Band(hardness=22.5, par=4, quiet_swaps=3, shapes=5),
}
GRADES = range(1, len(BANDS) + 1)
# Translators: a grade, from 1 to 20, says how hard a puzzle is, or how good the player is at them.
TITLE = translatable("Grade {grade}")
FIRST_WITH_STONES = 4
# How far a solved puzzle raises the player's grade, at their first try, their second, and so on. The early
# steps are long, to find their level. The last one serves from then on.
RISES = 2, 2.5, 2.5, 2.5, 2, 1.5, 1.2, 0.9, 0.6, 0.45, 1 / 3
FALL = 1  # This is three of those last rises, so the grade rests where three in four are solved.
EARLY_FALL = 1.5  # While the rises are long, a miss costs this many of them.


class Made(NamedTuple):
    """A puzzle whose par is proved, and one of its solutions."""

    puzzle: Puzzle
    swaps: Swaps


def make_puzzle(grade: int, seed: int) -> Steps[Made]:
    """Build puzzles until one is as hard as the grade asks."""
    chance, band = Generator((seed * len(GRADES) + grade) & MAX_SEED), BANDS[grade]
    ceiling = BANDS[grade + 1].hardness if grade < len(BANDS) else inf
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
    band = BANDS[grade]
    shapes = band.shapes + (1 if chance.below(3) == 0 and grade > 1 else 0)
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
    change = rise if solved else -max(FALL, EARLY_FALL * rise)
    return min(max(grade + change, GRADES[0]), GRADES[-1])
