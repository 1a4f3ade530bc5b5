"""The puzzle maker's parts: its board and that board's cells, the brushes, and the solver's verdict."""

from dataclasses import dataclass, field

from parlour.tetraswap.board import SHAPE_SIZE, Board, Cell, Colour
from parlour.tetraswap.search.solver import Solution
from parlour.ui.tetraswap.drawing.board_picture import draw_board
from parlour.ui.tetraswap.drawing.cursor import draw_cursor
from parlour.ui.tetraswap.drawing.tiles import draw_fixed
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.old_widgets import Button

# These sizes are in units.
COUNT_HEIGHT, LINE_HEIGHT, FIGURE_HEIGHT, STEP_HEIGHT, DOT, BRUSH_PAD = 20, 24, 48, 22, 4, 6
TWO_COLUMNS_WIDTH = 500  # A verdict that is wider than this has the solution beside it, and not beneath.
ERASER_SIZE = 0.6  # of the room for an element


@dataclass(eq=False)
class CellButton(Button):
    """One cell of the board, which the page itself draws."""

    cell: Cell = field(kw_only=True)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """Only the cursor."""
        if focused:
            draw_cursor(canvas, self.box)


@dataclass(eq=False)
class Brush(Button):
    """A colour to paint with, or with None the eraser. `strong` means that it is the one in use."""

    colour: Colour | None = field(kw_only=True)
    count: int = field(default=0, kw_only=True)  # of its colour, on the board

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """An element over its count, which is a warning while it is too low for a shape."""
        canvas.panel(self.box, theme.CHOSEN if self.strong else theme.PANEL)
        if self.strong or focused:
            canvas.outline(self.box, theme.ACCENT if focused else theme.TEXT)
        above, below = self.box.inset(theme.SMALL_GAP, BRUSH_PAD).rows(REST, COUNT_HEIGHT)
        picture = above.middle(above.h, above.w)
        if not self.colour:
            canvas.icon("cross", picture.scaled(ERASER_SIZE), theme.TEXT)
            canvas.text("Erase", below, theme.LABEL, align="centre")
            return
        draw_fixed(canvas, self.colour, picture)
        short = self.colour is not Colour.STONE and 0 < self.count < SHAPE_SIZE
        count = f"{self.count} of {SHAPE_SIZE}" if short else str(self.count)
        canvas.text(count, below, theme.LABEL, align="centre")


def draw_draft(canvas: Canvas, box: Box, board: Board) -> None:
    """The board that is being painted, with a dot in each empty cell."""
    canvas.panel(box.inset(-theme.GAP), theme.WELL, theme.PANEL_RADIUS)
    canvas.outline(box.inset(-theme.GAP), theme.LINE, theme.PANEL_RADIUS)
    for cell in box.grid(board.width, board.height):
        canvas.panel(cell.middle(DOT, DOT), theme.LINE)
    draw_board(canvas, box, board)


def draw_verdict(
    canvas: Canvas, box: Box, title: str, verdict: str, reason: str, ink: str, solution: Solution | None
) -> None:
    """How the draft stands, and the solver's swaps, so that an unintended solution is noticed."""
    canvas.panel(box, theme.PANEL)
    swaps = (solution and solution.swaps) or ()
    inside = box.inset(theme.WIDE_GAP)
    above, below = inside.columns(REST, REST) if inside.w > TWO_COLUMNS_WIDTH else inside.rows(REST, REST)
    name, figure, words = above.rows(LINE_HEIGHT, FIGURE_HEIGHT, REST)
    rows = below.rows(*[STEP_HEIGHT] * len(swaps))
    for number, ((start, end), row) in enumerate(zip(swaps, rows, strict=True), start=1):
        way = "above it" if start.column == end.column else "to its right"
        step = f"{number}. Column {start.column + 1}, row {start.row + 1}, with the one {way}"
        canvas.text(step, row, theme.SMALL, theme.DIM)
    canvas.text(title, name, theme.STRONG, theme.DIM)
    canvas.text(verdict, figure, theme.TITLE, ink)
    canvas.text(reason, words, colour=theme.DIM, top=True)
