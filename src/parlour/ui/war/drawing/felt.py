"""The table itself: cloth inside a wooden rim."""

from parlour.ui.pictures import Artwork, Layers, at
from parlour.ui.toolkit.graphics import Box, Canvas

CORNER_RIMS = 4  # the radius of the table's corners, in widths of its rim
WOOD = "#4a2f1d"
WOOD_LIGHT = "#7a5233"
SHADE = "#06170e"  # plates and marks on the cloth
TIE = "#ff6e58"  # A darker red would look like the cloth to many colour-blind players.
ACE_LIGHT = "#c9a6ff"  # around an ace that has been captured
RIM_OVERLAP = 1  # The cloth reaches this many units under the rim, so that no gap shows between them.


def draw_cloth(canvas: Canvas, box: Box, radius: float) -> None:
    """The table's picture, cropped to a rounded box."""
    cloth = Artwork(canvas.pixels(box), "table", cover=True)
    canvas.put(Layers(cloth.size, (at(cloth),), radius * canvas.scale), box.centre)


def draw_table(canvas: Canvas, box: Box, rim: float) -> None:
    """Draw the cloth, the shadow that the rim casts on it, the rim, and a highlight along the rim."""
    radius = CORNER_RIMS * rim
    cloth, highlight = box.inset(rim - RIM_OVERLAP), rim / 5
    draw_cloth(canvas, cloth, radius - rim)
    canvas.outline(cloth, SHADE, radius - rim + RIM_OVERLAP, line=4, opacity=0.45)
    canvas.outline(box, WOOD, radius, line=rim)
    canvas.outline(box.inset(highlight), WOOD_LIGHT, radius - highlight, line=highlight, opacity=0.7)
