"""Gamepads, which may come and go at any time. Sticks and triggers are turned into buttons."""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import pygame

from parlour.ui.toolkit.input.controls import AXES, BUTTONS
from parlour.ui.toolkit.input.sides import GamepadSides
from parlour.ui.toolkit.stderr import silence_stderr

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

FULL_TILT = 32767
# A stick must go further to count as pushed than to stay pushed, or it would chatter at the threshold.
PUSHED, RELEASED = 0.6, 0.35


class Change(NamedTuple):
    """A control of one gamepad went down or up."""

    pad: int
    control: str
    down: bool


class Gamepads:
    """The gamepads that are plugged in, each known by SDL's instance number."""

    def __init__(self) -> None:
        self.sides = GamepadSides()
        self._open: dict[int, Controller] = {}
        self._down: set[tuple[int, str]] = set()

    def open(self) -> None:
        """Have SDL report gamepads. That takes a while, so it is left until the window shows."""
        from pygame._sdl2 import controller

        with silence_stderr():
            controller.init()

    def plug(self, index: int) -> None:
        """Start listening to a gamepad."""
        from pygame._sdl2 import controller

        with suppress(pygame.error):  # it may be gone again already
            device = controller.Controller(index)
            pad = device.as_joystick().get_instance_id()
            self._open[pad] = device
            self.sides.add(pad)

    def unplug(self, pad: int) -> list[Change]:
        """Forget a gamepad, and let go of whatever it held."""
        if gone := self._open.pop(pad, None):
            gone.quit()
        self.sides.remove(pad)
        held = [control for owner, control in self._down if owner == pad]
        return [change for control in held for change in self._set(pad, control, False)]

    def button(self, pad: int, button: int, down: bool) -> list[Change]:
        """A button moved."""
        return self._set(pad, BUTTONS[button], down) if button in BUTTONS else []

    def axis(self, pad: int, axis: int, value: int) -> list[Change]:
        """A stick or a trigger moved."""
        changes: list[Change] = []
        for control, tilt in zip(AXES[axis], (-value / FULL_TILT, value / FULL_TILT), strict=True):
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

    def _set(self, pad: int, control: str, down: bool) -> list[Change]:
        if down == ((pad, control) in self._down):
            return []
        self._down ^= {(pad, control)}
        return [Change(pad, control, down)]
