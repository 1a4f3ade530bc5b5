"""From SDL's events to the inputs that screens understand."""

from pathlib import Path

import pygame
from pygame import Event

from parlour.store.settings.values import Settings
from parlour.ui.toolkit.input import clipboard, controls, inputs
from parlour.ui.toolkit.input.bindings import Bindings
from parlour.ui.toolkit.input.gamepads import Change, Gamepads
from parlour.ui.toolkit.input.inputs import Action, Input, Listening
from parlour.ui.toolkit.input.repeat import HeldControls

# These keys work whatever the bindings say while text is typed, and otherwise when they are unbound.
STANDARD_KEYS = {
    "up": Action.UP,
    "down": Action.DOWN,
    "left": Action.LEFT,
    "right": Action.RIGHT,
    "return": Action.SELECT,
    "kp_enter": Action.SELECT,
    "escape": Action.BACK,
}

# While text is typed, these come first.
EDITING_KEYS = {
    "backspace": inputs.Erased(-1),
    "delete": inputs.Erased(1),
    "left": inputs.CaretMoved(-1),
    "right": inputs.CaretMoved(1),
    **dict.fromkeys(("home", "up"), inputs.CaretMoved(-1, to_end=True)),
    **dict.fromkeys(("end", "down"), inputs.CaretMoved(1, to_end=True)),
}

# A key pressed with one of these is a shortcut, and usually the system's. `gui` is Cmd or the Windows key.
MODIFIERS = {
    "lctrl": pygame.KMOD_LCTRL,
    "rctrl": pygame.KMOD_RCTRL,
    "lalt": pygame.KMOD_LALT,
    "ralt": pygame.KMOD_RALT,
    "lgui": pygame.KMOD_LGUI,
    "rgui": pygame.KMOD_RGUI,
}


class EventMapper:
    """Knows the bindings, what is held, and which gamepads there are."""

    def __init__(self, bindings: Bindings, settings: Settings) -> None:
        self.held = HeldControls(settings)
        self._bindings = bindings
        self._modifiers = 0  # those that were down at the last event from a key
        self.gamepads = Gamepads()

    def translate(self, event: Event, listening: Listening, units: float) -> list[Input]:
        """What an event means. `units` is the number of layout units in one of the window's."""
        match event.type:
            case pygame.KEYDOWN:
                self._modifiers = event.mod
                return self._key_down(event, listening)
            case pygame.KEYUP:
                self._modifiers = event.mod
                return [*self.held.release(event.scancode)]
            # With a Russian or Greek layout, X11 sends the letter of a shortcut as text too.
            case pygame.TEXTINPUT if listening == "text" and not self._command_held:
                return [inputs.Typed(event.text)]
            case pygame.KEYMAPCHANGED:
                self._bindings.use_layout(controls.keyboard_layout())
            case pygame.WINDOWFOCUSLOST:
                return [*self.held.release_all()]
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return [inputs.PointerDown((event.pos[0] * units, event.pos[1] * units))]
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return [inputs.PointerUp()]
            case pygame.MOUSEWHEEL if event.y:
                return [inputs.Scrolled(event.y)]
            case pygame.DROPFILE:
                return [inputs.Dropped(Path(event.file))]
            case pygame.DROPTEXT:
                return [inputs.Pasted(event.text)]
        return self._from_gamepad(event, listening)

    def _key_down(self, event: Event, listening: Listening) -> list[Input]:
        self._bindings.device = "keyboard"
        key = controls.KEYS.get(event.scancode, "")
        if listening == "binding":
            return [inputs.Captured("keyboard", key)] if key else []
        if (
            self._command_held
            and (event.key == pygame.K_v or key == "v")
            and self._is_shortcut(key, listening)
        ):
            return [inputs.Pasted(clipboard.paste())]
        if listening == "text" and key in EDITING_KEYS:
            return [self.held.press_editing_key(event.scancode, EDITING_KEYS[key])]
        if self._is_shortcut(key, listening):
            return []
        if listening == "actions" and (slots := self._bindings.users("keyboard", key)):
            return [self.held.press(event.scancode, inputs.Press(slots[0].action, side=slots[0].number))]
        if key in STANDARD_KEYS:
            return [self.held.press(event.scancode, inputs.Press(STANDARD_KEYS[key], side=1))]
        if key == "tab":
            return [inputs.Tabbed(-1 if event.mod & pygame.KMOD_SHIFT else 1)]
        return []

    @property
    def _command_held(self) -> bool:
        """Whether Ctrl or Cmd is down. Ctrl with Alt does not count, since Windows types signs with those."""
        held = self._modifiers
        return bool(held & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not held & pygame.KMOD_ALT

    def _is_shortcut(self, key: str, listening: Listening) -> bool:
        """A modifier that the player has bound to an action is just another key, and makes no shortcuts."""
        held = [name for name, bit in MODIFIERS.items() if self._modifiers & bit and name != key]
        return any(listening == "text" or not self._bindings.users("keyboard", name) for name in held)

    def _from_gamepad(self, event: Event, listening: Listening) -> list[Input]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self.gamepads.plug(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._bindings.device = "keyboard"
                return [
                    *self._apply(self.gamepads.unplug(event.instance_id), listening),
                    inputs.Interrupted(),
                ]
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                return self._apply(self.gamepads.button(event.instance_id, event.button, down), listening)
            case pygame.CONTROLLERAXISMOTION:
                return self._apply(self.gamepads.axis(event.instance_id, event.axis, event.value), listening)
        return []

    def _apply(self, changes: list[Change], listening: Listening) -> list[Input]:
        result: list[Input] = []
        for pad, control, down in changes:
            if not down:
                result += self.held.release((pad, control))
                continue
            self._bindings.device = "gamepad"
            if listening == "binding":
                result.append(inputs.Captured("gamepad", control))
            elif slots := self._bindings.users("gamepad", control):
                press = inputs.Press(slots[0].action, self.gamepads.sides.claim(pad))
                result.append(self.held.press((pad, control), press))
        return result
