"""The table: green felt under a soft lamp."""

from tools.art.pictures.svg import document, element, flat, rounded_box

SIZE = 1600
# The felt's colour, from the centre (0) to the lamp's reach (1).
LIGHT = {0: "#19613f", 0.3: "#165739", 0.65: "#0f432d", 1: "#092c1f"}
LAMP_REACH = 1050


def draw_table() -> str:
    """Return the SVG file of the table."""
    stops = "".join(element("stop", offset=offset, stop_color=colour) for offset, colour in LIGHT.items())
    lamp = element(
        "radialGradient", stops, id="lamp", gradientUnits="userSpaceOnUse", cx=0, cy=0, r=LAMP_REACH
    )
    # The felt overhangs the picture, so that the outermost pixels are opaque at any size.
    felt = flat(rounded_box(SIZE + 100, SIZE + 100, 1), "url(#lamp)")
    return document(SIZE, SIZE, element("defs", lamp), felt)
