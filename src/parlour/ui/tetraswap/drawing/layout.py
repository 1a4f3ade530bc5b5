"""Where the wells and their panels go.

      alone                                  side by side
                news                         contestant           contestant
    +-------+ +------+ +--------+               news     +------+    news
    | first | | well | | second |            +------+ g  |first |  g +------+
    |       | |      | |        |            | well | |  +------+  | | well |      g is the gauge
    +-------+ +------+ +--------+            +------+ |  |second|  | +------+      of attacks
               swaps                          swaps      +------+     swaps

In a tall window a lone well has both panels on its right, and two wells have them beneath.
"""

from typing import NamedTuple

from parlour.tetraswap.modes import MODES, ruleset_of
from parlour.tetraswap.setup import Setup
from parlour.ui.tetraswap.drawing.meters import GAUGE_WIDTH, SWAP_METER_HEIGHT
from parlour.ui.tetraswap.drawing.news import NEWS_HEIGHT
from parlour.ui.tetraswap.drawing.panels import FIGURE_HEIGHT
from parlour.ui.tetraswap.drawing.well_view import well_box
from parlour.ui.toolkit.graphics import REST, Box, theme

# All these sizes are in units.
SIDE_WIDTH = 210
UNTIMED_WIDTH = 460
CONTESTANT_HEIGHT = 60
FIRST_HEIGHT, UNTIMED_FIRST_HEIGHT, SECOND_HEIGHT = 400, 196, 590  # what the panels of a lone well need
VERSUS_FIRST_HEIGHT = 316  # with two figures
GAUGE_ROOM = GAUGE_WIDTH + theme.SMALL_GAP


class Layout(NamedTuple):
    """The wells, and two boxes for panels: the `first` for how the game stands, the `second` for help."""

    wells: list[Box]
    first: Box
    second: Box
    contestants: tuple[Box, ...] = ()  # in versus, a panel over each well
    gauges: tuple[Box, ...] = ()  # in versus, what is coming to each well


def lay_out(area: Box, setup: Setup, tall: bool, more_figures: int = 0) -> Layout:
    """Lay out a match inside `area`. In versus, the first panel grows by `more_figures`."""
    meter = SWAP_METER_HEIGHT if ruleset_of(setup).metered else 0
    if MODES[setup.mode].seats == 1:
        return _alone(area, setup, tall, meter)
    return _side_by_side(area, setup, tall, meter, VERSUS_FIRST_HEIGHT + more_figures * FIGURE_HEIGHT)


def _alone(area: Box, setup: Setup, tall: bool, meter: float) -> Layout:
    """Without a clock the well's column has a fixed width, so the panels stay put from puzzle to puzzle."""
    timed, gap = MODES[setup.mode].timed, theme.WIDE_GAP
    sides = (1 if tall else 2) * (SIDE_WIDTH + gap)
    width = area.w - sides if timed else UNTIMED_WIDTH
    room = area.rows(NEWS_HEIGHT, REST, meter)[1]
    well = well_box(room.middle(width, room.h), setup.board.width, setup.board.height)
    first_height = FIRST_HEIGHT if timed else UNTIMED_FIRST_HEIGHT
    height = max(
        NEWS_HEIGHT + well.h + meter if timed else 0, SECOND_HEIGHT + (first_height + gap if tall else 0)
    )
    group = area.middle((well.w if timed else width) + sides, height)
    if tall:
        middle, side = group.columns(REST, SIDE_WIDTH, gap=gap)
        first, second = side.rows(first_height, REST, gap=theme.GAP)
    else:
        first, middle, second = group.columns(SIDE_WIDTH, REST, SIDE_WIDTH, gap=gap)
    return Layout([Box.around((middle.centre[0], well.centre[1]), well.w, well.h)], first, second)


def _side_by_side(area: Box, setup: Setup, tall: bool, meter: float, first_height: float) -> Layout:
    gap, above = theme.WIDE_GAP, CONTESTANT_HEIGHT + NEWS_HEIGHT
    between = 2 * GAUGE_ROOM + gap + (0 if tall else SIDE_WIDTH + gap)
    below = meter + (first_height + gap if tall else 0)
    room = area.middle((area.w - between) / 2, area.h - above - below)
    well = well_box(room, setup.board.width, setup.board.height)
    group = area.middle(2 * well.w + between, max(above + well.h + below, SECOND_HEIGHT))
    if tall:
        first, second = group.rows(REST, first_height)[1].columns(REST, REST, gap=gap)
    else:
        first, second = group.middle(SIDE_WIDTH, group.h).rows(first_height, REST, gap=theme.GAP)
    left = Box(group.x, group.y + above, well.w, well.h)
    right = left.moved(group.w - well.w, 0)
    gauges = tuple(
        Box(x, left.y, GAUGE_WIDTH, left.h) for x in (left.right + theme.SMALL_GAP, right.x - GAUGE_ROOM)
    )
    contestants = tuple(
        Box(x, group.y, well.w + GAUGE_ROOM, CONTESTANT_HEIGHT) for x in (left.x, gauges[1].x)
    )
    return Layout([left, right], first, second, contestants, gauges)
