"""The brief animations that follow a well's events. They explain the game, and never affect it."""

from math import cos, sin, tau

from msgspec import Struct
from pygame import Surface

from parlour.tetraswap.events import Cleared, Event, Refused, Removed, SpedUp, Swapped
from parlour.tetraswap.timing import ROW
from parlour.ui.tetraswap.drawing.tiles import CellGeometry, body_colour
from parlour.ui.toolkit.graphics import REST, Box, Canvas, Timer, ease_out, part, shapes, theme

SECONDS = {Swapped: 0.09, Refused: 1.2, Cleared: 0.9, Removed: 0.32, SpedUp: 1.8}
SHAKE_SECONDS = 0.25
CHAIN_STYLE = theme.TITLE._replace(size=29)
POINTS_APART = 6, 4  # columns and rows: any nearer, and two floating scores could overlap
SPARK_SIZE = 0.28  # of a cell
SPARKS = 3  # from each element
SPARK_TURN_PER_COLUMN, SPARK_TURN_PER_ROW = 0.37, 0.61  # Uneven turns make the sparks look random.
SPARKS_FADE_FROM, POINTS_FADE_FROM = 0.4, 0.65  # shares of the effect's time
POINTS_SIZE, CHAIN_SIZE, POINTS_LINE = (90, 34), (150, 64), 26  # units
POINTS_START = 0.4  # cells above the middle of the cleared group

REFUSALS = {
    Refused("empty", swapping=False): "Nothing to select here",
    Refused("moving", swapping=False): "Still moving: not yet",
    Refused("empty", swapping=True): "Can't swap into a gap",
    Refused("moving", swapping=True): "That one is still moving",
    Refused("edge", swapping=True): "That is the edge",
}


class Effect(Struct):
    """An event that is still being shown."""

    event: Event
    timer: Timer


class Effects:
    """The effects of one well."""

    def __init__(self) -> None:
        self._running: list[Effect] = []

    def add(self, event: Event) -> None:
        """Start an event's effect, if it has one. It ends any that it would be confused with."""
        if type(event) in SECONDS:
            self._running = [effect for effect in self._running if not _is_replaced_by(effect.event, event)]
            self._running.append(Effect(event, Timer(SECONDS[type(event)])))

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether any effect was running."""
        for effect in (running := self._running):
            effect.timer.age += seconds
        self._running = [effect for effect in running if not effect.timer.done]
        return bool(running)

    @property
    def swap(self) -> tuple[Swapped, float] | None:
        """The swap that is still sliding, and its progress."""
        swaps = (
            (each.event, each.timer.progress) for each in self._running if isinstance(each.event, Swapped)
        )
        return next(swaps, None)

    @property
    def refusal(self) -> float | None:
        """The progress of the cursor's shake after a refused command, or None if it is not shaking."""
        ages = (each.timer.age for each in self._running if isinstance(each.event, Refused))
        return next((age / SHAKE_SECONDS for age in ages if age < SHAKE_SECONDS), None)

    @property
    def refusal_text(self) -> str:
        """Why the last command was refused, for as long as that should show."""
        return next((REFUSALS[each.event] for each in self._running if isinstance(each.event, Refused)), "")

    @property
    def sped_up(self) -> bool:
        """Whether the interval between pairs has just become shorter."""
        return any(isinstance(each.event, SpedUp) for each in self._running)

    def draw(self, canvas: Canvas, grid: CellGeometry, bounds: Box, motion: bool, scored: bool) -> None:
        """Draw the sparks if `motion` is on, and over them the points if the game is `scored`."""
        for effect in self._running if motion else []:
            if isinstance(effect.event, Removed):
                _draw_burst(canvas, grid, effect.event, effect.timer.progress)
        for effect in self._running:
            if scored and isinstance(effect.event, Cleared):
                _draw_points(canvas, grid, bounds, effect.event, effect.timer.progress if motion else 0)


def _is_replaced_by(old: Event, new: Event) -> bool:
    """Say whether a new event ends an old one's effect, because the two would clash on screen."""
    if isinstance(old, Cleared) and isinstance(new, Cleared):
        (x, y), (new_x, new_y) = _centre(old), _centre(new)
        return abs(x - new_x) < POINTS_APART[0] and abs(y - new_y) < POINTS_APART[1]
    if isinstance(old, Refused):
        return isinstance(new, Swapped | Refused | Cleared)
    return (type(old), type(new)) in ((Swapped, Swapped), (Cleared, Refused))


def _centre(clear: Cleared) -> tuple[float, float]:
    columns, rows = zip(*clear.cells, strict=True)
    return sum(columns) / len(columns), sum(rows) / len(rows)


def _draw_burst(canvas: Canvas, grid: CellGeometry, removed: Removed, progress: float) -> None:
    """Draw sparks that fly outward from a removed element, rise and fade."""

    def make() -> Surface:
        size = canvas.pixels(grid.box(0, 0).scaled(SPARK_SIZE))
        return shapes.rounded(size, radius=size[0] / 3, colour=body_colour(canvas, removed.colour))

    image = canvas.cached((_draw_burst, removed.colour, grid.size), make)
    column, row = removed.cell
    x, y = grid.box(column, row + removed.lift / ROW - progress**2).centre
    reach, opacity = grid.size * (SPARK_SIZE + ease_out(progress)), 1 - part(progress, SPARKS_FADE_FROM, 1)
    for spark in range(SPARKS):
        angle = tau * (spark / SPARKS + column * SPARK_TURN_PER_COLUMN + row * SPARK_TURN_PER_ROW)
        canvas.put(image, (x + cos(angle) * reach, min(y + sin(angle) * reach, grid.floor)), opacity)


def _draw_points(canvas: Canvas, grid: CellGeometry, bounds: Box, clear: Cleared, progress: float) -> None:
    """Draw a clear's points floating up from its group, on a soft shadow that keeps them legible."""
    chain = clear.link > 1
    width, height = CHAIN_SIZE if chain else POINTS_SIZE
    x, y = grid.box(*_centre(clear)).centre
    x = min(max(x, bounds.x + width / 2), bounds.right - width / 2)
    risen = grid.size * (POINTS_START + ease_out(progress))
    y = max(y - height / 2 - risen, bounds.y + theme.MARGIN + height / 2)
    box, opacity = Box.around((x, y), width, height), 1 - part(progress, POINTS_FADE_FROM, 1)
    canvas.glow(box.inset(theme.GAP, 0), theme.BLACK, blur=16, opacity=0.8 * opacity)
    if chain:
        above, box = box.rows(REST, POINTS_LINE)
        canvas.text(f"Chain ×{clear.link}", above, CHAIN_STYLE, theme.ACCENT, "centre", opacity=opacity)
    canvas.text(f"+{clear.points:,}", box, theme.HEADING, theme.WHITE, "centre", opacity=opacity)
