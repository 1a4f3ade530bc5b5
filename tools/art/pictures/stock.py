"""The blank card that faces and back are printed on."""

from tools.art.pictures.palette import PAPER, PAPER_EDGE
from tools.art.pictures.svg import both_sides, document, flat, line, rounded_box

WIDTH = 250
HEIGHT = 350
RADIUS = 16
EDGE_WIDTH = 1.5
# Two halves render faster than one ring, which would cost as much as the area inside it.
HALF_EDGE = "M0 -174.25 H109 A15.25 15.25 0 0 1 124.25 -159 V159 A15.25 15.25 0 0 1 109 174.25 H0"


def inset(margin: float, radius: float) -> str:
    """Return the path of a rounded rectangle that lies a margin inside the card."""
    return rounded_box(WIDTH - 2 * margin, HEIGHT - 2 * margin, radius)


def card(*parts: str) -> str:
    """Print the parts on a card, whose faint edge sets it off from the card beneath."""
    paper = flat(inset(0, RADIUS), PAPER)
    edge = both_sides(line(HALF_EDGE, PAPER_EDGE, EDGE_WIDTH))
    return document(WIDTH, HEIGHT, paper, edge, *parts)
