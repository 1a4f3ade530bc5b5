"""The meters round a well: beneath it the run or the swaps in hand, and in versus the attacks."""

from collections import Counter
from math import ceil, sqrt

from parlour.language import tr
from parlour.tetraswap.meter import CAPACITY
from parlour.tetraswap.run import HIGHEST_RUN, SWAPS_TO_KEEP
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.tetraswap.versus.attacks import FLIGHT_TICKS
from parlour.tetraswap.versus.incoming import IncomingPair
from parlour.ui.toolkit.graphics import REST, Box, Canvas, Point, ease_in_out, theme

# These sizes are in units.
SWAP_METER_HEIGHT = 26
SWAP_LABEL_WIDTH = 74
RUN_WIDTH = 80
PIP_HEIGHT = 10
GAUGE_WIDTH = 28
GAUGE_LABEL_HEIGHT = 46
BLOCK_HEIGHT = 22
MISSILE_TEXT = 30  # the height of its number, which large text does not change
MISSILE_SIZE = 30
MISSILE_GROWTH = 7
ARC_HEIGHT = 150

FEW_SWAPS = 2  # With this many or fewer, the swap meter turns red.
TRAIL = 4  # how many fainter copies follow an attack
TRAIL_TICKS = 2  # how far apart they are


def draw_swap_meter(canvas: Canvas, box: Box, swaps: float) -> None:
    """A pip for each swap. The one that is coming back is partly filled."""
    _, meter = box.rows(theme.SMALL_GAP, REST)
    label, pips = meter.inset(theme.SMALL_GAP, 0).columns(SWAP_LABEL_WIDTH, REST, gap=theme.SMALL_GAP)
    low = int(swaps) <= FEW_SWAPS
    # Translators: how many swaps the meter holds. There is room for about nine characters.
    words = tr("Swaps {number}", number=int(swaps)).upper()
    canvas.text(words, label, theme.LABEL, theme.ALERT if low else theme.DIM)
    for number, pip in enumerate(pips.middle(pips.w, PIP_HEIGHT).grid(CAPACITY, 1, gap=3)):
        full = swaps >= number + 1
        canvas.panel(pip, (theme.ALERT if low else theme.GOOD) if full else theme.RAISED, radius=3)
        if not full and swaps > number:
            canvas.panel(pip._replace(w=pip.w * (swaps - number)), theme.CHOSEN, radius=3)


def draw_run(canvas: Canvas, box: Box, run: int, spare_swaps: int) -> None:
    """The multiplier on a pill that warms as it rises, and a sign for each swap that is left to keep it."""
    _, meter = box.rows(theme.SMALL_GAP, REST)
    pill, signs = meter.columns(RUN_WIDTH, REST, gap=theme.GAP)
    heat = (run - 1) / (HIGHEST_RUN - 1)
    lit = theme.mixed(theme.GOOD, theme.ACCENT, heat) if spare_swaps else theme.ALERT  # The next swap costs.
    canvas.panel(pill, lit if heat else theme.RAISED, pill.h / 2)
    # Translators: the run is a streak of clears, which multiplies the score. There is very little room.
    words = tr("Run ×{run}", run=run)
    canvas.text(words, pill, theme.STRONG, theme.ON_ACCENT if heat else theme.DIM, "centre")
    for number, sign in enumerate(signs.grid(SWAPS_TO_KEEP, 1, gap=theme.SMALL_GAP)):
        left = number < spare_swaps
        canvas.panel(sign, theme.CHOSEN if left else theme.PANEL, radius=theme.SMALL_GAP)
        canvas.icon("swap", sign.inset(2), theme.TEXT if left else theme.RAISED)


def draw_gauge(canvas: Canvas, gauge: Box, waiting: int, flying: int, seconds: int) -> None:
    """A stone for each pair that waits and a frame for each that flies, under a count and a time."""
    canvas.panel(gauge, theme.WELL, theme.GAP)
    label, track = gauge.rows(GAUGE_LABEL_HEIGHT, REST, gap=theme.SMALL_GAP)
    if waiting:
        canvas.panel(label, theme.ALERT_GROUND, theme.GAP)
        count, time = label.inset(1, 2).rows(REST, REST)
        canvas.text(str(waiting), count, theme.STRONG, theme.WHITE, "centre")
        # Translators: seconds, with room for three characters.
        canvas.text(tr("{seconds}s", seconds=seconds), time, theme.LABEL, theme.WHITE, "centre")
    else:
        canvas.icon("down", label.middle(16, 16), theme.LINE)
    rows = max(waiting + flying, int(track.h // BLOCK_HEIGHT), 1)
    for number, row in enumerate(track.grid(1, rows)[: waiting + flying]):
        block = row.middle(GAUGE_WIDTH, row.h).inset(theme.SMALL_GAP, row.h / 10)
        if number < waiting:
            canvas.picture("stone", block)
        else:
            canvas.outline(block, theme.DIM, theme.SMALL_GAP)


def gauge_figures(pairs: list[IncomingPair]) -> tuple[int, int, int]:
    """For `draw_gauge`: the pairs that wait, those that fly, and the seconds until the first enters."""
    waiting = [pair.ticks for pair in pairs if not pair.flying]
    return len(waiting), len(pairs) - len(waiting), ceil(min(waiting, default=0) / TICKS_PER_SECOND)


def draw_attacks(canvas: Canvas, pairs: list[IncomingPair], source: Box, target: Point) -> None:
    """Each attack in flight, on its arc from the sender's well to a point. It shows its number of pairs."""
    if not (arrivals := [pair.ticks for pair in pairs if pair.flying]):
        return
    for ticks, count in Counter(arrivals).items():
        size = round(MISSILE_SIZE + MISSILE_GROWTH * sqrt(count))
        for copy in reversed(range(TRAIL + 1)):
            progress = 1 - (ticks + copy * TRAIL_TICKS) / FLIGHT_TICKS
            if progress >= 0:
                centre = _on_arc(source, target, progress)
                box, fading = Box.around(centre, size, size), 1 - copy / (TRAIL + 1)
                if copy:
                    canvas.icon("circle", box.scaled(fading), theme.ALERT, opacity=0.6 * fading)
                else:
                    canvas.panel(box, theme.ALERT_GROUND, size)
                    canvas.outline(box, theme.ALERT, size, line=3)
                    canvas.text(
                        str(count), box.middle(size, MISSILE_TEXT), theme.HEADING, theme.WHITE, "centre"
                    )


def _on_arc(source: Box, end: Point, progress: float) -> Point:
    """A point on the way from the middle of a well. The way rises no higher than the well does."""
    (x, y), share = source.centre, ease_in_out(progress)
    lift = 4 * share * (1 - share) * ARC_HEIGHT  # This parabola is 0 at both ends.
    ceiling = min(source.y + GAUGE_LABEL_HEIGHT / 2, end[1])
    return x + (end[0] - x) * share, max(ceiling, y + (end[1] - y) * share - lift)
