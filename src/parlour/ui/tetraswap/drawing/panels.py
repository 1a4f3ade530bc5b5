"""What is shown beside a well. Each panel is a function of its arguments, so that it can be a layer."""

from math import ceil

from parlour.tetraswap.board import Colour
from parlour.tetraswap.score import Tally
from parlour.tetraswap.timing import TICKS_PER_SECOND, Timing
from parlour.tetraswap.well import Well
from parlour.ui.tetraswap.drawing.tiles import draw_loose
from parlour.ui.toolkit.graphics import REST, Box, Canvas, Point, theme
from parlour.words import clock, counted

# These sizes are in units.
PAD, LABEL_HEIGHT = 14, 20
FIGURE_HEIGHT, PACE_HEIGHT, NEXT_HEIGHT, SHAPES_HEIGHT = 76, 116, 100, 146
TITLE_HEIGHT, KEY_HEIGHT = 34, 28
INTERVAL_HEIGHT, BAR_HEIGHT, THREAT_WIDTH, PAIR_WIDTH = 40, 6, 112, 68
LARGEST_FIGURE = 42

FIGURE_SHARE, LINE_SPACING = 0.4, 1.35  # a figure's size over its row's height, and its line over its size
WIDEST_KEY = 0.58  # of its row
SHAPES_ROW_WIDTH, SHAPES_ROW_HEIGHT = 16, 2.6  # in cells, with the space around the shapes
TETROMINO_FILL = 0.9  # of each cell, so that gaps show between the cells

TETROMINOES = ["XXXX", "XX/XX", "XXX/.X.", ".XX/XX.", "XX./.XX", "X../XXX", "..X/XXX"]

Figures = tuple[tuple[str, str], ...]


def draw_figures(canvas: Canvas, box: Box, title: str, figures: Figures) -> None:
    """A title, over dim labels and bright numbers that fill the rest of the box."""
    name, numbers = box.rows(TITLE_HEIGHT, REST, gap=theme.GAP)
    canvas.text(title, name.inset(theme.SMALL_GAP, 0), theme.HEADING)
    canvas.panel(numbers, theme.PANEL)
    rows = numbers.inset(PAD, 0).grid(1, len(figures))
    size = min(rows[0].h * FIGURE_SHARE, LARGEST_FIGURE)
    for (label, figure), row in zip(figures, rows, strict=True):
        above, below = row.middle(row.w, LABEL_HEIGHT + size * LINE_SPACING).rows(LABEL_HEIGHT, REST)
        canvas.text(label.upper(), above, theme.LABEL, theme.DIM)
        canvas.text(figure, below, theme.FIGURE._replace(size=size))
        if row is not rows[0]:
            canvas.panel(row._replace(h=1), theme.RAISED, radius=0)


def figures_box(box: Box, count: int) -> Box:
    """Return the top part of a box that a title and `count` figures need."""
    return box._replace(h=TITLE_HEIGHT + theme.GAP + count * FIGURE_HEIGHT)


def tally_figures(tally: Tally) -> Figures:
    """Return the labels and figures of a solo game, apart from its time."""
    return (
        ("Score", f"{tally.score:,}"),
        ("Shapes", f"{tally.shapes:,}"),
        ("Longest chain", str(tally.longest_chain)),
    )


def draw_standing(
    canvas: Canvas, box: Box, title: str, figures: Figures, timing: Timing, seconds: int
) -> None:
    """Draw a timed game's figures and its time, above the panel that shows its speed."""
    above, below = box.rows(REST, PACE_HEIGHT, gap=theme.GAP)
    draw_figures(canvas, above, title, (*figures, ("Time", clock(seconds))))
    canvas.layer(_draw_pace, below, timing, seconds)


def _draw_pace(canvas: Canvas, box: Box, timing: Timing, seconds: int) -> None:
    """Draw the interval between pairs, and a bar that fills until the next speed-up."""
    ticks = seconds * TICKS_PER_SECOND
    milliseconds = float(timing.interval(timing.stage(ticks)))
    left = timing.speed_up_ticks - ticks % timing.speed_up_ticks
    figure, bar, note = _titled(canvas, box, "A pair every").rows(INTERVAL_HEIGHT, BAR_HEIGHT, REST, gap=5)
    canvas.text(f"{milliseconds:,.0f} ms", figure, theme.FIGURE)
    canvas.panel(bar, theme.RAISED)
    canvas.panel(bar._replace(w=max(bar.h, bar.w * (1 - left / timing.speed_up_ticks))), theme.DIM)
    canvas.text(f"Faster in {clock(ceil(left / TICKS_PER_SECOND))}", note, theme.SMALL, theme.DIM)


