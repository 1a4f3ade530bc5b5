"""Draws a well into any box, and finds the cell under the pointer."""

from collections.abc import Sequence
from math import floor, sin, tau

from parlour.tetraswap.board import Cell, Colour
from parlour.tetraswap.commands import DIRECTIONS, neighbour
from parlour.tetraswap.stack import Clear
from parlour.tetraswap.timing import ROW
from parlour.tetraswap.well import Well
from parlour.ui.tetraswap.drawing import tiles
from parlour.ui.tetraswap.drawing.cursor import draw_cursor, draw_mark, draw_selected
from parlour.ui.tetraswap.drawing.effects import Effects
from parlour.ui.tetraswap.drawing.tiles import CellGeometry
from parlour.ui.toolkit.graphics import NOWHERE, Box, Canvas, Point, ease_out, shapes, theme

FRAME, LARGEST_CELL, NOTICE_HEIGHT = 8, 76, 32  # units
BLINK = 0.7, 0.6, 0.45, 0.3, 0.3, 0.4, 0.55, 0.7, 0.85, 0.95  # the brightness of a clear, over its life
STEADY_LIGHT = 0.6  # the brightness of a clear that does not blink
WARNING_ROWS = 3  # A column shows a warning when it has this many free cells or fewer.
WARNING_SIGN, WARNING_SIGN_RISE = 18, 11  # units: the sign's size, and its centre above the frame
WARNING_FADE = "#e0303f90", "#e0303f00"  # from translucent red to clear
SHAKES, SHAKE_REACH = 2, 1 / 9  # how often a refused cursor swings, and how far in cells
REFUSAL_DISTANCE, REFUSAL_HEADROOM = 1.2, 3  # in rows: from the cursor to its notice, and needed above it
LANDING_MARK_SIZE = 0.7  # of a cell


def well_box(room: Box, width: int, height: int) -> Box:
    """The largest well of so many cells that fits, frame included."""
    cell = min((room.w - 2 * FRAME) / width, (room.h - 2 * FRAME) / height, LARGEST_CELL)
    return room.middle(cell * width + 2 * FRAME, cell * height + 2 * FRAME)


class WellView:
    """The picture of one well. Its screen sets `box`, and passes the well's events to `effects`."""

    def __init__(self) -> None:
        self.box = NOWHERE
        self.effects = Effects()

    def cell_at(self, well: Well, point: Point) -> Cell:
        """The cell under a point, which may be off the board."""
        inside = self.box.inset(FRAME)
        size = inside.h / well.stack.height
        return Cell(floor((point[0] - inside.x) / size), floor((inside.bottom - point[1]) / size))

    def draw(self, canvas: Canvas, well: Well, motion: bool, marks: Sequence[Cell] = ()) -> None:
        """What is in the well. `marks` are one cell or two neighbours to point out."""
        inside = self.box.inset(FRAME)
        grid = CellGeometry.inside(inside, len(well.stack.columns), well.stack.height, canvas.scale)
        if well.feed and not (well.lost or well.waited):
            _draw_warnings(canvas, grid, well)
        sliding = self._sliding(well) if motion else {}
        lifted = {well.cursor} if well.selected else set()
        resting = well.stack.fixed_colours()
        for column, row in lifted.union(sliding):
            resting[column][row] = None
        canvas.layer(tiles.draw_fused, grid, tuple(map(tuple, resting)))
        for clear in well.flashing:
            _draw_flashing(canvas, grid, well, clear, motion)
        _draw_falling(canvas, grid, well)
        for cell, place in sliding.items():
            if cell not in lifted:
                tiles.draw_fixed(canvas, well.stack[cell].colour, grid.box(*place))
        if marks:
            low, high = grid.box(*min(marks)), grid.box(*max(marks))
            draw_mark(canvas, Box(low.x, high.y, high.right - low.x, low.bottom - high.y))
        if well.lost:
            canvas.panel(self.box.inset(FRAME / 2), theme.WELL, opacity=0.55)
        else:
            self._draw_cursor(canvas, grid.box(*sliding.get(well.cursor, well.cursor)), well, motion)
        self.effects.draw(canvas, grid, self.box, motion, scored=well.feed is not None)
        self._draw_notices(canvas, grid, well)

    def _sliding(self, well: Well) -> dict[Cell, Point]:
        """The two elements of a fresh swap, each with the place that it has slid to."""
        if not (swap := self.effects.swap):
            return {}
        start, end, behind = swap[0].start, swap[0].end, 1 - ease_out(swap[1])
        return {
            to: (to.column + (source.column - to.column) * behind, to.row + (source.row - to.row) * behind)
            for source, to in ((end, start), (start, end))
            if not well.obstacle(to)
        }

    def _draw_cursor(self, canvas: Canvas, box: Box, well: Well, motion: bool) -> None:
        refusal = self.effects.refusal
        if well.selected:
            ways = tuple(way for way in DIRECTIONS if not well.obstacle(neighbour(well.cursor, way)))
            draw_selected(canvas, box, well.stack[well.cursor].colour, ways)
        elif refusal is None:
            draw_cursor(canvas, box)
        else:
            shake = sin(refusal * SHAKES * tau) * box.w * SHAKE_REACH if motion else 0
            draw_cursor(canvas, box.moved(shake, 0), theme.ALERT)

    def _draw_notices(self, canvas: Canvas, grid: CellGeometry, well: Well) -> None:
        """News of the well goes on its top edge, and the reason for a refusal by the cursor."""
        top = self.box.centre[0], self.box.y
        if well.waited and not well.lost:
            canvas.outline(self.box, theme.ALERT, theme.PANEL_RADIUS, line=4)
            self.draw_notice(canvas, "No room! Clear something", top, alarming=True)
        elif self.effects.sped_up:
            self.draw_notice(canvas, "Faster!", top)
        if self.effects.refusal_text:
            column, row = well.cursor
            fits_above = row < well.stack.height - REFUSAL_HEADROOM or row == 0
            beside = row + REFUSAL_DISTANCE if fits_above else row - REFUSAL_DISTANCE
            self.draw_notice(canvas, self.effects.refusal_text, grid.box(column, beside).centre)

    def draw_notice(self, canvas: Canvas, text: str, centre: Point, alarming: bool = False) -> None:
        """A few words on a pill, as near to a point as keeps it over the well."""
        width = canvas.width_of(text, theme.STRONG) + 2 * theme.WIDE_GAP
        leeway, middle = max(0, self.box.w - width) / 2, self.box.centre[0]
        x = min(max(centre[0], middle - leeway), middle + leeway)
        box = Box.around((x, centre[1]), width, NOTICE_HEIGHT)
        canvas.panel(box, theme.ALERT_GROUND if alarming else theme.TEXT, box.h / 2)
        canvas.text(text, box, theme.STRONG, theme.WHITE if alarming else theme.GROUND, "centre")


