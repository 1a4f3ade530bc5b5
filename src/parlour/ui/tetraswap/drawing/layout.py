"""Where the wells and their panels go."""

from typing import NamedTuple

from parlour.tetraswap.board import Board
from parlour.tetraswap.modes import MODES
from parlour.tetraswap.setup import Setup
from parlour.ui.tetraswap.drawing.well_view import well_box
from parlour.ui.toolkit.graphics import REST, Box, theme

SIDE_WIDTH = 210
UNTIMED_WIDTH = 460
HEADROOM = 14  # over a well, for its warnings and notices
CONTESTANT_HEIGHT = 60
FIRST_HEIGHT, UNTIMED_FIRST_HEIGHT, SECOND_HEIGHT = 460, 196, 540  # what the panels of a lone well need
TALL_VERSUS_STRIP = 250


class Layout(NamedTuple):
    """The wells, and two boxes for panels: the `first` for how the game stands, the `second` for help."""

    wells: list[Box]
    first: Box
    second: Box
    contestants: tuple[Box, ...] = ()  # in versus, a panel over each well


def lay_out(area: Box, setup: Setup, tall: bool) -> Layout:
    """Lay out a match inside `area`."""
    if len(setup.players) > 1:
        return _side_by_side(area, setup.board, tall)
    return _alone(area, setup, tall)


def _alone(area: Box, setup: Setup, tall: bool) -> Layout:
    """A panel on each side; in a tall window, both on the right. They stay put from puzzle to puzzle."""
    area, gap = area.rows(HEADROOM, REST)[1], theme.WIDE_GAP
    sides = (1 if tall else 2) * (SIDE_WIDTH + gap)
    width = area.w - sides if MODES[setup.mode].timed else UNTIMED_WIDTH
    well = well_box(area.middle(width, area.h), setup.board.width, setup.board.height)
    first_height = FIRST_HEIGHT if MODES[setup.mode].timed else UNTIMED_FIRST_HEIGHT
    height = max(well.h if MODES[setup.mode].timed else 0, SECOND_HEIGHT + (first_height if tall else 0))
    group = area.middle((well.w if MODES[setup.mode].timed else width) + sides, height)
    if tall:
        middle, side = group.columns(REST, SIDE_WIDTH, gap=gap)
        first, second = side.rows(first_height, REST, gap=theme.GAP)
    else:
        first, middle, second = group.columns(SIDE_WIDTH, REST, SIDE_WIDTH, gap=gap)
    return Layout([Box.around(middle.centre, well.w, well.h)], first, second)


def _side_by_side(area: Box, board: Board, tall: bool) -> Layout:
    """The panels between the wells; in a tall window, beneath them."""
    gap, above = theme.WIDE_GAP, CONTESTANT_HEIGHT + theme.GAP + HEADROOM
    between, below = (0, TALL_VERSUS_STRIP + gap) if tall else (SIDE_WIDTH + gap, 0)
    room = area.middle((area.w - between - gap) / 2, area.h - above - below)
    well = well_box(room, board.width, board.height)
    group = area.middle(2 * well.w + between + gap, max(above + well.h + below, SECOND_HEIGHT))
    left = Box(group.x, group.y + above, well.w, well.h)
    if tall:
        first, second = group.rows(REST, TALL_VERSUS_STRIP)[1].columns(REST, REST, gap=gap)
    else:
        first, second = group.middle(SIDE_WIDTH, group.h).rows(TALL_VERSUS_STRIP, REST, gap=theme.GAP)
    wells = [left, left.moved(group.w - well.w, 0)]
    contestants = tuple(each._replace(y=group.y, h=CONTESTANT_HEIGHT) for each in wells)
    return Layout(wells, first, second, contestants)
