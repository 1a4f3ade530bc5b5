"""The rules of solving a puzzle: the limit on swaps, taking one back, and hints."""

from copy import copy

from parlour.tetraswap.board import Board, Cell, chain_of
from parlour.tetraswap.commands import DIRECTIONS, Command, Key, direction_towards
from parlour.tetraswap.events import Event, Swapped
from parlour.tetraswap.match import Match
from parlour.tetraswap.puzzles.building import places_before, swapped
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.puzzles.session import Session
from parlour.tetraswap.search.solver import DEPTH, Solution, SolutionSearch, Swaps
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.timing import Timing

HINT_BUDGET = 300_000  # how many swaps a hint may try in all
# A swap takes longer to try on a larger board, so one call of `think` tries this many divided by the cells.
THINKING_CELLS = 60_000


class PuzzleSession(Session):
    """One attempt at a puzzle."""

    def __init__(self, puzzle: Puzzle) -> None:
        board = puzzle.board
        roomy = board.placed_in(board.width, board.height + 1)  # A row of air makes it look like a well.
        super().__init__(Setup("puzzle", Timing(), 0, roomy))
        self.puzzle = puzzle
        self.search: SolutionSearch | None = None  # the search for a hint, while it lasts
        self.hint: Solution | None = None  # what it found, until the position changes
        self.hint_level = 0  # how many hints have been asked for at this position
        self.swaps: Swaps = ()  # those that have been made and not taken back
        self._history: list[Match] = []  # the position before each swap

    @property
    def swaps_made(self) -> int:
        """How many swaps have been made and not taken back."""
        return len(self.swaps)

    @property
    def swaps_left(self) -> int | None:
        """How many swaps may still be made, if there is a limit."""
        return None if self.puzzle.par is None else self.puzzle.par - self.swaps_made

    @property
    def solved(self) -> bool:
        """Whether the board is empty."""
        return not any(self.well.stack.columns)

    @property
    def hinted_cells(self) -> frozenset[Cell]:
        """What the first hint points out: the elements that the solution clears next, where they are now."""
        board, made = self.well.stack.board(), (self.hint and self.hint.swaps) or ()
        for count, swap in enumerate(made, start=1):
            board = Board(swapped(board.columns, *swap), board.height)
            if chain := chain_of(board):
                return places_before(chain[0].cells, made[:count])
        return frozenset()

    @property
    def marked_swap(self) -> tuple[Cell, ...]:
        """The swap that the second hint gives away."""
        return self.hint.swaps[0] if self.hint and self.hint.swaps and self.hint_level > 1 else ()

    def allows(self, command: Command) -> bool:
        """Once the swaps are used up, nothing more can be selected."""
        return not (command is Key.SELECT and not self.well.selected and self.swaps_left == 0)

    def apply(self, command: Command) -> list[Event]:
        """Carry out a command if it is allowed, and count it if it makes a swap."""
        before = copy(self.match) if self.well.selected and command in DIRECTIONS else None
        happened = super().apply(command) if self.allows(command) else []
        if before and (swap := next((event for event in happened if isinstance(event, Swapped)), None)):
            self.swaps += ((swap.start, swap.end),)
            before.apply(0, Key.SELECT)  # After an undo, nothing should be selected.
            self._history.append(before)
            self.search, self.hint, self.hint_level = None, None, 0
        return happened

    def catch_up(self, swaps: Swaps) -> None:
        """Make some swaps at once, each on a settled board, to go on from an earlier attempt."""
        self._settle()
        for start, end in swaps:
            for command in start, Key.SELECT, direction_towards(start, end):
                self.apply(command)
            self._settle()

    def undo(self) -> None:
        """Take the last swap back. There must be one."""
        self.match, self.swaps = self._history.pop(), self.swaps[:-1]
        self.search, self.hint, self.hint_level = None, None, 0

    def ask_for_hint(self) -> None:
        """The first hint at a position starts the search for a solution. Each further one tells more."""
        if self.well.clearing or self.search:
            return
        self.hint_level += 1
        if not self.hint:
            depth = DEPTH if self.swaps_left is None else self.swaps_left
            self.search, self.hint = SolutionSearch(self.well.stack.board(), depth, HINT_BUDGET), None

    def think(self) -> None:
        """Search a little further for the hint that was asked for."""
        board = self.match.setup.board
        if self.search and (hint := self.search.advance(THINKING_CELLS // (board.width * board.height))):
            self.search, self.hint = None, hint

    def _settle(self) -> None:
        self.tick()
        while self.in_motion:
            self.tick()
