"""Still pictures of boards, on which some cells can be pointed out."""

from collections.abc import Iterable

from parlour.tetraswap.board import Board, Cell
from parlour.ui.tetraswap.drawing.board_picture import draw_board
from parlour.ui.tetraswap.drawing.tiles import CellGeometry
from parlour.ui.toolkit.graphics import Box, Canvas, theme

# These are shares of a cell.
RING_LINE = 0.08
RING_EDGE = 0.05  # It is black, for contrast.
RING_RADIUS = 0.24


def cropped(board: Board) -> Board:
    """A board without its empty rows, so that its elements are drawn larger."""
    return Board(board.columns, max(1, *map(len, board.columns)))


def draw_in_well(canvas: Canvas, box: Box, board: Board) -> CellGeometry:
    """Draw a board on a dark plate, and return where its cells are."""
    canvas.panel(box, theme.WELL)
    return draw_board(canvas, box.inset(theme.SMALL_GAP), board)


def draw_rings(canvas: Canvas, grid: CellGeometry, cells: Iterable[Cell]) -> None:
    """A frame round each of some cells."""
    line, edge, radius = (share * grid.size for share in (RING_LINE, RING_EDGE, RING_RADIUS))
    for cell in sorted(cells):
        canvas.outline(grid.box(*cell), theme.BLACK, radius, line + edge)
        canvas.outline(grid.box(*cell), theme.ACCENT, radius, line)
