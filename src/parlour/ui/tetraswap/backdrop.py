"""The ground behind the wells: the seven shapes, large and faint, in the elements' colours."""

from parlour.tetraswap.board import COLOURS
from parlour.ui.kit.box import Box
from parlour.ui.kit.canvas import Canvas
from parlour.ui.tetraswap.panels import TETROMINOES, draw_tetromino
from parlour.ui.tetraswap.tiles import body_colour

CELL = 46
OPACITY = 0.055
# Where each shape's centre lies, as shares of the window. They keep to the edges, clear of the wells.
PLACES = [(0.07, 0.95), (0.03, 0.1), (0.95, 0.9), (0.02, 0.42), (0.98, 0.14), (0.06, 0.71), (0.99, 0.53)]


def draw_backdrop(canvas: Canvas, area: Box) -> None:
    """Quiet enough never to draw the eye."""
    for index, (drawing, (across, down)) in enumerate(zip(TETROMINOES, PLACES, strict=True)):
        colour = body_colour(canvas, COLOURS[index % len(COLOURS)])
        draw_tetromino(canvas, drawing, (area.w * across, area.h * down), CELL, colour, OPACITY)
