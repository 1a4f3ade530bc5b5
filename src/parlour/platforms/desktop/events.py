"""From SDL's events to the shell's inputs."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from parlour.platforms.desktop.stderr import silence_stderr
from parlour.ui.toolkit.input import devices, inputs
from parlour.ui.toolkit.input.controls import BUTTONS
from parlour.ui.toolkit.input.inputs import Input
from parlour.ui.toolkit.input.mapper import is_command

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

KEY_NAMES: dict[int, str] = {
    code: name.removeprefix("KSCAN_").lower()
    for name, code in sorted(vars(pygame.constants).items())  # Of two names for one key, the later stays.
    if name.startswith("KSCAN_") and code
}
MODIFIERS = {
    "lctrl": pygame.KMOD_LCTRL,
    "rctrl": pygame.KMOD_RCTRL,
    "lalt": pygame.KMOD_LALT,
    "ralt": pygame.KMOD_RALT,
    "lsuper": pygame.KMOD_LGUI,
    "rsuper": pygame.KMOD_RGUI,
    "lshift": pygame.KMOD_LSHIFT,
    "rshift": pygame.KMOD_RSHIFT,
}
PRINTABLE = range(0x21, 0x530)  # Latin, Greek and Cyrillic: what the typeface can show
FULL_TILT = 32767


def keyboard_layout() -> dict[str, str]:
    """The character on each key that has one, in the layout now in use."""
    # pygame cannot ask for the character at a position. But this wrapper is indexed by character and
    # looks up the position, so filled with the positions themselves it answers the reverse question.
    positions = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return {KEY_NAMES[at]: chr(code) for code in PRINTABLE if (at := positions[code]) in KEY_NAMES}


class EventReader:
    """The translator of SDL's events. It keeps the gamepads open, since SDL reports no others."""

    def __init__(self) -> None:
        self._modifiers: frozenset[str] = frozenset()  # those that were down at the last event from a key
        self._pads: dict[int, Controller] = {}

    def watch_gamepads(self) -> None:
        """Have SDL report gamepads. That takes a while, so it is left until the window shows."""
        from pygame._sdl2 import controller

        with silence_stderr():
            controller.init()

    def read(self, event: Event, units: float) -> Input | None:
        """What an event means, if anything. `units` is the number of layout units in one of the window's."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._modifiers = frozenset(name for name, bit in MODIFIERS.items() if event.mod & bit)
        match event.type:
            case pygame.KEYDOWN:
                character = chr(event.key) if event.key in PRINTABLE else ""
                return devices.KeyDown(KEY_NAMES.get(event.scancode, ""), self._modifiers, character)
            case pygame.KEYUP:
                return devices.KeyUp(KEY_NAMES.get(event.scancode, ""))
            # With a Russian or Greek layout, X11 sends the letter of a shortcut as text too.
            case pygame.TEXTINPUT if not is_command(self._modifiers):
                return inputs.Typed(event.text)
            case pygame.TEXTEDITING:
                return inputs.Composing(event.text)
            case pygame.WINDOWFOCUSLOST:
                return devices.KeyboardLost()
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return inputs.PointerDown((event.pos[0] * units, event.pos[1] * units))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return inputs.PointerUp()
            case pygame.MOUSEWHEEL if event.y:
                return inputs.Scrolled(event.y)
            case pygame.DROPFILE:
                return inputs.Dropped(Path(event.file))
            case pygame.DROPTEXT:
                return inputs.Pasted(event.text)
        return self._from_gamepad(event)

    def _from_gamepad(self, event: Event) -> Input | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                from pygame._sdl2.controller import Controller

                with suppress(pygame.error):  # It may be gone again already.
                    device = Controller(event.device_index)
                    pad = device.as_joystick().get_instance_id()
                    self._pads[pad] = device
                    return devices.PadAdded(pad)
            case pygame.CONTROLLERDEVICEREMOVED:
                if gone := self._pads.pop(event.instance_id, None):
                    gone.quit()
                return devices.PadRemoved(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button < len(BUTTONS):
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                return devices.PadButton(event.instance_id, BUTTONS[event.button], down)
            case pygame.CONTROLLERAXISMOTION:
                return devices.PadTilted(event.instance_id, event.axis, event.value / FULL_TILT)
        return None
