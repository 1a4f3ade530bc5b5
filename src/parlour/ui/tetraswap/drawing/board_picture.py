"""A still picture of a board, for menus and lists."""

from parlour.tetraswap.board import Board
from parlour.ui.tetraswap.drawing.tiles import CellGeometry, draw_fused
from parlour.ui.toolkit.graphics import Box, Canvas


def draw_board(canvas: Canvas, box: Box, board: Board) -> CellGeometry:
    """Draw a board as large as fits, standing on the box's bottom edge. Returns where its cells are."""
    grid = CellGeometry.inside(box, board.width, board.height, canvas.scale)
    draw_fused(canvas, grid, board.columns)
    return grid
