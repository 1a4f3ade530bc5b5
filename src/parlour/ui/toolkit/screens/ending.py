"""The dialog at the end of a game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from typing_extensions import override

from parlour.ui.toolkit.graphics import Box, Canvas, Timer, draw_confetti, theme
from parlour.ui.toolkit.input import Action, Input, PointerDown, Press
from parlour.ui.toolkit.screens.dialog import Sheet, button_rows
from parlour.ui.toolkit.screens.screen import Navigator, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Column, Control, Drawing, Grid, Row, Text, Widget

Fact = tuple[str, str]  # a label and its figure

WIDTH = 480
WIDTH_ON_ITS_SIDE = 600
BADGE_SIZE = 60
CONFETTI_SECONDS = 2.5


class Result(NamedTuple):
    """All that an ending shows, from the top down."""

    heading: str
    message: str
    buttons: Sequence[Button]  # The first has the focus.
    facts: Sequence[Fact] = ()
    lines: Sequence[Widget] = ()  # anything more, between the facts and the buttons
    icon: str = "crown"

    @property
    def spoken(self) -> str:
        """What a screen reader is to say."""
        facts = (f"{label}: {figure}." for label, figure in self.facts)
        return " ".join(
            [self.heading if self.heading.endswith("!") else f"{self.heading}.", self.message, *facts]
        )


class Ending(Screen):
    """A dialog with a game's result. It lets the last move be seen, and ignores keys still being hammered.

    A result that never changes needs no subclass:

        result = Result("Solved!", "In two swaps.", buttons)
        navigator.push(Ending(navigator, services, result, back=navigator.go_home))

    To add a line or a button, or to follow some news, override `describe`. If the news comes by itself, and
    not from an input or the disk, return it from `state` too:

        def describe(self) -> Result:
            result = super().describe()
            return result._replace(message=self.news, buttons=[*result.buttons, Button("Send", self._send)])

    The restart key calls `again`, or else presses the first button.
    """

    overlay = True
    DELAY = 0.6  # the seconds before it shows
    GUARD = 1.0  # the seconds before it takes any input
    QUIET = 0.45  # the seconds that must pass without a key, a tap or a click before it takes one

    def __init__(
        self,
        navigator: Navigator,
        services: Services,
        result: Result,
        *,
        back: Callable[[], object],
        again: Callable[[], object] | None = None,
        confetti: bool = False,
        guarded: bool = True,
    ) -> None:
        super().__init__(navigator, services)
        self.confetti = confetti and not services.settings.reduced_motion
        self._result = result
        self._back = back
        self._again = again or result.buttons[0].action
        self._guard = Timer(self.GUARD, age=0 if guarded else self.GUARD)
        self._announced = False

    @property
    def visible(self) -> bool:
        """Whether it shows yet."""
        return self._guard.age >= self.DELAY

    def describe(self) -> Result:
        """The result as it is now."""
        return self._result

    @override
    def compose(self) -> Widget:
        result, on_its_side, gap = self.describe(), self.navigator.area.low, self.metrics.gap
        facts = [Column(*map(_fact_row, result.facts), gap=gap, pad=gap)] if result.facts else []
        parts = [*facts, *result.lines]
        if on_its_side and len(parts) > 1:  # Height is scarce, so they stand side by side.
            parts = [Grid(*parts, across=len(parts))]
        return _ResultSheet(
            result,
            Text(result.message, colour=theme.DIM, align="centre") if result.message else None,
            *parts,
            footer=button_rows(result.buttons, across=3 if on_its_side else 2),
            width=WIDTH_ON_ITS_SIDE if on_its_side else WIDTH,
            behind=self._draw_confetti,
        )

    @override
    def handle(self, event: Input) -> None:
        """Each key, tap or click that comes too soon keeps the guard up a little longer.

        The repeats of a held key do not, since a stuck gamepad would then lock the player out for good.
        """
        match event:
            case Press(repeated=True):
                pass
            case Press(action) if not self._guard.done:
                if action is not Action.BACK:
                    self._keep_guard_up()
            case PointerDown() if not self._guard.done:
                self._keep_guard_up()
            case Press(Action.RESTART):
                self._again()
            case _:
                super().handle(event)

    @override
    def back(self) -> None:
        self._back()

    @override
    def update(self, seconds: float) -> bool:
        self._guard.age += seconds
        if self.visible and not self._announced:
            self._announced = True
            self.services.platform.announce(self.describe().spoken)
        return self._guard.age < (self.DELAY + CONFETTI_SECONDS if self.confetti else self.GUARD)

    @override
    def draw(self, canvas: Canvas) -> None:
        if self.visible:
            super().draw(canvas)

    def _keep_guard_up(self) -> None:
        self._guard.length = max(self._guard.length, self._guard.age + self.QUIET)

    def _draw_confetti(self, canvas: Canvas) -> None:
        if self.confetti and (progress := (self._guard.age - self.DELAY) / CONFETTI_SECONDS) < 1:
            draw_confetti(canvas, canvas.area, progress)


class _ResultSheet(Sheet):
    """A sheet with a badge on its top edge, where there is room. `behind` draws between it and the veil."""

    def __init__(
        self,
        result: Result,
        *body: Widget | None,
        footer: Widget,
        width: float,
        behind: Callable[[Canvas], None],
    ) -> None:
        super().__init__(result.heading, *body, footer=footer, width=width, ink=theme.ACCENT)
        self._icon = result.icon
        self._behind = behind

    @override
    def dim(self, canvas: Canvas) -> None:
        super().dim(canvas)
        self._behind(canvas)

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        super().draw(canvas, lit)
        bottom = self.heading.box.y - theme.SMALL_GAP
        if bottom >= BADGE_SIZE:
            badge = Box(self.box.centre[0] - BADGE_SIZE / 2, bottom - BADGE_SIZE, BADGE_SIZE, BADGE_SIZE)
            canvas.layer(_draw_badge, badge, self._icon)


def _draw_badge(canvas: Canvas, box: Box, icon: str) -> None:
    canvas.glow(box.scaled(0.7), theme.ACCENT, blur=24, opacity=0.6)
    canvas.panel(box, theme.ACCENT, box.h)
    canvas.icon(icon, box.scaled(0.6), theme.ON_ACCENT)


def _fact_row(fact: Fact) -> Widget:
    label, figure = fact
    return Column(
        Drawing(Canvas.panel, theme.LINE, 0).sized(height=1),
        Row(Text(label, colour=theme.DIM).grown(), Text(figure, theme.STRONG, align="right")),
        gap=theme.SMALL_GAP,
    )
