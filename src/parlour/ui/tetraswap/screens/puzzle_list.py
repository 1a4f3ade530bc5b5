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
from parlour.ui.toolkit.screens import Page, ScreenStack
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Widget, place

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
    """The page of built-in puzzles. All are open, and the focus begins on the first that is not solved."""

    heading = "Puzzles"

    def __init__(self, stack: ScreenStack, services: Services) -> None:
        super().__init__(stack, services)
        # They are read at once, like the pictures, so that a quick Enter finds the first puzzle there.
        puzzles = built_in()
        self._tiles = [
            Thumbnail(str(index + 1), partial(self._open, puzzles, index), puzzle=puzzle)
            for index, puzzle in enumerate(puzzles)
        ]
        self._note = NOWHERE
        self.buttons = [
            Button("Practice", lambda: stack.open(Place.PRACTICE)),
            Button("Make a puzzle", lambda: stack.open(Place.PUZZLE_MAKER), "pencil"),
        ]

    def load(self) -> None:
        """Tick the puzzles that are solved. After a new one, move the focus to the first that is not."""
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
        place(self._tiles, grid.grid(across, ceil(len(self._tiles) / across), theme.GAP))
        return list(self._tiles)

    def draw(self, canvas: Canvas) -> None:
        """The grid, the progress, and how to open a puzzle of one's own."""
        super().draw(canvas)
        solved = sum(tile.solved for tile in self._tiles)
        progress = f"{solved} of {len(self._tiles)} solved"
        canvas.text(progress, self.header.columns(REST, PROGRESS_WIDTH)[1], theme.STRONG, theme.DIM, "right")
        if isinstance(tile := self.form.focus, Thumbnail):
            text = f"{tile.label}. {tile.puzzle.title} (par {tile.puzzle.par})"
            canvas.text(text, self._note, theme.HEADING, align="centre")
        canvas.text("Or drop a puzzle's file here.", self.aside, theme.SMALL, theme.DIM, "right")

    def _open(self, puzzles: list[Puzzle], index: int) -> None:
        self.stack.push(PuzzleScreen(self.stack, self.services, puzzles, index))


def _draw_thumbnail(canvas: Canvas, box: Box, puzzle: Puzzle, number: str, solved: bool) -> None:
    canvas.panel(box, theme.RAISED if solved else theme.PANEL)
    label, picture = box.inset(theme.GAP, TILE_PAD).rows(NUMBER_HEIGHT, REST)
    canvas.text(number, label, theme.LABEL, theme.DIM)
    if solved:
        canvas.icon("tick", label.columns(REST, label.h)[1], theme.GOOD)
    board = puzzle.board
    cell = min(picture.w / max(board.width, LEAST_COLUMNS), picture.h / max(board.height, LEAST_ROWS))
    draw_board(canvas, picture.middle(cell * board.width, picture.h), board)
