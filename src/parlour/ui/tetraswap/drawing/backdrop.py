"""The ground of a match: the empty wells, and behind them the seven shapes, large and faint."""

from collections.abc import Sequence

from parlour.tetraswap.board import COLOURS
from parlour.ui.pictures import Gradient
from parlour.ui.tetraswap.drawing.panels import TETROMINOES, draw_tetromino
from parlour.ui.tetraswap.drawing.tiles import CellGeometry, body_colour
from parlour.ui.toolkit.graphics import Box, Canvas, theme

LANE = "#10131a"
CELL = 46  # the size of a background shape's cells, in units
OPACITY = 0.055
# The glow at the foot of the window, after each speed-up: from a cool blue, through violet, to embers.
GLOWS = "#0e1526", "#0f3a52", "#12474a", "#263478", "#432a7a", "#62246b", "#7a2148", "#85261f", "#8f4210"
GLOW_ALPHA = "b0"
# Where each shape's centre lies, as shares of the window. They keep to the edges, clear of the wells.
PLACES = [(0.07, 0.95), (0.03, 0.1), (0.95, 0.9), (0.02, 0.42), (0.98, 0.14), (0.06, 0.71), (0.99, 0.53)]


def draw_backdrop(
    canvas: Canvas, wells: Sequence[tuple[Box, float]], width: int, height: int, speed_ups: int
) -> None:
    """Draw a glow that warms with the speed, the faint shapes, and the empty wells over them.

    Each well is given by its box and the width of its frame, and has `width` by `height` cells.
    """
    area = canvas.area
    glow = GLOWS[min(speed_ups, len(GLOWS) - 1)]
    canvas.shape(Gradient, area, f"{glow}00", f"{glow}{GLOW_ALPHA}")
    for index, (drawing, (across, down)) in enumerate(zip(TETROMINOES, PLACES, strict=True)):
        colour = body_colour(canvas, COLOURS[index % len(COLOURS)])
        draw_tetromino(canvas, drawing, (area.w * across, area.h * down), CELL, colour, OPACITY)
    for box, frame in wells:
        grid = CellGeometry.inside(box.inset(frame), width, height, canvas.scale)
        _draw_well(canvas, box, frame, grid, width)


def _draw_well(canvas: Canvas, box: Box, frame: float, grid: CellGeometry, width: int) -> None:
    canvas.shadow(box)
    canvas.panel(box, theme.WELL, radius=2 * frame)
    for column in range(1, width, 2):  # faint lanes help the eye follow a pair down
        lane = grid.box(column, 0)
        canvas.panel(Box(lane.x, box.y + frame, lane.w, box.h - 2 * frame), LANE, radius=0)
    canvas.outline(box, theme.LINE, radius=2 * frame)
