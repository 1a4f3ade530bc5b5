"""Short messages that show over any screen for a while."""

from collections.abc import Iterator
from itertools import islice

from parlour.ui.toolkit.graphics import Box, Canvas, Timer, theme

BRIEF_SECONDS = 1.8
LETTERS_PER_SECOND = 14  # a slow reader's pace
STYLE = theme.STRONG._replace(size=15)
TEXT_WIDTHS = 640, 400, 180  # A message may be a long line in a page's header, or a block in a side panel.
PAD = 10
TALLEST = 270
SEARCH_STEP = 16


class Toasts:
    """A queue of messages, each shown long enough to read. A brief one yields to whatever follows."""

    def __init__(self) -> None:
        self.waiting: list[tuple[str, Timer]] = []
        self._changed = False

    def add(self, text: str, brief: bool = False) -> None:
        """Queue a message."""
        self.waiting = [
            (old, timer) for old, timer in self.waiting if timer.length > BRIEF_SECONDS and old != text
        ]
        self.waiting.append((text, Timer(BRIEF_SECONDS + (0 if brief else len(text) / LETTERS_PER_SECOND))))
        self._changed = True

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether another message, or none, now shows."""
        changed, self._changed = self._changed, False
        if self.waiting:
            timer = self.waiting[0][1]
            timer.age += seconds
            if timer.done:
                del self.waiting[0]
                return True
        return changed

    @property
    def text(self) -> str:
        """The message that shows, if any."""
        return self.waiting[0][0] if self.waiting else ""


def toast_place(canvas: Canvas, text: str, keep_clear: tuple[Box, ...]) -> Box | None:
    """Where a message would cover none of the boxes to `keep_clear`, if anywhere."""

    def search() -> list[Box]:
        clear = (place for place in _places(canvas, text) if not any(map(place.overlaps, keep_clear)))
        return list(islice(clear, 1))

    return next(iter(canvas.cached((toast_place, text, keep_clear), search)), None)


def toast_height(canvas: Canvas, text: str, width: float) -> float:
    """The height that a message needs in a box of some width."""
    return min(canvas.height_of(text, STYLE, width - 2 * PAD), TALLEST) + PAD


def draw_toast(canvas: Canvas, text: str, box: Box) -> None:
    """A message on a bright plate."""
    canvas.panel(box, theme.TEXT)
    canvas.text(text, box.inset(PAD, theme.SMALL_GAP), STYLE, theme.GROUND)


def _places(canvas: Canvas, text: str) -> Iterator[Box]:
    """Boxes that would hold a text, the best first: wide before narrow, and from the top right."""
    area = canvas.area.inset(theme.GAP)
    for widest in TEXT_WIDTHS:
        width = min(canvas.width_of(text, STYLE) + 2 * PAD, widest + 2 * PAD, area.w)
        height = toast_height(canvas, text, width)
        for down in range(0, int(area.h - height) + 1, SEARCH_STEP):
            for leftward in range(0, int(area.w - width) + 1, SEARCH_STEP):
                yield Box(area.right - width - leftward, area.y + down, width, height)
