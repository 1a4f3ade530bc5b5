"""The table: green felt under a soft lamp, with a faint rosette pressed into its middle."""

import math

from tools.art.pictures.svg import circle, document, element, flat, rounded_box

SIZE = 1600
# The felt's colour, from the centre (0) to the lamp's reach (1).
LIGHT = {0: "#19613f", 0.3: "#165739", 0.65: "#0f432d", 1: "#092c1f"}
LAMP_REACH = 1050

RINGS = (330, 342)
ROSETTE_RADIUS = 320
ROSETTE_HOLE = 150
ROSETTE_LOOPS = 24
ORNAMENT_OPACITY = 0.04


def draw_table() -> str:
    """Return the SVG file of the table."""
    stops = "".join(element("stop", offset=offset, stop_color=colour) for offset, colour in LIGHT.items())
    lamp = element(
        "radialGradient", stops, id="lamp", gradientUnits="userSpaceOnUse", cx=0, cy=0, r=LAMP_REACH
    )
    # The felt overhangs the picture, so that the outermost pixels are opaque at any size.
    felt = flat(rounded_box(SIZE + 100, SIZE + 100, 1), "url(#lamp)")
    return document(SIZE, SIZE, element("defs", lamp), felt, _ornament())


def _ornament() -> str:
    """Draw overlapping loops as one path, which renders far faster than one path for each."""
    radius = (ROSETTE_RADIUS - ROSETTE_HOLE) / 2
    orbit = ROSETTE_HOLE + radius
    angles = (math.tau * loop / ROSETTE_LOOPS for loop in range(ROSETTE_LOOPS))
    loops = "".join(circle(orbit * math.cos(angle), orbit * math.sin(angle), radius) for angle in angles)
    rings = "".join(circle(0, 0, ring) for ring in RINGS)
    return element(
        "path",
        d=loops + rings,
        fill="none",
        stroke="#ffffff",
        stroke_width=2,
        stroke_opacity=ORNAMENT_OPACITY,
    )