def next_colours(well: Well) -> tuple[Colour, ...]:
    """The pair that comes next, if any does."""
    return well.feed.pair.colours if well.feed else ()


def draw_aids(canvas: Canvas, box: Box, colours: tuple[Colour, ...], keys: Figures) -> None:
    """The next pair if there is one to show, the shapes if there is room for them, and the keys."""
    if colours:
        pair, box = box.rows(NEXT_HEIGHT, REST, gap=theme.GAP)
        _draw_pair(canvas, _titled(canvas, pair, "Next"), colours)
    height = len(keys) * KEY_HEIGHT + PAD
    if box.h >= SHAPES_HEIGHT + theme.GAP + height:
        shapes, box = box.rows(SHAPES_HEIGHT, REST, gap=theme.GAP)
        _draw_shapes(canvas, shapes)
    _draw_keys(canvas, box._replace(h=height), keys)


def _draw_pair(canvas: Canvas, box: Box, colours: tuple[Colour, ...]) -> None:
    """A pair, in the middle of a box."""
    for colour, half in zip(colours, box.middle(2 * box.h, box.w / 2).columns(REST, REST), strict=False):
        draw_loose(canvas, colour, half)


def _draw_shapes(canvas: Canvas, box: Box) -> None:
    """The seven tetrominoes."""
    inside = _titled(canvas, box, "Any four that touch")
    upper, lower = inside.inset(0, theme.GAP).rows(REST, REST)
    size = min(inside.w / SHAPES_ROW_WIDTH, upper.h / SHAPES_ROW_HEIGHT)
    for drawing, place in zip(
        TETROMINOES, upper.grid(across=3, down=1) + lower.grid(across=4, down=1), strict=True
    ):
        draw_tetromino(canvas, drawing, place.centre, size, theme.DIM)


def draw_tetromino(
    canvas: Canvas, drawing: str, centre: Point, size: float, colour: str, opacity: float = 1
) -> None:
    """One of `TETROMINOES`, in cells of that size."""
    rows = drawing.split("/")
    cells = Box.around(centre, len(rows[0]) * size, len(rows) * size).grid(len(rows[0]), len(rows))
    for letter, cell in zip("".join(rows), cells, strict=True):
        if letter == "X":
            canvas.panel(cell.scaled(TETROMINO_FILL), colour, radius=size / 5, opacity=opacity)


def _draw_keys(canvas: Canvas, box: Box, keys: Figures) -> None:
    """Draw a row for each action, with its key at the right."""
    canvas.panel(box, theme.PANEL)
    for (use, key), row in zip(keys, box.inset(PAD, PAD / 2).grid(1, len(keys)), strict=True):
        width = min(row.w * WIDEST_KEY, canvas.width_of(key, theme.LABEL) + PAD)
        words, cap = row.inset(sides=0, ends=2).columns(REST, width, gap=theme.SMALL_GAP)
        canvas.text(use, words, theme.SMALL, theme.DIM)
        canvas.panel(cap, theme.RAISED, radius=6)
        canvas.text(key, cap.inset(sides=2, ends=0), theme.LABEL, align="centre")


def draw_contestant(
    canvas: Canvas, box: Box, name: str, score: int, colours: tuple[Colour, ...], threats: int
) -> None:
    """Over a well in versus: whose it is, the next pair, and the extra pairs on their way."""
    canvas.panel(box, theme.PANEL)
    inside = box.inset(sides=12, ends=6)
    words, coming, pair = inside.columns(REST, THREAT_WIDTH, PAIR_WIDTH, gap=theme.SMALL_GAP)
    above, below = words.rows(LABEL_HEIGHT, REST)
    canvas.text(name.upper(), above, theme.LABEL, theme.DIM)
    canvas.text(f"{score:,}", below, theme.HEADING)
    _draw_pair(canvas, pair, colours)
    if threats:
        canvas.panel(coming.inset(sides=0, ends=2), theme.ALERT_GROUND)
        warning = f"{counted(threats, 'pair')} coming"
        canvas.text(warning, coming.inset(sides=12, ends=2), theme.STRONG, theme.WHITE, "centre")


def _titled(canvas: Canvas, box: Box, title: str) -> Box:
    """A panel with its label. Returns the room below."""
    canvas.panel(box, theme.PANEL)
    label, rest = box.inset(PAD, ends=9).rows(LABEL_HEIGHT, REST)
    canvas.text(title.upper(), label, theme.LABEL, theme.DIM)
    return rest
