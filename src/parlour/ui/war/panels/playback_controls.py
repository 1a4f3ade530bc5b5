"""The controls beside the table: pausing, stepping and the speed, and those that jump."""

from collections.abc import Callable

from parlour.language import tr, tr_as
from parlour.store.settings.values import Settings
from parlour.ui.toolkit.input import Action
from parlour.ui.toolkit.screens import Navigator, ask
from parlour.ui.toolkit.widgets import Button, Choice, Widget, speed_choice
from parlour.ui.war.pacing import Pacing
from parlour.ui.war.timing import SPEEDS

PAUSE_WIDTH = 112  # The button keeps this many units, whether it says Pause or Resume.


def pace_choice(settings: Settings) -> Widget:
    """The choice between showing every round alike, and hurrying through the quiet ones."""

    def choose(pace: str) -> None:
        settings.war_pace = pace

    paces = {
        "steady": tr_as("pace: every round is shown alike", "Steady"),
        "highlights": tr_as("pace: quiet rounds are hurried", "Highlights"),
    }
    return Choice(tr("Pace"), paces, settings.war_pace, choose, share=0.7)


def ask_to_skip(navigator: Navigator, skip: Callable[[], object]) -> None:
    """A game that has reached its result is finished, so no single click leads there."""
    ask(
        navigator,
        tr("Skip to the result?"),
        Button(tr("Skip"), skip, "last", strong=True),
        Button(tr("Back")),
    )


class PlaybackControls:
    """The buttons that work a game's `Pacing`. Their keys work whether or not the buttons show."""

    def __init__(self, navigator: Navigator, pacing: Pacing, settings: Settings) -> None:
        self._navigator = navigator
        self._pacing = pacing
        self._settings = settings

    def basics(self) -> list[Widget]:
        """Pause, one step, and the speed."""
        buttons = self._buttons()
        return [buttons[Action.SELECT].sized(PAUSE_WIDTH), buttons[Action.RIGHT], self._speed()]

    def jumps(self) -> list[Widget]:
        """The buttons that go back, or far ahead."""
        buttons = self._buttons()
        return [
            buttons[Action.FIRST],
            buttons[Action.LEFT],
            buttons[Action.LAST],
            buttons[Action.NEXT_WAR].grown(),
        ]

    def press(self, action: Action) -> None:
        """Do what a key stands for, if anything."""
        button = self._buttons().get(Action.SELECT if action is Action.PAUSE else action)
        if action in (Action.UP, Action.DOWN):
            self._speed().adjust(1 if action is Action.UP else -1)
        elif action is Action.LAST:
            self._pacing.go_to_end()
        elif button and button.enabled:
            button.activate()

    def _speed(self) -> Choice[int]:
        def choose(speed: int) -> None:
            self._settings.war_speed = speed

        return speed_choice(SPEEDS, self._settings.war_speed, choose)

    def _buttons(self) -> dict[Action, Button]:
        """At the end, only going back is possible.

        A step back and the next war count from the step on show, which during a far jump is nowhere that
        the player chose.
        """
        pacing = self._pacing
        going, settled = not pacing.over, not pacing.jumping
        name, icon = (tr("Resume"), "play") if pacing.paused and going else (tr("Pause"), "pause")
        return {
            Action.FIRST: Button(tr("To the deal"), lambda: pacing.go_to(0), "first", icon_only=True),
            Action.LEFT: Button(tr("Step back"), self._step_back, "undo", icon_only=True, enabled=settled),
            Action.SELECT: Button(name, self._toggle_pause, icon, enabled=going),
            Action.RIGHT: Button(tr_as("play one step", "Step"), self._step_on, "right", enabled=going),
            Action.LAST: Button(
                tr("To the result"), self._ask_to_skip, "last", icon_only=True, enabled=going
            ),
            Action.NEXT_WAR: Button(tr("Next war"), pacing.next_war, enabled=going and settled),
        }

    def _ask_to_skip(self) -> None:
        ask_to_skip(self._navigator, self._pacing.go_to_end)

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
