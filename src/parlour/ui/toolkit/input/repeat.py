"""Held keys and buttons, and the repeats of held directions."""

from collections.abc import Hashable

from msgspec import Struct

from parlour.store.settings.values import Settings
from parlour.ui.toolkit.input.inputs import ARROWS, Press, Release


class Hold(Struct):
    """A control that is down, and the seconds until it next repeats."""

    press: Press
    wait: float


class HeldControls:
    """The controls that are down, each known by whatever tells it from all others.

    Of each player's held directions the latest repeats. When it is let go, the one before goes on.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._holds: dict[Hashable, Hold] = {}

    def press(self, control: Hashable, press: Press) -> Press:
        """Note that a control went down."""
        self._holds.pop(control, None)
        self._holds[control] = Hold(press, self._settings.repeat_delay_ms / 1000)
        return press

    def release(self, control: Hashable) -> list[Release]:
        """Note that a control came up."""
        hold = self._holds.pop(control, None)
        return [Release(hold.press.action, hold.press.side)] if hold else []

    def release_all(self) -> list[Release]:
        """Let go of everything, for when the real releases would never arrive."""
        return [release for control in list(self._holds) for release in self.release(control)]

    def update(self, seconds: float) -> list[Press]:
        """The repeats that fall due in the time that has passed."""
        repeats = []
        latest = {hold.press.side: hold for hold in self._holds.values() if hold.press.action in ARROWS}
        for side, hold in latest.items():
            hold.wait -= seconds
            while hold.wait <= 0:
                hold.wait += self._settings.repeat_interval_ms / 1000
                repeats.append(Press(hold.press.action, side, repeated=True))
        return repeats

    def __bool__(self) -> bool:
        return bool(self._holds)
