"""A puzzle that is being made: painting its board, and proving its par."""

from collections import Counter
from typing import Literal

from msgspec.structs import replace

from parlour.tetraswap.board import COLOURS, SHAPE_SIZE, Board, Cell, Colour, groups
from parlour.tetraswap.puzzles.puzzle import UNTITLED, Puzzle
from parlour.tetraswap.search.solver import Solution, SolutionSearch

WIDTH = 8
HEIGHT = 7
BLANK = Puzzle(UNTITLED, Board(((),) * WIDTH, HEIGHT))

DraftState = Literal["empty", "joined", "too-few", "proving", "solved", "impossible", "gave-up"]


class Draft:
    """A puzzle in the making. Each change starts a new search for its par, which `think` carries on."""

    def __init__(self, sketch: Puzzle = BLANK) -> None:
        """Go on from an earlier draft's `sketch`. Raises `BoardError` if its board is too large."""
        self.original: Puzzle | None = None  # the saved puzzle that is being edited, if any
        self.solution: Solution | None = None  # how the search ended
        self._search: SolutionSearch | None = None
        self._history: list[Puzzle] = []
        self._stroke: dict[Cell, Colour | None] = {}  # the cells of the stroke under way
        self._before_stroke = sketch
        self._show(sketch)

    @property
    def sketch(self) -> Puzzle:
        """The title and the whole board as they stand, whether or not it can be solved."""
        return Puzzle(self.title, self.board, note=self._note)

    @property
    def counts(self) -> Counter[Colour]:
        """How many there are of each colour."""
        return Counter(colour for tower in self.board.columns for colour in tower)

    @property
    def too_few(self) -> list[Colour]:
        """The colours that are on the board, but not often enough to make a shape."""
        counts = self.counts
        return [colour for colour in COLOURS if 0 < counts[colour] < SHAPE_SIZE]

    @property
    def state(self) -> DraftState:
        """Why the board is no puzzle, or else how far the search has come."""
        if not any(self.board.columns):
            return "empty"
        if groups(self.board.columns):
            return "joined"
        if self.too_few:
            return "too-few"
        return self.solution.outcome if self.solution else "proving"

    @property
    def puzzle(self) -> Puzzle | None:
        """The finished puzzle, without the empty room around it, once its par has been proved."""
        if not (self.solution and self.solution.swaps):
            return None
        return Puzzle(self.title, trimmed(self.board), len(self.solution.swaps), self._note)

    @property
    def can_undo(self) -> bool:
        """Whether there is a change to take back."""
        return bool(self._history)

    def paint(self, cell: Cell, colour: Colour | None, *, same_stroke: bool = False) -> None:
        """Colour a cell, or with None erase it. Nothing floats: whatever is over a gap falls.

        A stroke is one change, and all its cells are those of the board as it stood when the stroke began.
        Otherwise an eraser that goes up a column would miss the elements that fall past it.
        """
        if not same_stroke:
            self._stroke, self._before_stroke = {}, self.sketch
        elif self._history[-1:] == [self._before_stroke]:
            self.undo()
        self._stroke[cell] = colour
        columns = []
        for column, tower in enumerate(self._before_stroke.board.columns):
            old = dict(enumerate(tower))
            cells = (self._stroke.get(Cell(column, row), old.get(row)) for row in range(HEIGHT))
            columns.append(tuple(filter(None, cells)))
        self._change(replace(self.sketch, board=Board(tuple(columns), HEIGHT)))

    def take_up(self, sketch: Puzzle) -> None:
        """Go on from another puzzle, as one change."""
        self.original = None
        self._change(sketch)

    def edit(self, saved: Puzzle) -> None:
        """Go on from a saved puzzle, which saving is then to replace. No undoing leads back to another."""
        self.original, self._history = saved, []
        self._show(saved)

    def clear(self) -> None:
        """Erase everything, the name too."""
        self.take_up(BLANK)

    def undo(self) -> None:
        """Take the last change back, if there is one."""
        if self._history:
            self._show(self._history.pop())

    def think(self, nodes: int) -> bool:
        """Search that many nodes further for the par, and say whether there was anything to search."""
        if not self._search:
            return False
        if solution := self._search.advance(nodes):
            self.solution, self._search = solution, None
        return True

    def _change(self, sketch: Puzzle) -> None:
        before = self.sketch
        self._show(sketch)
        if self.sketch != before:
            self._history.append(before)

    def _show(self, sketch: Puzzle) -> None:
        self.title, self._note = sketch.title, sketch.note
        self.board = sketch.board.placed_in(WIDTH, HEIGHT)
        self.solution = None
        self._search = SolutionSearch(self.board) if self.state == "proving" else None


def trimmed(board: Board) -> Board:
    """A board without the empty room around its elements. It must have some."""
    filled = [index for index, tower in enumerate(board.columns) if tower]
    columns = board.columns[filled[0] : filled[-1] + 1]
    return Board(columns, max(map(len, columns)))


def fits_maker(puzzle: Puzzle) -> bool:
    """Whether a puzzle is small enough to be edited."""
    return puzzle.board.width <= WIDTH and puzzle.board.height <= HEIGHT


def if_painted(sketch: Puzzle) -> list[Puzzle]:
    """A draft's `sketch` as a list of puzzles to save. One that has only a name is no puzzle."""
    return [sketch] if any(sketch.board.columns) else []


def read_sketch(text: str) -> Puzzle:
    """A draft's `sketch`, from its text. It may have a name and nothing else. Raises `BoardError`."""
    puzzle = Puzzle.parse(text, may_be_empty=True)
    return Puzzle(puzzle.title, puzzle.board.placed_in(WIDTH, HEIGHT), note=puzzle.note)


def puzzle_text(puzzle: Puzzle) -> str:
    """A puzzle as the text that `Puzzle.parse` reads."""
    par = f"# par: {puzzle.par}\n" if puzzle.par else ""
    note = f"# note: {puzzle.note}\n" if puzzle.note else ""
    return f"# title: {puzzle.title}\n{par}{puzzle.board}\n{note}"
