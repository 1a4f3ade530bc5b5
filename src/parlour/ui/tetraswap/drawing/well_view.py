"""Draws a well into any box, and finds the cell under the pointer."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor, sin, tau

from parlour.tetraswap.board import Board, Cell, Colour
from parlour.tetraswap.commands import DIRECTIONS, neighbour
from parlour.tetraswap.events import Lost, Refused, Swapped
from parlour.tetraswap.stack import Clear
from parlour.tetraswap.timing import ROW
from parlour.tetraswap.well import Well
from parlour.ui.pictures import Gradient
from parlour.ui.tetraswap.drawing import tiles
from parlour.ui.tetraswap.drawing.cursor import draw_cursor, draw_mark, draw_selected
from parlour.ui.tetraswap.drawing.effects import Announced, Effects
from parlour.ui.tetraswap.drawing.meters import GAUGE_LABEL_HEIGHT
from parlour.ui.tetraswap.drawing.news import News, latest_news
from parlour.ui.tetraswap.drawing.spectacle import draw_sparks, draw_spectacle, is_piled_high
from parlour.ui.tetraswap.drawing.tiles import CellGeometry
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, Point, ease_out, theme

FRAME = 8  # units
MINIATURE_FRAME = 4
LARGEST_CELL = 76
BLINK = 0.7, 0.6, 0.45, 0.3, 0.3, 0.4, 0.55, 0.7, 0.85, 0.95  # the brightness of a clear, over its life
STEADY_LIGHT = 0.6  # the brightness of a clear that does not blink
DANGER_FADE = "#e0303fa0", "#e0303f00"  # from translucent red to clear
DANGER_DEPTH = 0.3  # how far down the well its red light reaches
DANGER_STEPS = 4  # The light grows in so many steps, since each repaints the top of the well.
SHAKE_SECONDS = 0.25
SHAKES = 2  # how often a refused cursor swings
SHAKE_REACH = 1 / 9  # of a cell
LANDING_MARK_SIZE = 0.7  # of a cell


def well_box(room: Box, width: int, height: int, frame: float = FRAME) -> Box:
    """The largest well of so many cells that fits, frame included."""
    cell = min((room.w - 2 * frame) / width, (room.h - 2 * frame) / height, LARGEST_CELL)
    return room.middle(cell * width + 2 * frame, cell * height + 2 * frame)


class WellView:
    """The picture of one well, in its `box`. Its owner passes the well's events to `effects`."""

    def __init__(self) -> None:
        self.box = NOWHERE
        self.target: Point = 0, 0  # where the opponent's attacks fly to
        self.miniature = False  # True if it is too small for words, a cursor or sparks
        self.effects = Effects()
        self.caption = ""  # While this is set, it stands over the well in place of the news.
        self.danger = 0.0  # from 0 to 1

    @property
    def frame(self) -> float:
        """The width of the edge around the cells."""
        return MINIATURE_FRAME if self.miniature else FRAME

    def fit(self, room: Box, board: Board, *, miniature: bool) -> None:
        """Become as large as some room allows."""
        self.miniature = miniature
        self.box = well_box(room, board.width, board.height, self.frame)
        if miniature:  # It has no gauge.
            self.target = self.box.centre

    def receive_attacks_at(self, gauge: Box) -> None:
        """Have attacks fly to the head of a gauge."""
        self.target = gauge.centre[0], gauge.y + GAUGE_LABEL_HEIGHT / 2

    def cell_size(self, well: Well) -> float:
        """The side of a cell, in units."""
        return (self.box.h - 2 * self.frame) / well.stack.height

    def cell_at(self, well: Well, point: Point) -> Cell:
        """The cell under a point, which may be off the board."""
        inside, size = self.box.inset(self.frame), self.cell_size(well)
        return Cell(floor((point[0] - inside.x) / size), floor((inside.bottom - point[1]) / size))

    def grid(self, canvas: Canvas, well: Well) -> CellGeometry:
        """Where the cells are drawn."""
        return _grid(self.box, self.frame, len(well.stack.columns), well.stack.height, canvas.scale)

    def news(self, well: Well, outcome: str) -> News | None:
        """What to say over the well. Once the game is over, that is its `outcome`."""
        hidden = next((each.text for each, _ in self.effects.running(Announced) if is_piled_high(well)), "")
        if (caption := outcome or self.caption) and not hidden:
            return News(caption)
        return latest_news(well, self.effects, self.danger, hidden)

    def draw(
        self, canvas: Canvas, well: Well, motion: bool, marks: Sequence[Cell] = (), idle_cursor: bool = True
    ) -> None:
        """What is in the well. `marks` are one cell, or two neighbours, to point out.

        Without `idle_cursor`, the cursor shows only while it holds an element or is refused.
        """
        grid = self.grid(canvas, well)
        if self.danger and not well.lost:
            canvas.faded(ceil(self.danger * DANGER_STEPS) / DANGER_STEPS, _draw_danger, self.box, self.frame)
        if not self.miniature:
            draw_spectacle(canvas, self.box, self.effects, motion=motion, piled_high=is_piled_high(well))
        sliding = self._sliding(well) if motion else {}
        lifted = {well.cursor} if well.selected and not (well.lost or self.miniature) else set()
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
        elif not self.miniature and (idle_cursor or well.selected or any(self.effects.running(Refused))):
            self._draw_cursor(canvas, grid.box(*sliding.get(well.cursor, well.cursor)), well, motion)
        if motion and not self.miniature:
            draw_sparks(canvas, grid, self.effects)

    def draw_cursor_alone(self, canvas: Canvas, well: Well) -> None:
        """The cursor in a well whose elements are hidden."""
        draw_cursor(canvas, self.grid(canvas, well).box(*well.cursor))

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
        inside = self.box.inset(self.frame / 2)
        height = grid.size * ceil(risen * well.stack.height) + self.frame
        canvas.panel(inside.rows(REST, height)[1], theme.WELL, opacity=0.6)

    def _draw_cursor(self, canvas: Canvas, box: Box, well: Well, motion: bool) -> None:
        refusal = next((timer.age / SHAKE_SECONDS for _, timer in self.effects.running(Refused)), 1)
        if well.selected:
            ways = tuple(way for way in DIRECTIONS if not well.obstacle(neighbour(well.cursor, way)))
            canvas.layer(draw_selected, box, well.stack[well.cursor].colour, ways)
        elif refusal >= 1:
            canvas.layer(draw_cursor, box)
        else:
            shake = sin(refusal * SHAKES * tau) * box.w * SHAKE_REACH if motion else 0
            draw_cursor(canvas, box.moved(shake, 0), theme.ALERT)


@lru_cache(maxsize=8)
def _grid(box: Box, frame: float, width: int, height: int, scale: float) -> CellGeometry:
    return CellGeometry.inside(box.inset(frame), width, height, scale)


def _draw_danger(canvas: Canvas, box: Box, frame: float) -> None:
    """A red light from the top of the well, and a red frame."""
    light = box.inset(frame)
    canvas.shape(Gradient, light._replace(h=light.h * DANGER_DEPTH), *DANGER_FADE)
    canvas.outline(box, theme.ALERT, radius=2 * frame, line=3)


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
    canvas.outline(mark, tiles.body_colour(canvas, colour), mark.w, line=min(2.5, mark.w / 6), opacity=0.7)
