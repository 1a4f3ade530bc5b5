"""The puzzle maker's parts: the board that is painted, the brushes, and what the solver makes of it."""

from collections.abc import Callable
from dataclasses import dataclass

from typing_extensions import override

from parlour.language import listed, tr, tr_count
from parlour.tetraswap.board import SHAPE_SIZE, Board, Cell, Colour
from parlour.tetraswap.review.draft import HEIGHT, WIDTH, Draft
from parlour.ui.tetraswap.coach.wording import COLOUR_NAMES
from parlour.ui.tetraswap.drawing.board_picture import draw_board
from parlour.ui.tetraswap.drawing.cursor import draw_cursor
from parlour.ui.tetraswap.drawing.tiles import draw_fixed
from parlour.ui.tetraswap.names import puzzle_title
from parlour.ui.toolkit.graphics import Box, Canvas, Point, theme
from parlour.ui.toolkit.widgets import CardButton, Column, Control, Drawing, Panel, Row, Text, Widget

ERASER_SIZE = 0.6  # as a share of an element's size
IDLE_BRUSH_SIZE = 0.8  # as a share of the size of the one in use
# These sizes are in units.
RIM = 6  # between the cells and the edge of their plate
DOT = 4
BRUSH_PICTURE = 40


@dataclass(eq=False, repr=False)
class DraftBoard(Control):
    """The board that is being painted. It is one control, in which the page moves a `cursor`."""

    board: Board
    cursor: Cell | None  # None for a finger, which needs none
    paint: Callable[[], object]

    @property
    def cells(self) -> dict[Cell, Box]:
        """Where each cell is."""
        order = (Cell(column, row) for row in reversed(range(HEIGHT)) for column in range(WIDTH))
        return dict(zip(order, self._inside.grid(WIDTH, HEIGHT), strict=True))

    def cell_at(self, point: Point) -> Cell | None:
        """The cell under a point, if any."""
        return next((cell for cell, box in self.cells.items() if box.holds(point)), None)

    @override
    def activate(self, point: Point | None = None) -> None:
        if point is None:  # A pointer has painted already, as it went down.
            self.paint()

    @override
    def natural_height(self, canvas: Canvas, width: float) -> float:
        """It fills its width, if that leaves half of the window for the rest."""
        return min((width - 2 * RIM) * HEIGHT / WIDTH + 2 * RIM, canvas.area.h / 2)

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        canvas.layer(_draw_draft, self._inside, self.board)
        if lit is self and self.cursor:
            draw_cursor(canvas, self.cells[self.cursor])

    @property
    def _inside(self) -> Box:
        room = self.box.inset(RIM)
        size = min(room.w / WIDTH, room.h / HEIGHT)
        return room.middle(size * WIDTH, size * HEIGHT)


def _draw_draft(canvas: Canvas, box: Box, board: Board) -> None:
    """The board on its plate, with a dot in each empty cell."""
    canvas.panel(box.inset(-RIM), theme.WELL, theme.PANEL_RADIUS)
    canvas.outline(box.inset(-RIM), theme.LINE, theme.PANEL_RADIUS)
    for cell in box.grid(board.width, board.height):
        canvas.panel(cell.middle(DOT, DOT), theme.LINE)
    draw_board(canvas, box, board)


def brush(draft: Draft, colour: Colour | None, choose: Callable[[], object], *, chosen: bool) -> Widget:
    """A colour to paint with, over its count, which warns while it is too low. None is the eraser."""
    name, label = tr("Erase"), ""
    if colour:
        name, count = tr(COLOUR_NAMES[colour]).capitalize(), draft.counts[colour]
        label = (
            tr("{number} of {total}", number=count, total=SHAPE_SIZE)
            if colour in draft.too_few
            else str(count)
        )
    face = Column(
        Drawing(_draw_brush, colour, chosen).sized(height=BRUSH_PICTURE),
        Text(label, theme.LABEL, align="centre").sized(height=theme.ICON),
        gap=0,
    )
    return CardButton(name, choose, face, chosen=chosen, pad=theme.SMALL_GAP, radius=theme.RADIUS)


def _draw_brush(canvas: Canvas, box: Box, colour: Colour | None, chosen: bool) -> None:
    square = box.middle(box.h, box.w).scaled(1 if chosen else IDLE_BRUSH_SIZE)
    if colour:
        draw_fixed(canvas, colour, square)
    else:
        canvas.icon("cross", square.scaled(ERASER_SIZE), theme.TEXT)


def status(draft: Draft) -> tuple[str, str, str]:
    """How a draft stands: in a word or two, in a sentence, and the colour of the first."""
    if puzzle := draft.puzzle:
        proof = tr_count(
            "The solver empties it in {count} swap, and fewer cannot.",
            "The solver empties it in {count} swaps, and fewer cannot.",
            puzzle.par or 0,
        )
        return tr("Par {par}", par=puzzle.par), proof, theme.GOOD
    colours = listed([tr(COLOUR_NAMES[colour]) for colour in draft.too_few])
    too_hard = tr_count(
        "It takes more than {count} swap, if it can be done.",
        "It takes more than {count} swaps, if it can be done.",
        draft.solution.ruled_out if draft.solution else 0,
    )
    return {
        "empty": (tr("Paint a board"), tr("A puzzle is solved when its board is empty."), theme.TEXT),
        "joined": (tr("Not yet"), tr("Four of a colour touch already, and would clear at once."), theme.TEXT),
        "too-few": (tr("Not yet"), tr("Too few to make a shape: {colours}.", colours=colours), theme.TEXT),
        "proving": (tr("Solving…"), tr("The solver is looking for the fewest swaps."), theme.DIM),
        "impossible": (tr("Impossible"), tr("No number of swaps empties this board."), theme.ALERT),
        "gave-up": (tr("Too hard"), too_hard, theme.ALERT),
    }[draft.state]


def status_panel(draft: Draft) -> Widget:
    """How a draft stands, and the solver's swaps, so that an unintended solution is noticed."""
    headline, reason, ink = status(draft)
    title = puzzle_title(draft.sketch)
    swaps = (draft.solution and draft.solution.swaps) or ()
    steps = (_step(number, *swap) for number, swap in enumerate(swaps, start=1))
    return Panel(
        Row(Text(headline, theme.FIGURE, ink), Text(title, theme.STRONG, theme.DIM, "right").grown()),
        Text(reason, colour=theme.DIM),
        Column(*steps, gap=0),
        gap=theme.SMALL_GAP,
    )


def _step(number: int, start: Cell, end: Cell) -> Widget:
    cell = {"column": start.column + 1, "row": start.row + 1}
    if start.column == end.column:
        words = tr("Column {column}, row {row}, with the one above it", **cell)
    else:
        words = tr("Column {column}, row {row}, with the one to its right", **cell)
    return Text(f"{number}. {words}", theme.SMALL, theme.DIM)
