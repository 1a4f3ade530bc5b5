"""The show that a well puts on: the light and the count of a chain, big words, and sparks.

Words and lights are drawn before the elements, and so lie behind them and never hide one. An announcement
that the pile would hide is left to the line of news.
"""

from math import cos, sin, tau

from parlour.tetraswap.events import Cleared, Removed
from parlour.tetraswap.timing import ROW
from parlour.tetraswap.well import Well
from parlour.ui.pictures import Rounded, Size, Svg
from parlour.ui.tetraswap.drawing.effects import Announced, Effects
from parlour.ui.tetraswap.drawing.tiles import CellGeometry, body_colour
from parlour.ui.toolkit.graphics import Box, Canvas, draw_confetti, ease_out, part, theme

# A chain gets hotter with each link from the second on. Longer ones look like the last.
CHAIN_COLOURS = "#6cc7ff", "#7fe0a8", "#f6d34a", "#ff9a3d", "#ff5f8f", "#c78cff"
COUNT_SIZE = 0.16  # of the well's width, for the count of a second link
COUNT_GROWTH = 0.045  # more for each link after that
WORD_SIZE = 0.14  # of the well's width
WORDS_HEIGHT = 0.26  # how far down the well the words stand, which is mostly clear of the elements
WORDS_DEPTH = 0.35  # how far down they reach
RAYS_FROM_LINK = 3
FRAME_FROM_LINK = 4
CONFETTI_FROM_LINK = 5
RAY_FADE = (0.2, 0), (0.55, 0.45), (1, 0)  # a ray's opacity, at shares of its length
RAYS_PER_LINK = 4
RAY_REACH = 3  # as a multiple of the count's size
WIDEST_RAYS = 0.95  # of the well's width
RISE = 14  # units that words float up
APPEAR_UNTIL = 0.08  # of an effect's time
FADE_FROM = 0.6
FADE_STEPS = 6  # Large lights fade in a few steps, since each step repaints all that is in front of them.

SPARK_SIZE = 0.26  # of a cell
SPARKS = 2  # from each element, with one more for each link
MOST_SPARKS = 6
SPARK_REACH = 0.7  # in cells
SPARK_REACH_PER_LINK = 0.25
SPARK_TURN_PER_COLUMN = 0.37  # Uneven turns make the sparks look random.
SPARK_TURN_PER_ROW = 0.61
SPARKS_FADE_FROM = 0.4


def chain_colour(link: int) -> str:
    """The colour of a chain's second link, or of a later one."""
    return CHAIN_COLOURS[_chain_tier(link)]


def is_piled_high(well: Well) -> bool:
    """Whether a column reaches, or soon will, the place where a well shows its big words."""
    return max(map(len, well.stack.columns)) > well.stack.height * (1 - WORDS_DEPTH)


def draw_spectacle(canvas: Canvas, well: Box, effects: Effects, *, motion: bool, piled_high: bool) -> None:
    """What lies behind the elements: an announcement, or else the chain that is running."""
    for announced, timer in effects.running(Announced):
        if announced.confetti and motion:
            draw_confetti(canvas, well.inset(theme.WIDE_GAP), timer.progress)
        if piled_high:
            canvas.outline(well, theme.ACCENT, theme.PANEL_RADIUS, line=4)
        else:
            _draw_words(canvas, well, announced.text, WORD_SIZE, theme.ACCENT, timer.progress, motion)
        return
    for clear, timer in effects.running(Cleared):
        if clear.link > 1:
            _draw_chain(canvas, well, clear.link, timer.progress, motion)


def draw_sparks(canvas: Canvas, grid: CellGeometry, effects: Effects) -> None:
    """Sparks fly from each removed element: more of them, and further, for each link of a chain."""
    if not (bursts := list(effects.running(Removed))):
        return
    count = min(SPARKS + effects.link, MOST_SPARKS)
    reach = grid.size * (SPARK_REACH + SPARK_REACH_PER_LINK * count / 2)
    size = canvas.pixels(grid.box(0, 0).scaled(SPARK_SIZE))
    for removed, timer in bursts:
        column, row = removed.cell
        x, y = grid.box(column, row + removed.lift / ROW - timer.progress**2).centre
        out, opacity = reach * ease_out(timer.progress), 1 - part(timer.progress, SPARKS_FADE_FROM, 1)
        picture = Rounded(size, size[0] / 3, body_colour(canvas, removed.colour))
        for spark in range(count):
            angle = tau * (spark / count + column * SPARK_TURN_PER_COLUMN + row * SPARK_TURN_PER_ROW)
            canvas.put(picture, (x + cos(angle) * out, min(y + sin(angle) * out, grid.floor)), opacity)


def _chain_tier(link: int) -> int:
    return min(link - 2, len(CHAIN_COLOURS) - 1)


def _draw_chain(canvas: Canvas, well: Box, link: int, progress: float, motion: bool) -> None:
    """Each link adds something: first a count, then rays, then a lit frame, then confetti."""
    colour, light = chain_colour(link), round((1 - part(progress, FADE_FROM, 1)) * FADE_STEPS) / FADE_STEPS
    size = COUNT_SIZE + COUNT_GROWTH * _chain_tier(link)
    if motion and link >= RAYS_FROM_LINK:
        side = min(RAY_REACH * size, WIDEST_RAYS) * well.w
        burst = Box.around(_words_centre(well), side, side)
        canvas.shape(
            _rays,
            burst.moved(0, max(0, well.y - burst.y)),
            RAYS_PER_LINK * (_chain_tier(link) + 1),
            colour,
            opacity=light,
        )
    if link >= FRAME_FROM_LINK:
        canvas.outline(well, colour, theme.PANEL_RADIUS, line=2 + _chain_tier(link), opacity=light)
    if motion and link >= CONFETTI_FROM_LINK:
        draw_confetti(canvas, well.inset(theme.WIDE_GAP), progress)
    _draw_words(canvas, well, f"×{link}", size, colour, progress, motion)


def _words_centre(well: Box) -> tuple[float, float]:
    return well.centre[0], well.y + well.h * WORDS_HEIGHT


def _draw_words(
    canvas: Canvas, well: Box, text: str, size: float, colour: str, progress: float, motion: bool
) -> None:
    style = theme.TITLE._replace(size=size * well.w)
    box = Box.around(_words_centre(well), well.w - theme.MARGIN, 1.4 * style.size)
    rise = RISE * (1 - ease_out(part(progress, 0, 3 * APPEAR_UNTIL))) if motion else 0
    opacity = min(part(progress, -APPEAR_UNTIL, APPEAR_UNTIL), 1 - part(progress, FADE_FROM, 1))
    canvas.text(text, box.moved(0, rise), style, colour, "centre", opacity=opacity)


def _rays(size: Size, count: int, colour: str) -> Svg:
    """A starburst that fades toward its tips."""
    stops = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{light}"/>' for at, light in RAY_FADE
    )
    circle = 'gradientUnits="userSpaceOnUse" cx="0" cy="0" r="50"'
    paint = f'<radialGradient id="g" {circle}>{stops}</radialGradient>'
    half_width = 50 * sin(tau / count / 4)
    ray = f'd="M0 0L{-half_width} -50H{half_width}Z" fill="url(#g)"'
    rays = (
        f'<path {ray} transform="translate(50 50) rotate({360 * turn / count})"/>' for turn in range(count)
    )
    return Svg(size, f"<defs>{paint}</defs>{''.join(rays)}", view=(100, 100))
