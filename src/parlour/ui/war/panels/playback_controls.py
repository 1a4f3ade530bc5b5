"""The controls under the table: stepping, pausing, skipping and speed."""

import sys

from parlour.store.settings.values import Settings
from parlour.ui.toolkit.graphics import REST, Box
from parlour.ui.toolkit.input import Action
from parlour.ui.toolkit.old_widgets import SPEED_WIDTH, Button, Widget, place, speed_choice
from parlour.ui.war.pacing import Pacing
from parlour.ui.war.timing import SPEEDS

STEP_WIDTH, PAUSE_WIDTH, NEXT_WAR_WIDTH, BARE_SPEED_WIDTH, SPACING = 40, 108, 90, 100, 6  # units


class PlaybackControls:
    """Each button is also what its key does."""

    def __init__(self, pacing: Pacing, settings: Settings) -> None:
        self._pacing = pacing
        self._speed = speed_choice(SPEEDS, settings, "war_speed")
        self._buttons = {
            Action.FIRST: Button("", lambda: pacing.go_to(0), "first"),
            Action.LEFT: Button("", lambda: pacing.go_to(pacing.steps - 1), "left"),
            Action.SELECT: Button("", self._toggle_pause),
            Action.RIGHT: Button("", self._step_on, "right"),
            Action.LAST: Button("", lambda: pacing.go_to(sys.maxsize), "last"),
            Action.NEXT_WAR: Button("Next war", pacing.next_war),
        }
        self.widgets: list[Widget] = [*self._buttons.values(), self._speed]
        self.refresh()

    def arrange(self, bar: Box) -> None:
        """The buttons in the middle of what the speed leaves. In a narrow bar the speed has no label."""
        widths = STEP_WIDTH, STEP_WIDTH, PAUSE_WIDTH, STEP_WIDTH, STEP_WIDTH, NEXT_WAR_WIDTH
        labelled = bar.w >= sum(widths) + SPEED_WIDTH + SPACING * (len(widths) + 2)
        width = SPEED_WIDTH if labelled else BARE_SPEED_WIDTH
        self._speed.label, self._speed.share = "Speed" if labelled else "", BARE_SPEED_WIDTH / width
        _, *boxes, _, self._speed.box = bar.columns(REST, *widths, REST, width, gap=SPACING)
        place(list(self._buttons.values()), boxes)

    def press(self, action: Action) -> None:
        """Do what a key stands for, if anything."""
        button = self._buttons.get(Action.SELECT if action is Action.PAUSE else action)
        if action in (Action.UP, Action.DOWN):
            self._speed.adjust(1 if action is Action.UP else -1)
        elif button and button.enabled:
            button.activate()

    def refresh(self) -> None:
        """Name the middle button for what it would do now. At the end, only going back is possible."""
        over, pause = self._pacing.over, self._buttons[Action.SELECT]
        pause.label, pause.icon = (
            ("Resume", "play") if self._pacing.paused and not over else ("Pause", "pause")
        )
        for action in Action.SELECT, Action.RIGHT, Action.LAST, Action.NEXT_WAR:
            self._buttons[action].enabled = not over
        # These go from the step on show, which during a far jump is nowhere that the player chose.
        self._buttons[Action.LEFT].enabled = not self._pacing.jumping
        self._buttons[Action.NEXT_WAR].enabled &= not self._pacing.jumping

    def _toggle_pause(self) -> None:
        if self._pacing.paused:
            self._pacing.resume()
        else:
            self._pacing.paused = True

    def _step_on(self) -> None:
        self._pacing.paused = True
        self._pacing.click()
