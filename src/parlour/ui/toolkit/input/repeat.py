"""Held keys and buttons, and the repeats of held directions and editing keys."""

from collections.abc import Hashable

from msgspec import Struct

from parlour.store.settings.values import Settings
from parlour.ui.toolkit.input.inputs import ARROWS, Input, Press, Release

# Editing keys repeat as they do in other programs. The delay in the settings is too short for them.
EDIT_DELAY = 0.45
EDIT_INTERVAL = 0.04


class Hold(Struct):
    """What a control that is down means, and the seconds until it next repeats."""

    meaning: Input
    wait: float

    def repeats(self, seconds: float, interval: float) -> int:
        """Let time pass, and count the repeats that fall due in it."""
        self.wait -= seconds
        count = 0
        while self.wait <= 0:
            self.wait += interval
            count += 1
        return count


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

    def press_editing_key(self, control: Hashable, edit: Input) -> Input:
        """Note that a key such as Backspace went down."""
        self._holds[control] = Hold(edit, EDIT_DELAY)
        return edit

    def release(self, control: Hashable) -> list[Release]:
        """Note that a control came up."""
        match self._holds.pop(control, None):
            case Hold(Press(action, side)):
                return [Release(action, side)]
        return []

    def release_all(self) -> list[Release]:
        """Let go of everything, for when the real releases would never arrive."""
        return [release for control in list(self._holds) for release in self.release(control)]

    def update(self, seconds: float) -> list[Input]:
        """The repeats that fall due in the time that has passed."""
        repeats: list[Input] = []
        latest: dict[int, tuple[Hold, Press]] = {}
        for hold in self._holds.values():
            if not isinstance(meaning := hold.meaning, Press):
                repeats += [meaning] * hold.repeats(seconds, EDIT_INTERVAL)
            elif meaning.action in ARROWS:
                latest[meaning.side] = hold, Press(meaning.action, meaning.side, repeated=True)
        for hold, repeat in latest.values():
            repeats += [repeat] * hold.repeats(seconds, self._settings.repeat_interval_ms / 1000)
        return repeats

    def __bool__(self) -> bool:
        return bool(self._holds)
