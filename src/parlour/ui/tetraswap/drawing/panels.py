"""What is shown beside a well. Each panel is a function of its arguments, so that it can be a layer."""

from math import ceil
from typing import NamedTuple

from parlour.language import number, tr, tr_as
from parlour.tetraswap.board import Colour
from parlour.tetraswap.score import Tally
from parlour.tetraswap.timing import TICKS_PER_SECOND, Timing
from parlour.tetraswap.well import Well
from parlour.ui.tetraswap.drawing.tiles import draw_loose
from parlour.ui.toolkit.graphics import REST, Box, Canvas, Point, theme
from parlour.words import clock

# These sizes are in units.
PAD = 14
LABEL_HEIGHT = 20
FIGURE_HEIGHT = 76
PACE_HEIGHT = 116
NEXT_HEIGHT = 100
SHAPES_HEIGHT = 146
KEY_HEIGHT = 28
LEVEL_HEIGHT = 40
BAR_HEIGHT = 6
THIN_BAR_HEIGHT = 3
PAIR_WIDTH = 68
PHONE_PAIR_WIDTH = 48
FACE_SIZE = 48
NARROW_CONTESTANT = 250
SCORE_HEIGHT = 28
LARGEST_FIGURE = 42
SMALL_PRINT = theme.SMALL._replace(size=14)
PHONE_LABEL = theme.LABEL._replace(size=theme.COMPACT.smallest_text)
PHONE_FIGURE = theme.HEADING._replace(size=20)
PHONE_LABEL_HEIGHT = 16
LAST_SECONDS = 10  # A game with a time limit shows these in red.

FIGURE_SHARE = 0.4  # a figure's size over its row's height
LINE_SPACING = 1.35
WIDEST_TAG = 0.58  # of its row, for a key or a head start
SHAPES_ROW_WIDTH = 16  # in cells, with the space around the shapes
SHAPES_ROW_HEIGHT = 2.6
TETROMINO_FILL = 0.9  # of each cell, so that gaps show between the cells

TETROMINOES = ["XXXX", "XX/XX", "XXX/.X.", ".XX/XX.", "XX./.XX", "X../XXX", "..X/XXX"]

Figures = tuple[tuple[str, str], ...]


class Contestant(NamedTuple):
    """Who plays one well of two."""

    name: str
    face: str  # the name of their picture, if they have one
    has_head_start: bool
    rounds: str = ""  # how many they have won, where no other panel says so


def draw_figures(canvas: Canvas, box: Box, figures: Figures) -> None:
    """A panel of dim labels over bright numbers."""
    canvas.panel(box, theme.PANEL)
    rows = box.inset(PAD, 0).grid(1, len(figures))
    size = min(rows[0].h * FIGURE_SHARE, LARGEST_FIGURE)
    for (label, figure), row in zip(figures, rows, strict=True):
        above, below = row.middle(row.w, LABEL_HEIGHT + size * LINE_SPACING).rows(LABEL_HEIGHT, REST)
        _draw_label(canvas, above, label, theme.LABEL)
        canvas.text(figure, below, theme.FIGURE._replace(size=size))
        if row is not rows[0]:
            canvas.panel(row._replace(h=1), theme.RAISED, radius=0)


def draw_strip(
    canvas: Canvas, box: Box, score: int | None, timing: Timing, limit: int | None, seconds: int
) -> None:
    """A phone's figures: any score, the time and the speed, over a bar that fills until the next speed-up.

    In a game that lasts `limit` ticks, the time and the bar run down instead.
    """
    ticks = seconds * TICKS_PER_SECOND
    figures = [] if score is None else [(tr("Score"), number(score))]
    if limit:
        left = limit // TICKS_PER_SECOND - seconds
        figures.append((tr("Time left"), clock(left)))
        share, colour = 1 - ticks / limit, theme.ALERT if left <= LAST_SECONDS else theme.DIM
    else:
        figures += (tr("Time"), clock(seconds)), (tr("Speed"), str(timing.stage(ticks) + 1))
        share, colour = ticks % timing.speed_up_ticks / timing.speed_up_ticks, theme.DIM
    canvas.panel(box, theme.PANEL)
    inside, bar = box.inset(theme.SMALL_GAP if box.tall else theme.GAP, 2).rows(REST, THIN_BAR_HEIGHT)
    if box.tall:
        places = inside.grid(1, len(figures))
    else:  # The first figure may grow long, so it gets what the others leave.
        share_each = inside.w / len(figures)
        widths = (min(_small_figure_width(canvas, *each), share_each) for each in figures[1:])
        places = inside.columns(REST, *widths, gap=theme.PAD)
    for (label, figure), place in zip(figures, places, strict=True):
        _draw_small_figure(canvas, place, label, figure)
    _draw_bar(canvas, bar.moved(0, -1), share, colour)


