"""Short messages that show over any screen for a while."""

from parlour.ui.kit import theme
from parlour.ui.kit.box import Box
from parlour.ui.kit.canvas import Canvas
from parlour.ui.kit.motion import Timer

BRIEF_SECONDS = 1.8
LETTERS_PER_SECOND = 14  # a slow reader's pace
WIDEST = 640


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

    def draw(self, canvas: Canvas) -> None:
        """Draw the oldest message."""
        if self.waiting:
            text = self.waiting[0][0]
            width = canvas.width_of(text, theme.STRONG)
            height = theme.CONTROL if width <= WIDEST else 64
            centre = canvas.area.centre[0], theme.WIDE_GAP + height / 2
            box = Box.around(centre, min(width, WIDEST) + 2 * theme.WIDE_GAP, height)
            canvas.shadow(box)
            canvas.panel(box, theme.TEXT)
            canvas.text(
                text, box.inset(theme.WIDE_GAP, theme.SMALL_GAP), theme.STRONG, theme.GROUND, "centre"
            )
