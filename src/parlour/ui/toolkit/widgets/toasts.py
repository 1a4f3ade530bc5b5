"""Short messages that show over any screen for a while."""

from collections.abc import Iterator, Sequence

from parlour.ui.toolkit.graphics import Box, Canvas, Timer, theme

BRIEF_SECONDS = 1.8
LETTERS_PER_SECOND = 14  # a slow reader's pace
STYLE = theme.STRONG._replace(size=15)
TEXT_WIDTHS = 640, 400, 180  # A message may be a long line in a page's header, or a block in a side panel.
PAD = 10
TALLEST = 270
SEARCH_STEP = 16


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
    places = list(_places(canvas, text))
    box = next((place for place in places if not any(map(place.overlaps, keep_clear))), places[0])
    canvas.panel(box, theme.TEXT)
    canvas.text(text, box.inset(PAD, theme.SMALL_GAP), STYLE, theme.GROUND)


def _places(canvas: Canvas, text: str) -> Iterator[Box]:
    """Boxes that would hold a text, the best first: wide before narrow, and from the top right."""
    area = canvas.area.inset(theme.GAP)
    for widest in TEXT_WIDTHS:
        room = min(canvas.width_of(text, STYLE), widest, area.w - 2 * PAD)
        width, height = room + 2 * PAD, min(canvas.height_of(text, STYLE, room), TALLEST) + PAD
        for down in range(0, int(area.h - height) + 1, SEARCH_STEP):
            for leftward in range(0, int(area.w - width) + 1, SEARCH_STEP):
                yield Box(area.right - width - leftward, area.y + down, width, height)