def _draw_warnings(canvas: Canvas, grid: CellGeometry, well: Well) -> None:
    """A red light and a sign over each column that is nearly full."""
    height = well.stack.height
    for column, elements in enumerate(well.stack.columns):
        if len(elements) >= height - WARNING_ROWS:
            canvas.layer(_draw_warning, grid.box(column, height - 1))


def _draw_warning(canvas: Canvas, top: Box) -> None:
    canvas.shape(shapes.gradient, top._replace(h=top.h * WARNING_ROWS), *WARNING_FADE)
    centre = top.centre[0], top.y - FRAME - WARNING_SIGN_RISE
    canvas.icon("warning", Box.around(centre, WARNING_SIGN, WARNING_SIGN), theme.ALERT)


def _draw_flashing(canvas: Canvas, grid: CellGeometry, well: Well, clear: Clear, motion: bool) -> None:
    """Draw a group that is being cleared: it dims once, then brightens to white.

    Any of its elements that are falling are left to `_draw_falling`.
    """
    progress = 1 - (clear.ends - well.ticks) / well.timing.flash_ticks
    brightness = BLINK[min(int(progress * len(BLINK)), len(BLINK) - 1)] if motion else STEADY_LIGHT
    columns = [
        tuple(each.colour if each.flashing == clear and not each.lift else None for each in elements)
        for elements in well.stack.columns
    ]
    tiles.draw_fused(canvas, grid, columns, brightness)


def _draw_falling(canvas: Canvas, grid: CellGeometry, well: Well) -> None:
    """Draw the elements that are in the air or have just dropped, and mark where a pair will land."""
    falling = [
        (column, row, each)
        for column, elements in enumerate(well.stack.columns)
        if well.dropping or (elements and elements[-1].lift)  # most columns are at rest
        for row, each in enumerate(elements)
        if each.lift or each.dropped_by
    ]
    for column, row, element in falling:
        if not (element.flashing or element.dropped_by):
            canvas.layer(_draw_landing_mark, grid, column, row, element.colour)
    for column, row, element in falling:
        height = row + element.lift / ROW
        if element.flashing:
            tiles.draw_fixed(canvas, element.colour, grid.box(column, height), brightness=STEADY_LIGHT)
        elif height < well.stack.height:  # An element that starts above the well fades in as it enters.
            opacity = min(1, well.stack.height - height)
            tiles.draw_loose(canvas, element.colour, grid.box(column, height), opacity)


def _draw_landing_mark(canvas: Canvas, grid: CellGeometry, column: int, row: int, colour: Colour) -> None:
    mark = grid.box(column, row).scaled(LANDING_MARK_SIZE)
    canvas.outline(mark, tiles.body_colour(canvas, colour), mark.w, line=2.5, opacity=0.7)
