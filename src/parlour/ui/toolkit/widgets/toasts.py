"""Short messages that show over any screen for a while."""

from collections.abc import Iterator, Sequence
from math import ceil

from parlour.ui.toolkit.graphics import Box, Canvas, Timer, theme

BRIEF_SECONDS = 1.8
LETTERS_PER_SECOND = 14  # a slow reader's pace
STYLE = theme.STRONG._replace(size=15)
TEXT_WIDTHS = 640, 400, 180  # A message may be a long line in a page's header, or a block in a side panel.
LINE_HEIGHT, PAD, SEARCH_STEP = 19, 10, 16  # units
MOST_LINES = 14
LINE_FILL = 0.85  # the share of a line that wrapped text can be counted on to fill


class Toasts:
    """Shows messages one after another, each long enough to read. A brief one yields to whatever follows."""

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

    def draw(self, canvas: Canvas, keep_clear: Sequence[Box]) -> None:
        """The oldest message, where it covers none of the boxes to `keep_clear`."""
        if self.waiting:
            canvas.layer(_draw_toast, self.waiting[0][0], tuple(keep_clear))


def _draw_toast(canvas: Canvas, text: str, keep_clear: Sequence[Box]) -> None:
    places = list(_places(canvas.area.inset(theme.GAP), canvas.width_of(text, STYLE)))
    box = next((place for place in places if not any(map(place.overlaps, keep_clear))), places[0])
    canvas.panel(box, theme.TEXT)
    canvas.text(text, box.inset(PAD, theme.SMALL_GAP), STYLE, theme.GROUND)


def _places(area: Box, length: float) -> Iterator[Box]:
    """Boxes for a text of that length, the best first: wide before narrow, and from the top right."""
    for room in TEXT_WIDTHS:
        lines = 1 if length <= room else min(ceil(length / room / LINE_FILL), MOST_LINES)
        width, height = min(length, room) + 2 * PAD, lines * LINE_HEIGHT + PAD
        for y in range(int(area.y), int(area.bottom - height), SEARCH_STEP):
            for x in range(int(area.right - width), int(area.x), -SEARCH_STEP):
                yield Box(x, y, width, height)
