"""Choosing a puzzle."""

from dataclasses import dataclass, field
from functools import partial
from math import ceil

from parlour.store.puzzles import built_in
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.ui.destinations import Place
from parlour.ui.tetraswap.drawing.board_picture import draw_board
from parlour.ui.tetraswap.screens.puzzle import PuzzleScreen
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.old_screens import Page, ScreenStack
from parlour.ui.toolkit.old_screens.page import BUTTON_WIDTH
from parlour.ui.toolkit.old_widgets import Button, Widget, place
from parlour.ui.toolkit.services import Services

ACROSS, ACROSS_IF_TALL = 9, 5  # puzzles in a row
LEAST_COLUMNS, LEAST_ROWS = 6, 5  # A smaller board is drawn no larger than one of this size.
NOTE_HEIGHT, PROGRESS_WIDTH, NUMBER_HEIGHT, TILE_PAD = 28, 200, 18, 6  # units


@dataclass(eq=False)
class Thumbnail(Button):
    """A puzzle as a small picture of its board. Its label is its number."""

    puzzle: Puzzle = field(kw_only=True)
    solved: bool = field(default=False, kw_only=True)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """The picture, framed if it has the focus."""
        canvas.layer(_draw_thumbnail, self.box, self.puzzle, self.label, self.solved)
        if focused:
            canvas.outline(self.box, theme.ACCENT, line=3)


class PuzzleList(Page):
    """The page of puzzles. It shows one sheet at a time: the built-in ones, and then the player's own.

    All are open, and the focus begins on the first that is not solved.
    """

    def __init__(self, stack: ScreenStack, services: Services) -> None:
        super().__init__(stack, services)
        # They are read at once, like the pictures, so that a quick Enter finds the first puzzle there.
        self._built_in = built_in()
        self._saved: list[Puzzle] = []
        self._sheet_size = len(self._built_in)
        self._sheet = 0
        self._tiles: list[Thumbnail] = []
        self._note = NOWHERE
        self._turn = Button("", self._turn_sheet)
        self.buttons = [
            Button("Practice", lambda: stack.open(Place.PRACTICE)),
            Button("Make a puzzle", lambda: stack.open(Place.PUZZLE_MAKER), "pencil"),
        ]

    def load(self) -> None:
        """Read the saved puzzles again, since the maker may have added one."""
        self.services.data.fetch(self.services.data.puzzles.saved, self._take_saved)
        self._show_sheet()

    def _take_saved(self, saved: list[Puzzle]) -> None:
        if saved != self._saved:
            self._saved, self._sheet = saved, 0
            self._show_sheet()

    def _turn_sheet(self) -> None:
        self._sheet = self._sheet + 1 if self._has_next_sheet else 0
        self._show_sheet()

    @property
    def _has_next_sheet(self) -> bool:
        return len(self._saved) > self._sheet * self._sheet_size

    def _show_sheet(self) -> None:
        """Make the sheet's tiles, and set the button that leads to the next."""
        puzzles = self._saved if self._sheet else self._built_in
        first = max(0, self._sheet - 1) * self._sheet_size
        shown = puzzles[first : first + self._sheet_size]
        if shown != [tile.puzzle for tile in self._tiles]:
            self._tiles = [
                Thumbnail(str(index + 1), partial(self._open, puzzles, index), puzzle=puzzle)
                for index, puzzle in enumerate(shown, start=first)
            ]
        self._tick_solved()
        self.heading = "Your puzzles" if self._sheet else "Puzzles"
        onward = "More of yours" if self._sheet else "Your puzzles"
        self._turn.label = onward if self._has_next_sheet else "Built-in puzzles"
        self.arrange(self.stack.area)

    def _tick_solved(self) -> None:
        """After a newly solved puzzle, the focus moves to the first that is not solved."""
        solved = self.services.data.games.overview.solved
        newly_solved = [tile for tile in self._tiles if not tile.solved and str(tile.puzzle.board) in solved]
        for tile in newly_solved:
            tile.solved = True
        if newly_solved:
            self.form.focus = next((tile for tile in self._tiles if not tile.solved), None)

    def fill(self, body: Box) -> list[Widget]:
        """A grid of puzzles, and a line about the one with the focus."""
        grid, self._note = body.rows(REST, NOTE_HEIGHT, gap=theme.GAP)
        across = ACROSS_IF_TALL if body.tall else ACROSS
        places = grid.grid(across, ceil(self._sheet_size / across), theme.GAP)
        place(self._tiles, places[: len(self._tiles)])
        self._turn.box = self.header.columns(REST, BUTTON_WIDTH, PROGRESS_WIDTH)[1]
        return [*self._tiles, self._turn] if self._saved else list(self._tiles)

    def draw(self, canvas: Canvas) -> None:
        """The grid, the progress, and how to open a puzzle of one's own."""
        super().draw(canvas)
        solved = sum(tile.solved for tile in self._tiles)
        progress = f"{solved} of {len(self._tiles)} solved"
        canvas.text(progress, self.header.columns(REST, PROGRESS_WIDTH)[1], theme.STRONG, theme.DIM, "right")
        if isinstance(tile := self.form.focus, Thumbnail):
            par = f" (par {tile.puzzle.par})" if tile.puzzle.par else ""
            text = f"{tile.label}. {tile.puzzle.title}{par}"
            canvas.text(text, self._note, theme.HEADING, align="centre")
        canvas.text("Or drop a puzzle's file here.", self.aside, theme.SMALL, theme.DIM, "right")

    def _open(self, puzzles: list[Puzzle], index: int) -> None:
        self.stack.push(PuzzleScreen(self.stack, self.services, puzzles, index, way_back="All puzzles"))


def _draw_thumbnail(canvas: Canvas, box: Box, puzzle: Puzzle, number: str, solved: bool) -> None:
    canvas.panel(box, theme.RAISED if solved else theme.PANEL)
    label, picture = box.inset(theme.GAP, TILE_PAD).rows(NUMBER_HEIGHT, REST)
    canvas.text(number, label, theme.LABEL, theme.DIM)
    if solved:
        canvas.icon("tick", label.columns(REST, label.h)[1], theme.GOOD)
    board = puzzle.board
    cell = min(picture.w / max(board.width, LEAST_COLUMNS), picture.h / max(board.height, LEAST_ROWS))
    draw_board(canvas, picture.middle(cell * board.width, picture.h), board)
