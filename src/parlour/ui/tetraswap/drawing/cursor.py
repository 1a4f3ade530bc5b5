"""Drawing the cursor, a selected element, and a mark that points a cell out."""

from parlour.tetraswap.board import Colour
from parlour.tetraswap.commands import Key
from parlour.ui.pictures import Size, Svg
from parlour.ui.tetraswap.drawing.tiles import draw_fixed
from parlour.ui.toolkit.graphics import Box, Canvas, theme

LIFTED = 1.2  # the size of a selected element, in cells
LIFT_HEIGHT = 0.06  # how far it rises
BRACKET_SIZE = 1.24  # as a multiple of what it surrounds
ARROWS_SIZE = 1.22
# A mark's sizes are in units.
MARK_REACH = 3
MARK_RADIUS = 16
MARK_LINE = 4
MARK_EDGE = 2  # It is black, for contrast.
BADGE = 34
BADGE_RISE = 0.7  # of the badge
SIGN_SIZE = 0.7  # of the badge

# These SVG paths are drawn on a square of 100.
_ARROWS = {
    Key.UP: "M50 3 60 14H40Z",
    Key.RIGHT: "M97 50 86 60V40Z",
    Key.DOWN: "M50 97 40 86H60Z",
    Key.LEFT: "M3 50 14 40V60Z",
}
_CORNERS = "M9 34V22Q9 9 22 9H34M66 9H78Q91 9 91 22V34M91 66V78Q91 91 78 91H66M34 91H22Q9 91 9 78V66"


def draw_cursor(canvas: Canvas, box: Box, colour: str = theme.WHITE) -> None:
    """Four corner brackets around a cell."""
    canvas.shape(_bracket, box.scaled(BRACKET_SIZE), colour)


def draw_selected(canvas: Canvas, box: Box, colour: Colour, ways: tuple[Key, ...]) -> None:
    """An element lifted off the board, with an arrow for each way that it can go."""
    lifted = box.scaled(LIFTED).moved(0, -box.h * LIFT_HEIGHT)
    canvas.shadow(lifted, blur=box.w / 5, opacity=0.9)
    draw_fixed(canvas, colour, lifted)
    canvas.outline(lifted.scaled(0.96), theme.WHITE, radius=lifted.w / 5, line=lifted.w / 16)
    canvas.shape(_arrows, lifted.scaled(ARROWS_SIZE), ways)


def draw_mark(canvas: Canvas, box: Box) -> None:
    """A frame around the cells that a hint or a lesson means, with a sign for what to do there."""
    for colour, extra in (theme.BLACK, MARK_EDGE), (theme.ACCENT, 0):
        canvas.outline(box.inset(-MARK_REACH - extra), colour, MARK_RADIUS + extra, MARK_LINE + 2 * extra)
    if abs(box.w - box.h) < 1:  # A square box is a single cell, so an arrow points down at it.
        sign, centre = "down", (box.centre[0], box.y - BADGE * BADGE_RISE)
    else:
        sign, centre = "swap-upright" if box.tall else "swap", box.centre
    badge = Box.around(centre, BADGE, BADGE)
    canvas.panel(badge.inset(-MARK_EDGE), theme.BLACK, BADGE)
    canvas.panel(badge, theme.ACCENT, BADGE)
    canvas.icon(sign, badge.scaled(SIGN_SIZE), theme.ON_ACCENT)


def _arrows(size: Size, ways: tuple[Key, ...]) -> Svg:
    paint = f'fill="{theme.WHITE}" stroke="black" stroke-width="2.5" stroke-linejoin="round"'
    return Svg(size, "".join(f'<path d="{_ARROWS[way]}" {paint}/>' for way in ways), view=(100, 100))


def _bracket(size: Size, colour: str) -> Svg:
    """Make the cursor's picture. Its dark edge keeps it visible on the lightest element."""
    stroke = f'<path d="{_CORNERS}" fill="none" stroke-linecap="round"'
    dark = f'{stroke} stroke="black" stroke-width="13"/>'
    light = f'{stroke} stroke="{colour}" stroke-width="7"/>'
    return Svg(size, dark + light, view=(100, 100))
