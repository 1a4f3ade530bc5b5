"""The controls under the table: stepping, pausing and speed."""

import sys
from collections.abc import Callable

from parlour.store.settings.values import Settings
from parlour.ui.toolkit.graphics import REST, Box, theme
from parlour.ui.toolkit.input import Action
from parlour.ui.toolkit.widgets import SPEED_WIDTH, Button, Widget, place, speed_choice
from parlour.ui.war.pacing import SPEEDS, Pacing

STEP_WIDTH, PAUSE_WIDTH = 46, 116


class PlaybackControls:
    """Each button is also what its key does. Once the game is over, the middle one shows the result."""

    def __init__(self, pacing: Pacing, settings: Settings, show_result: Callable[[], None]) -> None:
        self._pacing, self._show_result = pacing, show_result
        self._pause = Button("", self._toggle_pause)
        self._speed = speed_choice(SPEEDS, settings, "war_speed")
        self._buttons = {
            Action.FIRST: Button("", lambda: pacing.go_to(0), "first"),
            Action.LEFT: Button("", lambda: pacing.go_to(pacing.steps - 1), "left"),
            Action.SELECT: self._pause,
            Action.RIGHT: Button("", self._step_on, "right"),
            Action.LAST: Button("", lambda: pacing.go_to(sys.maxsize), "last"),
        }
        self.widgets: list[Widget] = [*self._buttons.values(), self._speed]
        self.refresh()

    def arrange(self, bar: Box) -> None:
        """The buttons in the middle of what the speed leaves."""
        rest, self._speed.box = bar.columns(REST, SPEED_WIDTH, gap=theme.GAP)
        widths = STEP_WIDTH, STEP_WIDTH, PAUSE_WIDTH, STEP_WIDTH, STEP_WIDTH
        place(self.widgets[:-1], rest.columns(REST, *widths, REST, gap=6)[1:])

    def press(self, action: Action) -> None:
        """Do what a key stands for, if anything."""
        if action in (Action.UP, Action.DOWN):
            self._speed.adjust(1 if action is Action.UP else -1)
        elif button := self._buttons.get(Action.SELECT if action is Action.PAUSE else action):
            button.activate()

    def refresh(self) -> None:
        """Name the middle button for what it would do now."""
        if self._pacing.over:
            self._pause.label, self._pause.icon = "Result", "crown"
        elif self._pacing.paused:
            self._pause.label, self._pause.icon = "Resume", "play"
        else:
            self._pause.label, self._pause.icon = "Pause", "pause"

    def _toggle_pause(self) -> None:
        if self._pacing.over:
            self._show_result()
        elif self._pacing.paused:
            self._pacing.resume()
        else:
            self._pacing.paused = True

    def _step_on(self) -> None:
        self._pacing.paused = True
        self._pacing.click()
