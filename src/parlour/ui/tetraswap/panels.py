"""What is shown beside a well. Each panel is a function of its arguments, so that it can be a layer."""

from math import ceil

from parlour.tetraswap.board import Colour
from parlour.tetraswap.rules import TICKS_PER_SECOND, Rules
from parlour.tetraswap.well import Tally, Well
from parlour.ui.kit import theme
from parlour.ui.kit.box import REST, Box
from parlour.ui.kit.canvas import Canvas
from parlour.ui.tetraswap.tiles import draw_loose
from parlour.words import clock, counted

PAD = 14
LABEL_HEIGHT = 20
FIGURE_HEIGHT, PACE_HEIGHT, NEXT_HEIGHT, SHAPES_HEIGHT, KEY_HEIGHT = 62, 112, 92, 146, 27

TETROMINOES = ["XXXX", "XX/XX", "XXX/.X.", ".XX/XX.", "XX./.XX", "X../XXX", "..X/XXX"]

Figures = tuple[tuple[str, str], ...]


def _draw_figures(canvas: Canvas, box: Box, figures: Figures) -> None:
    """Dim labels over bright numbers."""
    canvas.panel(box, theme.PANEL)
    for (label, figure), row in zip(figures, box.inset(PAD, PAD / 2).grid(1, len(figures)), strict=True):
        above, below = row.inset(0, 2).rows(LABEL_HEIGHT, REST)
        canvas.text(label.upper(), above, theme.LABEL, theme.DIM)
        canvas.text(figure, below.inset(0, -1).moved(0, 1), theme.FIGURE)


def draw_heading(canvas: Canvas, box: Box, title: str, figures: Figures) -> Box:
    """A title over a panel of figures, at the top of a box. Returns the room below."""
    name, numbers, rest = box.rows(34, len(figures) * FIGURE_HEIGHT + PAD, REST, gap=theme.GAP)
    canvas.text(title, name.inset(theme.SMALL_GAP, 0), theme.HEADING)
    canvas.layer(_draw_figures, numbers, figures)
    return rest


def tally_figures(tally: Tally) -> Figures:
    """A solo game's figures."""
    return (
        ("Score", f"{tally.score:,}"),
        ("Shapes", f"{tally.shapes:,}"),
        ("Longest chain", str(tally.longest_chain)),
        ("Time", clock(tally.seconds)),
    )


def draw_pace(canvas: Canvas, box: Box, rules: Rules, seconds: int) -> None:
    """X, and how long until it falls."""
    ticks = seconds * TICKS_PER_SECOND
    milliseconds = float(rules.interval(rules.stage(ticks)))
    left = rules.speed_up_ticks - ticks % rules.speed_up_ticks
    figure, bar, note = _titled(canvas, box, "A pair every").rows(40, 6, REST, gap=2)
    canvas.text(f"{milliseconds:,.0f} ms", figure, theme.FIGURE)
    canvas.panel(bar, theme.RAISED)
    canvas.panel(bar._replace(w=max(bar.h, bar.w * (1 - left / rules.speed_up_ticks))), theme.DIM)
    canvas.text(f"Faster in {clock(ceil(left / TICKS_PER_SECOND))}", note, theme.SMALL, theme.DIM)


def next_colours(well: Well) -> tuple[Colour, ...]:
    """The pair that comes next, if any does."""
    return well.feed.pair.colours if well.feed else ()


def draw_next(canvas: Canvas, box: Box, colours: tuple[Colour, ...]) -> None:
    """The next pair."""
    draw_pair(canvas, _titled(canvas, box, "Next"), colours)


def draw_pair(canvas: Canvas, box: Box, colours: tuple[Colour, ...]) -> None:
    """A pair, in the middle of a box."""
    for colour, half in zip(colours, box.middle(2 * box.h, box.w / 2).columns(REST, REST), strict=False):
        draw_loose(canvas, colour, half)


def draw_shapes(canvas: Canvas, box: Box) -> None:
    """The seven tetrominoes."""
    inside = _titled(canvas, box, "Any four that touch")
    upper, lower = inside.inset(0, theme.GAP).rows(REST, REST)
    size = min(inside.w / 15, upper.h / 2.6)
    for drawing, place in zip(TETROMINOES, upper.grid(3, 1) + lower.grid(4, 1), strict=True):
        rows = drawing.split("/")
        outline = place.middle(len(rows[0]) * size, len(rows) * size)
        for letter, cell in zip("".join(rows), outline.grid(len(rows[0]), len(rows)), strict=True):
            if letter == "X":
                canvas.panel(cell.inset(0.7), theme.DIM, size / 5)


def keys_height(count: int) -> float:
    """The height of a panel with so many keys."""
    return count * KEY_HEIGHT + PAD


def draw_keys(canvas: Canvas, box: Box, keys: Figures) -> None:
    """What to press, for what."""
    canvas.panel(box, theme.PANEL)
    for (use, key), row in zip(keys, box.inset(PAD, PAD / 2).grid(1, len(keys)), strict=True):
        width = min(row.w * 0.58, canvas.width_of(key, theme.LABEL) + PAD)
        words, cap = row.inset(0, 2).columns(REST, width, gap=theme.SMALL_GAP)
        canvas.text(use, words, theme.SMALL, theme.DIM)
        canvas.panel(cap, theme.RAISED, 6)
        canvas.text(key, cap.inset(2, 0), theme.LABEL, align="centre")


def draw_contestant(
    canvas: Canvas, box: Box, name: str, score: int, colours: tuple[Colour, ...], threats: int
) -> None:
    """Over a well in versus: whose it is, the next pair, and the extra pairs on their way."""
    canvas.panel(box, theme.PANEL)
    words, coming, pair = box.inset(12, 6).columns(REST, 112, 68, gap=theme.SMALL_GAP)
    above, below = words.rows(LABEL_HEIGHT, REST)
    canvas.text(name.upper(), above, theme.LABEL, theme.DIM)
    canvas.text(f"{score:,}", below, theme.HEADING)
    draw_pair(canvas, pair, colours)
    if threats:
        canvas.panel(coming.inset(0, 2), theme.ALERT_GROUND)
        canvas.text(
            f"{counted(threats, 'pair')} coming", coming.inset(12, 2), theme.STRONG, theme.WHITE, "centre"
        )


def _titled(canvas: Canvas, box: Box, title: str) -> Box:
    """A panel with its label. Returns the room below."""
    canvas.panel(box, theme.PANEL)
    label, rest = box.inset(PAD, 9).rows(LABEL_HEIGHT, REST)
    canvas.text(title.upper(), label, theme.LABEL, theme.DIM)
    return rest
