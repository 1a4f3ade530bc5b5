"""The controls beside the table: stepping, pausing, skipping and speed."""

from parlour.store.settings.values import Settings
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.input import Action
from parlour.ui.toolkit.widgets import Button, Choice, Row, Spacer, Toolbar, Widget, speed_choice
from parlour.ui.war.pacing import Pacing
from parlour.ui.war.timing import SPEEDS

# The middle button keeps its width, in units, whether it says Pause or Resume.
PAUSE_WIDTH = 112
PHONE_PAUSE_WIDTH = 88
PACES = {"steady": "Steady", "highlights": "Highlights"}


def pace_choice(settings: Settings) -> Choice:
    """The choice between showing every round alike, and hurrying through the quiet ones."""
    return Choice("Pace", PACES, settings, "war_pace", share=0.7)


class PlaybackControls:
    """The buttons that work a game's `Pacing`. Each is also what its key does."""

    def __init__(self, pacing: Pacing, settings: Settings) -> None:
        self._pacing = pacing
        self._settings = settings

    def bar(self, menu: Button) -> Widget:
        """All the controls in one row, after the button for the menu."""
        buttons = self._buttons(pause_icon=True)
        buttons[Action.SELECT].sized(PAUSE_WIDTH)
        row = Row(menu, Spacer(), *buttons.values(), Spacer(), self._speed(share=0.6), gap=theme.SMALL_GAP)
        return Toolbar(row)

    def phone_bar(self, upright: bool) -> Widget:
        """The few that a phone has room for, in a row or in a column. A tap on the table steps on."""
        buttons = self._buttons(pause_icon=False)
        back, pause = buttons[Action.LEFT], buttons[Action.SELECT].sized(PHONE_PAUSE_WIDTH).grown()
        back.icon = "undo"  # On a phone, a plain arrow means the way out of a page.
        rest = buttons[Action.NEXT_WAR], self._speed(share=1)
        if upright:
            return Toolbar(Row(back, pause, *rest, gap=theme.SMALL_GAP))
        return Toolbar(Row(back, pause, gap=theme.SMALL_GAP), *rest, gap=theme.SMALL_GAP)

    def press(self, action: Action) -> None:
        """Do what a key stands for, if anything."""
        button = self._buttons(pause_icon=False).get(Action.SELECT if action is Action.PAUSE else action)
        if action in (Action.UP, Action.DOWN):
            self._speed(share=1).adjust(1 if action is Action.UP else -1)
        elif button and button.enabled:
            button.activate()

    def _speed(self, share: float) -> Choice:
        return speed_choice(SPEEDS, self._settings, "war_speed", share)

    def _buttons(self, pause_icon: bool) -> dict[Action, Button]:
        """At the end, only going back is possible.

        A step back and the next war count from the step on show, which during a far jump is nowhere that
        the player chose.
        """
        pacing = self._pacing
        going, settled = not pacing.over, not pacing.jumping
        name, icon = ("Resume", "play") if pacing.paused and going else ("Pause", "pause")
        return {
            Action.FIRST: Button("To the deal", lambda: pacing.go_to(0), "first", icon_only=True),
            Action.LEFT: Button("Step back", self._step_back, "left", icon_only=True, enabled=settled),
            Action.SELECT: Button(name, self._toggle_pause, icon if pause_icon else "", enabled=going),
            Action.RIGHT: Button("Step on", self._step_on, "right", icon_only=True, enabled=going),
            Action.LAST: Button("To the result", pacing.go_to_end, "last", icon_only=True, enabled=going),
            Action.NEXT_WAR: Button("Next war", pacing.next_war, enabled=going and settled),
        }

    def _toggle_pause(self) -> None:
        if self._pacing.paused:
            self._pacing.resume()
        else:
            self._pacing.pause()

    def _step_back(self) -> None:
        self._pacing.go_to(self._pacing.steps - 1)

    def _step_on(self) -> None:
        self._pacing.pause()
        self._pacing.click()
