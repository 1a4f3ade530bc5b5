"""The tutorial: each lesson is passed by doing it."""

from collections.abc import Sequence

from parlour.entropy import fresh_seed
from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Key
from parlour.tetraswap.events import Event
from parlour.tetraswap.modes import start_match, timed_setup
from parlour.tetraswap.puzzles.lessons import LESSONS
from parlour.ui.tetraswap.drawing import panels
from parlour.ui.tetraswap.screens.match_screen import SWAP_KEYS
from parlour.ui.tetraswap.screens.play import PlayScreen
from parlour.ui.tetraswap.screens.untimed import UntimedScreen
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.box import Box
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.graphics.motion import Timer
from parlour.ui.toolkit.screens.dialog import Ending
from parlour.ui.toolkit.screens.stage import Stage
from parlour.ui.toolkit.widgets.basic import Button

PRAISE_SECONDS = 0.9


class TutorialScreen(UntimedScreen):
    """A lesson that is spoilt by an unasked-for clear starts again, so there is no dead end."""

    def __init__(self, stage: Stage) -> None:
        self.index = 0
        self._pause: Timer | None = None  # between one attempt and the next
        self._passed = False
        super().__init__(stage, LESSONS[0].setup)
        stage.settings.seen_intro = True
        self.buttons.insert(0, Button("Skip the tutorial", self._play_for_real))

    @property
    def keys(self) -> panels.Figures:
        """Those that the lessons teach, and the way out."""
        return *SWAP_KEYS, ("Menu, or skip", "{back}")

    @property
    def marks(self) -> Sequence[Cell]:
        """The cells that the lesson speaks of."""
        return () if self._pause or self.well.tally.shapes else LESSONS[self.index].marks

    @property
    def guidance(self) -> tuple[str, str]:
        """What to do, or how it went."""
        if self._passed:
            return "That's it!", theme.GOOD
        if self._pause:
            return "That was a shape, but not the one for this lesson. Once more.", theme.ALERT
        return self.stage.bindings.with_key_names(LESSONS[self.index].text), theme.TEXT

    def show(self, seat: int, happened: list[Event]) -> None:
        """Watch for what the lesson asks."""
        super().show(seat, happened)
        if not self._passed and any(LESSONS[self.index].passed(event, self.well) for event in happened):
            self._passed, self._pause = True, Timer(PRAISE_SECONDS)
            self.stage.sound.play("confirm")

    def update(self, seconds: float) -> bool:
        """Once the board has settled, go on to the next lesson, or try this one again."""
        moving = super().update(seconds)
        if not self.on_top or self.well.clearing:
            return moving
        if not self._pause and self.well.tally.shapes:
            self._pause = Timer(2 * PRAISE_SECONDS)
        if self._pause:
            self._pause.age += seconds
            if self._pause.done:
                self._go_on()
            return True
        return moving

    def draw_standing(self, canvas: Canvas, box: Box) -> None:
        """Which lesson this is."""
        figures = (("Lesson", f"{self.index + 1} of {len(LESSONS)}"),)
        canvas.layer(panels.draw_figures, panels.figures_box(box, 1), LESSONS[self.index].title, figures)

    def restart(self) -> None:
        """From the first lesson."""
        self.stage.replace(self, TutorialScreen(self.stage))

    def menu_extras(self) -> Sequence[Button]:
        """Straight to a real game."""
        return [Button("Skip the tutorial", self._play_for_real)]

    def _go_on(self) -> None:
        stage = self.stage
        if self._passed and self.index == len(LESSONS) - 1:
            stage.sound.play("solved")
            buttons = [
                Button("Play", self._play_for_real, "play", strong=True),
                Button("Main menu", stage.go_home),
            ]
            message = "That is the whole game. Last as long as you can, and build chains for the big scores."
            stage.push(Ending(stage, "Ready to play", buttons, message, (), stage.go_home))
            return
        if self._passed:
            self.index += 1
        before, self._passed, self._pause = self.well, False, None
        self.load(start_match(LESSONS[self.index].setup))
        self.match.apply(0, before.cursor)
        if before.selected:  # what one lesson had selected, the next can swap
            self.match.apply(0, Key.SELECT)

    def _play_for_real(self) -> None:
        self.stage.settings.mode = "classic"
        setup = timed_setup("classic", fresh_seed(), self.stage.settings.level)
        self.stage.replace(self, PlayScreen(self.stage, setup))
