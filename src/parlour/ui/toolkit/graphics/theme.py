"""The colours, type sizes and spacing that make every screen one family."""

from typing import NamedTuple

GROUND = "#12151c"
GROUND_LIGHT = "#1a1f2a"
WELL = "#0a0c11"
PANEL = "#1f2531"
RAISED = "#2d3546"
CHOSEN = "#4c5873"
LINE = "#3a4358"
BLACK = "#000000"
WHITE = "#ffffff"

TEXT = "#f1f3f8"
DIM = "#aab4c8"
ACCENT = "#f6b94a"  # whatever has focus, and whoever has won
ON_ACCENT = "#201704"
ALERT = "#ff8585"  # as text or a line
ALERT_GROUND = "#b3202f"  # under white text
GOOD = "#7fe0a8"

# These sizes are in units, which `box.py` explains.
SMALL_GAP, GAP, WIDE_GAP, MARGIN = 4, 8, 16, 24
RADIUS = 10
PANEL_RADIUS = 16
CONTROL = 42  # the height of a button or a row of a form


class Style(NamedTuple):
    """A size in units, and a weight of the one typeface."""

    size: float
    weight: str


LABEL = Style(14, "Semibold")
SMALL = Style(15, "Regular")
BODY = Style(17, "Regular")
STRONG = Style(17, "Semibold")
HEADING = Style(22, "Bold")
FIGURE = Style(30, "Bold")
TITLE = Style(38, "Black")
