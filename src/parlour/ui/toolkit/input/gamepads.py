"""Gamepads, which may come and go at any time. Sticks and triggers are turned into buttons."""

from typing import NamedTuple

from parlour.ui.toolkit.input.controls import AXES
from parlour.ui.toolkit.input.sides import GamepadSides

# A stick must go further to count as pushed than to stay pushed, or it would chatter at the threshold.
PUSHED = 0.6
RELEASED = 0.35


class ControlChange(NamedTuple):
    """A control of one gamepad went down or up."""

    pad: int
    control: str
    down: bool


class Gamepads:
    """The gamepads that are plugged in, each known by its platform's number."""

    def __init__(self) -> None:
        self.sides = GamepadSides()
        self._down: set[tuple[int, str]] = set()

    def unplug(self, pad: int) -> list[ControlChange]:
        """Forget a gamepad, and let go of whatever it held."""
        self.sides.remove(pad)
        held = [control for owner, control in self._down if owner == pad]
        return [change for control in held for change in self._set(pad, control, False)]

    def button(self, pad: int, button: str, down: bool) -> list[ControlChange]:
        """A button moved."""
        return self._set(pad, button, down)

    def axis(self, pad: int, axis: int, value: float) -> list[ControlChange]:
        """A stick or a trigger moved."""
        changes: list[ControlChange] = []
        for control, tilt in zip(AXES[axis], (-value, value), strict=True):
            if tilt < RELEASED:
                changes = self._set(pad, control, False) + changes
            elif tilt > PUSHED and not self._overruled(pad, control):
                changes += self._set(pad, control, True)
        return changes

    def _overruled(self, pad: int, control: str) -> bool:
        """A stick points one way at a time, and a thumb on the d-pad may brush the left one by mistake."""
        stick = control.rpartition("_")[0]
        rivals = {"stick": ("stick_", "dpad_"), "right_stick": ("right_stick_",)}.get(stick, ())
        return any(owner == pad and held.startswith(rivals) for owner, held in self._down)

    def _set(self, pad: int, control: str, down: bool) -> list[ControlChange]:
        if down == ((pad, control) in self._down):
            return []
        self._down ^= {(pad, control)}
        return [ControlChange(pad, control, down)]
