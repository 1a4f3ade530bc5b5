"""Three, two, one: a moment to find the cursor before a game starts or goes on."""

from math import ceil

from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.sound import Sound

COUNTS, COUNT_SECONDS = 3, 0.5
DISC = 110
NUMERAL = theme.TITLE._replace(size=64)


class Countdown:
    """`left` is the number on show, and 0 once the game is on."""

    def __init__(self, sound: Sound) -> None:
        self.age = 0.0
        self._sound = sound

    @property
    def left(self) -> int:
        """How many counts remain."""
        return max(0, ceil(COUNTS - self.age / COUNT_SECONDS))

    def update(self, seconds: float) -> None:
        """Let time pass, with a sound for each count."""
        before = self.left if self.age else None
        self.age += seconds
        if self.left != before:
            self._sound.play("count" if self.left else "go")

    def draw(self, canvas: Canvas, well: Box) -> None:
        """The number, high in a well. Draw it before the elements, so that it hides none."""
        disc = Box.around((well.centre[0], well.y + well.h / 4), DISC, DISC)
        canvas.outline(disc, theme.ACCENT, DISC, line=4)
        canvas.text(str(self.left), disc, NUMERAL, align="centre")
