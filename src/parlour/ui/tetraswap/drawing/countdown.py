"""Three, two, one: a moment to find the cursor before a game starts or goes on."""

from math import ceil

from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.sound import Sound

COUNTS = 3
COUNT_SECONDS = 0.5
DISC = 110
HINT_HEIGHT = 40
NUMERAL = theme.TITLE._replace(size=64)


class Countdown:
    """The count before play. `left` is the number on show, and 0 once the game is on."""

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

    def follow(self, share_left: float) -> None:
        """Keep in step with a countdown that is timed elsewhere. One that never began ends in silence."""
        age = (1 - share_left) * COUNTS * COUNT_SECONDS
        if age and (share_left or self.age):
            self.update(age - self.age)
        self.age = age

    def draw(self, canvas: Canvas, well: Box, hint: str = "") -> None:
        """The number, high in a well, over any hint. The elements are drawn later, and so stay in view."""
        size = min(DISC, well.h / 5)
        disc = Box.around((well.centre[0], well.y + well.h / 5), size, size)
        canvas.outline(disc, theme.ACCENT, size, line=4)
        canvas.text(str(self.left), disc, NUMERAL._replace(size=NUMERAL.size * size / DISC), align="centre")
        if hint:
            below = Box(well.x, disc.bottom, well.w, HINT_HEIGHT).inset(theme.PAD, 0)
            canvas.text(hint, below, theme.STRONG, theme.DIM, "centre")