def draw_title_strip(canvas: Canvas, box: Box, title: str, figures: Figures) -> None:
    """A phone's heading for a game with no clock, with its figures beneath, or only the first."""
    canvas.panel(box, theme.PANEL)
    above, below = box.inset(theme.PAD, theme.SMALL_GAP).rows(REST, REST)
    canvas.text(title, above, theme.STRONG)
    told = [tr("{label}: {figure}", label=label, figure=figure) for label, figure in figures]
    line = "  ·  ".join(told)
    canvas.text(line if _can_fit(canvas, line, below) else told[0], below, theme.LABEL, theme.DIM)


def _draw_label(canvas: Canvas, box: Box, label: str, style: theme.Style) -> None:
    """A dim label in capitals, or where those would be too wide, as it is written."""
    canvas.text(label.upper() if _can_fit(canvas, label.upper(), box) else label, box, style, theme.DIM)


def _can_fit(canvas: Canvas, line: str, box: Box) -> bool:
    """Whether a line would fit at the smallest size that text shrinks to."""
    return canvas.width_of(line, PHONE_LABEL) / canvas.text_growth <= box.w


def _small_figure_width(canvas: Canvas, label: str, figure: str) -> float:
    return max(canvas.width_of(label.upper(), PHONE_LABEL), canvas.width_of(figure, PHONE_FIGURE))


def _draw_small_figure(canvas: Canvas, box: Box, label: str, figure: str) -> None:
    above, below = box.middle(box.w, theme.CONTROL).rows(PHONE_LABEL_HEIGHT, REST)
    _draw_label(canvas, above, label, PHONE_LABEL)
    canvas.text(figure, below, PHONE_FIGURE)


def tally_figures(tally: Tally, rivals: Figures) -> Figures:
    """Return the figures of a solo game, apart from its time. `rivals` are scores to measure it against."""
    return (
        (tr("Score"), number(tally.score)),
        *rivals,
        (tr("Shapes"), number(tally.shapes)),
        (tr("Longest chain"), str(tally.longest_chain)),
    )


def draw_speed(canvas: Canvas, box: Box, timing: Timing, seconds: int) -> None:
    """Draw the speed as a level, a bar that fills until the next one, and the interval in small print."""
    ticks = seconds * TICKS_PER_SECOND
    stage, left = timing.stage(ticks), timing.speed_up_ticks - ticks % timing.speed_up_ticks
    figure, bar, note = _titled(canvas, box, tr("Speed")).rows(LEVEL_HEIGHT, BAR_HEIGHT, REST, gap=5)
    level, coming = figure.columns(LEVEL_HEIGHT, REST)
    canvas.text(str(stage + 1), level, theme.FIGURE)
    wait = clock(ceil(left / TICKS_PER_SECOND))
    canvas.text(tr("Faster in {time}", time=wait), coming, theme.SMALL, align="right")
    _draw_bar(canvas, bar, 1 - left / timing.speed_up_ticks, theme.DIM)
    interval = round(timing.interval(stage))
    canvas.text(tr("A pair every {interval} ms", interval=interval), note, SMALL_PRINT, theme.DIM)


def draw_time_left(canvas: Canvas, box: Box, limit: int, seconds: int) -> None:
    """Draw the clock of a game that lasts `limit` ticks."""
    left = limit // TICKS_PER_SECOND - seconds
    colour = theme.ALERT if left <= LAST_SECONDS else theme.TEXT
    figure, bar = _titled(canvas, box, tr("Time left")).rows(REST, BAR_HEIGHT, gap=5)
    canvas.text(clock(left), figure, theme.FIGURE._replace(size=LARGEST_FIGURE), colour)
    _draw_bar(canvas, bar, left * TICKS_PER_SECOND / limit, colour)


def _draw_bar(canvas: Canvas, bar: Box, share: float, colour: str) -> None:
    canvas.panel(bar, theme.RAISED)
    canvas.panel(bar._replace(w=max(bar.h, bar.w * share)), colour)


def next_colours(well: Well) -> tuple[Colour, ...]:
    """The pair that comes next, if any does."""
    return well.feed.pair.colours if well.feed else ()


def draw_next(canvas: Canvas, box: Box, colours: tuple[Colour, ...]) -> None:
    """The panel with the next pair."""
    _draw_pair(canvas, _titled(canvas, box, tr_as("the next pair", "Next")), colours)


