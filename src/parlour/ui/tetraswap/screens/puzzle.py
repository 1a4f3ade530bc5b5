"""Solving one puzzle, with undo and hints."""

from collections.abc import Sequence
from copy import copy

from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import DIRECTIONS, Command, Key
from parlour.tetraswap.events import Swapped
from parlour.tetraswap.match import Match
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.search.solver import DEPTH, Solution, SolutionSearch
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.timing import Timing
from parlour.ui.tetraswap.drawing import panels
from parlour.ui.tetraswap.screens.match_screen import SWAP_KEYS
from parlour.ui.tetraswap.screens.untimed import UntimedScreen
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.box import Box
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.input.inputs import Action, Input, Press
from parlour.ui.toolkit.screens.dialog import Ending
from parlour.ui.toolkit.screens.stage import Stage
from parlour.ui.toolkit.widgets.basic import Button
from parlour.words import counted

HINT_CELLS_PER_FRAME = 60_000  # a swap takes longer to try on a larger board, so fewer fit in a frame
HINT_BUDGET = 300_000


class PuzzleScreen(UntimedScreen):
    """The puzzle at `index` of a series. A player's own puzzle is a series of one."""

    def __init__(self, stage: Stage, series: Sequence[Puzzle], index: int = 0) -> None:
        self._series, self._index = series, index
        self.puzzle = series[index]
        self._history: list[Match] = []  # the position before each swap
        self._search: SolutionSearch | None = None
        self._hint: Solution | None = None
        self._solved = False
        board = self.puzzle.board
        roomy = board.placed_in(board.width, board.height + 1)  # a row of air makes it look like a well
        super().__init__(stage, Setup("puzzle", Timing(), 0, roomy))
        self._undo = Button("Undo", self.undo)
        self.buttons[:0] = [self._undo, Button("Hint", self.ask_hint), Button("Restart", self.restart)]

    @property
    def state(self) -> str:
        """Solved, paused, or neither."""
        return " (game over)" if self._solved else super().state

    @property
    def swaps_left(self) -> int | None:
        """How many swaps may still be made, if there is a limit."""
        return None if self.puzzle.par is None else self.puzzle.par - len(self._history)

    @property
    def keys(self) -> panels.Figures:
        """The puzzle's controls."""
        return *SWAP_KEYS, ("Undo", "{undo}"), ("Hint", "{hint}")

    @property
    def marks(self) -> Sequence[Cell]:
        """The swap that a hint suggests."""
        return self._hint.swaps[0] if self._hint and self._hint.swaps else ()

    @property
    def guidance(self) -> tuple[str, str]:
        """A hint's answer, a warning, or the puzzle's own note."""
        with_key_names = self.stage.bindings.with_key_names
        if self._search:
            return "Thinking…", theme.DIM
        if self.marks:
            return "Swap the marked two.", theme.ACCENT
        if self._hint and self._hint.outcome == "gave-up" and self._hint.ruled_out != self.swaps_left:
            return "No hint: any solution is further off than the solver can see.", theme.ALERT
        if self._hint:
            return with_key_names("There is no solution from here. {undo} takes a swap back."), theme.ALERT
        if self.swaps_left == 0 and not (self.well.clearing or self._solved):
            return with_key_names(
                "No swaps left. {undo} takes one back, and {restart} starts again."
            ), theme.ALERT
        return self.puzzle.note or "Empty the board.", theme.TEXT

    def send(self, command: Command) -> None:
        """Count the swaps, and allow none past the limit."""
        if command is Key.SELECT and not self.well.selected and self.swaps_left == 0:
            self.stage.sound.play("refuse")
            return
        before = copy(self.match) if self.well.selected and command in DIRECTIONS else None
        happened = self.match.apply(0, command)
        if before and any(isinstance(event, Swapped) for event in happened):
            self._history.append(before)
            self._search = self._hint = None
        self.show(0, happened)

    def play(self, event: Input) -> None:
        """Undo and hint, or else the cursor."""
        match event:
            case Press(Action.UNDO):
                self.undo()
            case Press(Action.HINT):
                self.ask_hint()
            case _:
                super().play(event)

    def undo(self) -> None:
        """Take the last swap back."""
        if self._history:
            self._search = self._hint = None
            self.load(self._history.pop())
            self.stage.sound.play("back")

    def ask_hint(self) -> None:
        """Start looking for the best swap from the present position."""
        if not (self.well.clearing or self._search):
            depth = DEPTH if self.swaps_left is None else self.swaps_left
            self._search, self._hint = SolutionSearch(self.well.stack.board(), depth, HINT_BUDGET), None

    def update(self, seconds: float) -> bool:
        """Let a chain run and a hint's search go on, and notice an empty board."""
        moving = super().update(seconds)
        if self._search and self.on_top:
            board = self.match.setup.board
            self._hint = self._search.advance(HINT_CELLS_PER_FRAME // (board.width * board.height))
            self._search = None if self._hint else self._search
            return True
        if self.on_top and not self._solved and not any(self.well.stack.columns):
            self._finish()
        return moving

    def draw_standing(self, canvas: Canvas, box: Box) -> None:
        """The puzzle's title, and the swaps made."""
        self._undo.enabled = bool(self._history)
        figures: panels.Figures = (("Swaps made", str(len(self._history))),)
        if self.swaps_left is not None:
            figures = (("Swaps left", str(self.swaps_left)),)
        if len(self._series) > 1:
            figures += (("Puzzle", f"{self._index + 1} of {len(self._series)}"),)
        canvas.layer(panels.draw_figures, panels.figures_box(box, len(figures)), self.puzzle.title, figures)

    def restart(self) -> None:
        """The same puzzle from the start."""
        self._open(self._index)

    def menu_extras(self) -> Sequence[Button]:
        """The way back to the list."""
        return [Button("All puzzles", lambda: self.stage.close(self))] if len(self._series) > 1 else []

    def _open(self, index: int) -> None:
        self.stage.replace(self, PuzzleScreen(self.stage, self._series, index))

    def _finish(self) -> None:
        stage, swaps, following = self.stage, len(self._history), self._index + 1
        self._solved = True
        stage.home.games.mark_solved(str(self.puzzle.board), swaps)
        stage.sound.play("solved")
        buttons = [Button("Once more", self.restart), *self.menu_extras(), Button("Main menu", stage.go_home)]
        if following < len(self._series):
            buttons.insert(0, Button("Next puzzle", lambda: self._open(following), "play", strong=True))
        message = f"“{self.puzzle.title}”, in {counted(swaps, 'swap')}."
        ending = Ending(stage, "Solved!", buttons, message, (), lambda: stage.close(self))
        ending.again = self.restart
        stage.push(ending)
