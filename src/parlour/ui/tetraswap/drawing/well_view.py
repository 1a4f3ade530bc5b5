"""Draws a well into any box, and finds the cell under the pointer."""

from collections.abc import Sequence
from math import ceil, floor, sin, tau

from parlour.tetraswap.board import Cell, Colour
from parlour.tetraswap.commands import DIRECTIONS, neighbour
from parlour.tetraswap.events import Lost, Refused, Swapped
from parlour.tetraswap.meter import RECHARGE_TICKS, MeteredWell
from parlour.tetraswap.stack import Clear
from parlour.tetraswap.timing import ROW
from parlour.tetraswap.well import Well
from parlour.ui.pictures import Gradient
from parlour.ui.tetraswap.drawing import tiles
from parlour.ui.tetraswap.drawing.cursor import draw_cursor, draw_mark, draw_selected
from parlour.ui.tetraswap.drawing.effects import Effects
from parlour.ui.tetraswap.drawing.meters import draw_swap_meter
from parlour.ui.tetraswap.drawing.news import News, draw_news, latest_news
from parlour.ui.tetraswap.drawing.spectacle import draw_sparks, draw_spectacle
from parlour.ui.tetraswap.drawing.tiles import CellGeometry
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, Point, ease_out, theme

FRAME, LARGEST_CELL = 8, 76  # units
BLINK = 0.7, 0.6, 0.45, 0.3, 0.3, 0.4, 0.55, 0.7, 0.85, 0.95  # the brightness of a clear, over its life
STEADY_LIGHT = 0.6  # the brightness of a clear that does not blink
DANGER_FADE = "#e0303fa0", "#e0303f00"  # from translucent red to clear
DANGER_DEPTH = 0.3  # how far down the well its red light reaches
DANGER_STEPS = 4  # The light grows in so many steps, since each repaints the top of the well.
SHAKE_SECONDS = 0.25
SHAKES, SHAKE_REACH = 2, 1 / 9  # how often a refused cursor swings, and how far in cells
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
        self.caption = ""  # While this is set, it stands over the well in place of the news.
        self.danger = 0.0  # from 0 to 1

    def cell_at(self, well: Well, point: Point) -> Cell:
        """The cell under a point, which may be off the board."""
        inside = self.box.inset(FRAME)
        size = inside.h / well.stack.height
        return Cell(floor((point[0] - inside.x) / size), floor((inside.bottom - point[1]) / size))

    def draw(self, canvas: Canvas, well: Well, motion: bool, marks: Sequence[Cell] = ()) -> None:
        """What is in the well. `marks` are one cell, or two neighbours, to point out."""
        grid = self._grid(canvas, well)
        if self.danger and not well.lost:
            canvas.faded(ceil(self.danger * DANGER_STEPS) / DANGER_STEPS, _draw_danger, self.box)
        draw_spectacle(canvas, self.box, self.effects, motion)
        sliding = self._sliding(well) if motion else {}
        lifted = {well.cursor} if well.selected and not well.lost else set()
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
            self._draw_veil(canvas, grid, well, motion)
        else:
            self._draw_cursor(canvas, grid.box(*sliding.get(well.cursor, well.cursor)), well, motion)
        if motion:
            draw_sparks(canvas, grid, self.effects)

    def draw_surroundings(self, canvas: Canvas, well: Well, outcome: str) -> None:
        """The news over the well, or its `outcome` once the game is over, and any swap meter."""
        caption = outcome or self.caption
        if news := News(caption) if caption else latest_news(well, self.effects, self.danger):
            canvas.layer(draw_news, self.box, news)
        if isinstance(well, MeteredWell):
            quarters = 4 * well.charge // RECHARGE_TICKS  # A finer step would only cost more drawing.
            canvas.layer(draw_swap_meter, self.box, quarters / 4)

    def draw_cursor_alone(self, canvas: Canvas, well: Well) -> None:
        """The cursor in a well whose elements are hidden."""
        draw_cursor(canvas, self._grid(canvas, well).box(*well.cursor))

    def _grid(self, canvas: Canvas, well: Well) -> CellGeometry:
        return CellGeometry.inside(
            self.box.inset(FRAME), len(well.stack.columns), well.stack.height, canvas.scale
        )

    def _sliding(self, well: Well) -> dict[Cell, Point]:
        """The two elements of a fresh swap, each with the place that it has slid to."""
        places = {}
        for swap, timer in self.effects.running(Swapped):
            behind = 1 - ease_out(timer.progress)
            for source, to in (swap.end, swap.start), (swap.start, swap.end):
                if not well.obstacle(to):
                    across, up = source.column - to.column, source.row - to.row
                    places[to] = to.column + across * behind, to.row + up * behind
        return places

    def _draw_veil(self, canvas: Canvas, grid: CellGeometry, well: Well, motion: bool) -> None:
        """A lost well goes dark, row by row from the floor."""
        risen = next((timer.progress for _, timer in self.effects.running(Lost) if motion), 1)
        inside = self.box.inset(FRAME / 2)
        height = grid.size * ceil(risen * well.stack.height) + FRAME
        canvas.panel(inside.rows(REST, height)[1], theme.WELL, opacity=0.6)

    def _draw_cursor(self, canvas: Canvas, box: Box, well: Well, motion: bool) -> None:
        refusal = next((timer.age / SHAKE_SECONDS for _, timer in self.effects.running(Refused)), 1)
        if well.selected:
            ways = tuple(way for way in DIRECTIONS if not well.obstacle(neighbour(well.cursor, way)))
            draw_selected(canvas, box, well.stack[well.cursor].colour, ways)
        elif refusal >= 1:
            draw_cursor(canvas, box)
        else:
            shake = sin(refusal * SHAKES * tau) * box.w * SHAKE_REACH if motion else 0
            draw_cursor(canvas, box.moved(shake, 0), theme.ALERT)


def _draw_danger(canvas: Canvas, box: Box) -> None:
    """A red light from the top of the well, and a red frame."""
    light = box.inset(FRAME)
    canvas.shape(Gradient, light._replace(h=light.h * DANGER_DEPTH), *DANGER_FADE)
    canvas.outline(box, theme.ALERT, theme.PANEL_RADIUS, line=3)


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
