"""Short messages that show over any screen for a while."""

from math import ceil

from parlour.ui.toolkit.graphics import Box, Canvas, Timer, theme

BRIEF_SECONDS = 1.8
LETTERS_PER_SECOND = 14  # a slow reader's pace
WIDTH, LINE_HEIGHT, MOST_LINES = 224, 22, 12
PAD = 12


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
        """The oldest message, in the corner where it hides least of either game."""
        if self.waiting:
            text, area = self.waiting[0][0], canvas.area.inset(theme.WIDE_GAP + PAD)
            width = canvas.width_of(text, theme.STRONG)
            height = LINE_HEIGHT * (1 if width <= WIDTH else min(ceil(width / WIDTH) + 1, MOST_LINES))
            words = Box(area.right - min(width, WIDTH), area.bottom - height, min(width, WIDTH), height)
            canvas.shadow(words.inset(-PAD))
            canvas.panel(words.inset(-PAD), theme.TEXT)
            canvas.text(text, words.inset(0, -2), theme.STRONG, theme.GROUND)
