"""The dialog at the end of a game."""

from collections.abc import Callable, Sequence

from parlour.ui.toolkit.graphics import Box, Canvas, Timer, draw_confetti, theme
from parlour.ui.toolkit.input import Action, Input, PointerDown, Press
from parlour.ui.toolkit.old_screens.dialog import Fact, Sheet, draw_veil
from parlour.ui.toolkit.old_screens.screen import Screen, ScreenStack
from parlour.ui.toolkit.old_widgets import Button, Form
from parlour.ui.toolkit.sound import Sound

WIDTH, MEDAL_SIZE = 480, 60
CONFETTI_SECONDS = 2.5


class Ending(Screen):
    """A sheet that waits until the last move has been seen, and ignores keys still being hammered."""

    overlay = True
    icon = "crown"
    confetti = False
    DELAY = 0.6  # the seconds before it shows
    GUARD = 1.0  # the seconds before it takes any input
    QUIET = 0.45  # the seconds that must pass without a key press before it takes one

    def __init__(
        self,
        stack: ScreenStack,
        sound: Sound,
        heading: str,
        buttons: Sequence[Button],
        message: str,
        facts: Sequence[Fact],
        dismissed: Callable[[], object],
        guarded: bool = True,
    ) -> None:
        super().__init__(stack)
        self.form = Form(sound, buttons, back=dismissed)
        self.sheet = Sheet(heading, self.form, message, facts, WIDTH, across=2, ink=theme.ACCENT)
        self.again = buttons[0].action  # what the restart key does
        self._guard = Timer(self.GUARD, age=0 if guarded else self.GUARD)

    @property
    def keep_clear(self) -> list[Box]:
        """The whole sheet."""
        return [self.sheet.box]

    @property
    def visible(self) -> bool:
        """Whether it shows yet."""
        return self._guard.age >= self.DELAY

    @property
    def clickable(self) -> bool:
        """Whether clicks count yet."""
        return self._guard.age >= self.GUARD

    def handle(self, event: Input) -> None:
        """Each key that comes too soon keeps the guard up a little longer."""
        match event:
            case Press(action) if not self._guard.done:
                if action is not Action.BACK:
                    self._guard.length = max(self._guard.length, self._guard.age + self.QUIET)
            case PointerDown() if not self.clickable:
                pass
            case Press(repeated=True):
                pass
            case Press(Action.RESTART):
                self.again()
            case _:
                self.form.handle(event)

    def arrange(self, area: Box) -> None:
        """In the middle of the window."""
        self.sheet.arrange(area)

    def dim(self, canvas: Canvas) -> None:
        """Veil what lies beneath."""
        draw_veil(canvas, canvas.area)

    def update(self, seconds: float) -> bool:
        """Count the guard down."""
        self._guard.age += seconds
        return self._guard.age < (self.DELAY + CONFETTI_SECONDS if self.confetti else self.GUARD)

    def draw(self, canvas: Canvas) -> None:
        """Nothing at first, so that the end itself can be seen."""
        if self.visible:
            self.dim(canvas)
            if self.confetti and (progress := (self._guard.age - self.DELAY) / CONFETTI_SECONDS) < 1:
                draw_confetti(canvas, canvas.area, progress)
            self.sheet.draw(canvas)
            medal = Box.around(
                (self.sheet.box.centre[0], self.sheet.box.y - theme.GAP), MEDAL_SIZE, MEDAL_SIZE
            )
            canvas.glow(medal.scaled(0.7), theme.ACCENT, blur=24, opacity=0.6)
            canvas.panel(medal, theme.ACCENT, MEDAL_SIZE)
            canvas.icon(self.icon, medal.scaled(0.6), theme.ON_ACCENT)
