"""The table itself: cloth inside a wooden rim."""

from pygame import Surface

from parlour.ui.toolkit.graphics import shapes
from parlour.ui.toolkit.graphics.box import Box
from parlour.ui.toolkit.graphics.canvas import Canvas

CORNER_RIMS = 4  # the radius of the table's corners, in widths of its rim
WOOD = "#4a2f1d"
WOOD_LIGHT = "#7a5233"
SHADE = "#06170e"  # plates and marks on the cloth
TIE = "#ff5a5f"
INK = "#d6e4db"  # text on the cloth


def draw_cloth(canvas: Canvas, box: Box, radius: float) -> None:
    """The table's picture, cropped to a rounded box."""
    size = canvas.pixels(box)

    def make() -> Surface:
        return shapes.round_corners(canvas.art.picture("table", size, cover=True), radius * canvas.scale)

    canvas.put(canvas.cached((draw_cloth, size, radius), make), box.centre)


def draw_table(canvas: Canvas, box: Box, rim: float) -> None:
    """The cloth and the rim."""
    radius = CORNER_RIMS * rim
    draw_cloth(canvas, box.inset(rim - 1), radius - rim)
    canvas.outline(box.inset(rim - 1), SHADE, radius - rim + 1, line=4, opacity=0.45)
    canvas.outline(box, WOOD, radius, line=rim)
    canvas.outline(box.inset(rim / 5), WOOD_LIGHT, radius - rim / 5, line=rim / 5, opacity=0.7)