def draw_bare_pair(canvas: Canvas, box: Box, colours: tuple[Colour, ...]) -> None:
    """A phone's panel with the next pair."""
    canvas.panel(box, theme.PANEL)
    label, pair = box.inset(theme.SMALL_GAP, 2).rows(PHONE_LABEL_HEIGHT, REST)
    canvas.text(tr_as("the next pair", "Next").upper(), label, PHONE_LABEL, theme.DIM, "centre")
    _draw_pair(canvas, pair, colours)


def _draw_pair(canvas: Canvas, box: Box, colours: tuple[Colour, ...]) -> None:
    """A pair, in the middle of a box."""
    for colour, half in zip(colours, box.middle(2 * box.h, box.w / 2).columns(REST, REST), strict=False):
        draw_loose(canvas, colour, half)


def draw_reminders(
    canvas: Canvas, room: Box, keys: Figures, shapes_opacity: float, keys_opacity: float
) -> None:
    """The shapes and any keys, as far as they fit. The keys matter more."""
    height = len(keys) * KEY_HEIGHT + PAD
    if room.h >= SHAPES_HEIGHT + theme.GAP + height:
        shapes, room = room.rows(SHAPES_HEIGHT, REST, gap=theme.GAP)
        canvas.faded(shapes_opacity, _draw_shapes, shapes)
    if keys and room.h >= height:
        canvas.faded(keys_opacity, _draw_keys, room._replace(h=height), keys)


def _draw_shapes(canvas: Canvas, box: Box) -> None:
    """The seven tetrominoes."""
    inside = _titled(canvas, box, tr("Any four that touch"))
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
        width = min(row.w * WIDEST_TAG, canvas.width_of(key, theme.LABEL) + PAD)
        words, cap = row.inset(sides=0, ends=2).columns(REST, width, gap=theme.SMALL_GAP)
        canvas.text(use, words, theme.SMALL, theme.DIM)
        canvas.panel(cap, theme.RAISED, radius=6)
        canvas.text(key, cap.inset(sides=2, ends=0), theme.LABEL, align="centre")


def draw_contestant(
    canvas: Canvas, box: Box, who: Contestant, score: int, colours: tuple[Colour, ...]
) -> None:
    """Over a well in versus: whose it is, their score, and any next pair."""
    narrow = box.w < NARROW_CONTESTANT
    canvas.panel(box, theme.PANEL)
    words = box.inset(theme.GAP, 2) if narrow else box.inset(theme.PAD, theme.GAP)
    if who.face:
        picture, words = words.columns(FACE_SIZE, REST, gap=canvas.metrics.gap)
        canvas.picture(who.face, picture.middle(FACE_SIZE, FACE_SIZE))
    above, below = words.rows(REST, SCORE_HEIGHT)  # On a phone a long name may take two lines.
    if colours and narrow:  # The name needs the whole width, so the pair shares the score's line.
        below, pair = below.columns(REST, PHONE_PAIR_WIDTH)
        _draw_pair(canvas, pair, colours)
    elif colours:
        words, pair = words.columns(REST, PAIR_WIDTH, gap=theme.SMALL_GAP)
        above, below = words.rows(REST, SCORE_HEIGHT)
        _draw_pair(canvas, pair, colours)
    if who.rounds:
        below, won = below.columns(REST, canvas.width_of(who.rounds, PHONE_LABEL))
        canvas.text(who.rounds, won, PHONE_LABEL, theme.ACCENT)
    if who.has_head_start:
        head_start = tr("Head start")
        above, tag = above.columns(REST, min(canvas.width_of(head_start, PHONE_LABEL), above.w * WIDEST_TAG))
        canvas.text(head_start, tag, PHONE_LABEL, theme.GOOD)
    canvas.text(who.name if narrow else who.name.upper(), above, theme.LABEL, theme.DIM)
    canvas.text(number(score), below, theme.HEADING)


def draw_rival(canvas: Canvas, box: Box, face: str, name: str, score: int) -> None:
    """The next opponent to beat, and their score."""
    canvas.panel(box, theme.PANEL)
    inside = box.inset(canvas.metrics.gap)
    picture, words = inside.columns(inside.h, REST, gap=canvas.metrics.gap)
    canvas.picture(face, picture)
    _draw_small_figure(canvas, words, name, number(score))


def _titled(canvas: Canvas, box: Box, title: str) -> Box:
    """A panel with its label. Returns the room below."""
    canvas.panel(box, theme.PANEL)
    label, rest = box.inset(PAD, ends=9).rows(LABEL_HEIGHT, REST)
    _draw_label(canvas, label, title, theme.LABEL)
    return rest
