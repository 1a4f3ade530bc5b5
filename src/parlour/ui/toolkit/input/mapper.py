"""From keys and gamepad buttons to the inputs that screens understand."""

from parlour.store.settings.values import Settings
from parlour.ui.toolkit.input import devices, inputs
from parlour.ui.toolkit.input.bindings import Bindings
from parlour.ui.toolkit.input.gamepads import ControlChange, Gamepads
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

# `super` is Cmd or the Windows key. A key pressed with any modifier but Shift is a shortcut.
COMMAND_KEYS = {"lctrl", "rctrl", "lsuper", "rsuper"}
ALT_KEYS = {"lalt", "ralt"}
SHIFT_KEYS = {"lshift", "rshift"}


class InputMapper:
    """The translator of device events. It knows the bindings, what is held, and which gamepads there are."""

    def __init__(self, bindings: Bindings, settings: Settings) -> None:
        self.held = HeldControls(settings)
        self._bindings = bindings
        self._gamepads = Gamepads()

    def translate(self, event: devices.DeviceEvent, listening: Listening) -> list[Input]:
        """What an event means to a screen that is `listening` for actions, text, or a control to bind."""
        match event:
            case devices.KeyDown():
                return self._key_down(event, listening)
            case devices.KeyUp(key):
                return [*self.held.release(key)]
            case devices.KeyboardLost():
                return [*self.held.release_all()]
            case devices.PadAdded(pad):
                self._gamepads.sides.add(pad)
            case devices.PadRemoved(pad):
                self._bindings.device = "keyboard"
                return [*self._apply(self._gamepads.unplug(pad), listening), inputs.Interrupted()]
            case devices.PadButton(pad, button, down):
                return self._apply(self._gamepads.button(pad, button, down), listening)
            case devices.PadTilted(pad, axis, tilt):
                return self._apply(self._gamepads.axis(pad, axis, tilt), listening)
        return []

    def _key_down(self, event: devices.KeyDown, listening: Listening) -> list[Input]:
        self._bindings.device, key = "keyboard", event.key
        if listening == "binding":
            return [inputs.Captured("keyboard", key)] if key else []
        shortcut = self._is_shortcut(event, listening)
        if shortcut and is_command(event.modifiers) and "v" in (key, event.character):
            return [inputs.PasteWanted()]
        if listening == "text" and key in EDITING_KEYS:
            return [self.held.press_editing_key(key, EDITING_KEYS[key])]
        if shortcut:
            return []
        if listening == "actions" and (slots := self._bindings.users("keyboard", key)):
            return [self.held.press(key, inputs.Press(slots[0].action, side=slots[0].number))]
        if key in STANDARD_KEYS:
            return [self.held.press(key, inputs.Press(STANDARD_KEYS[key], side=1))]
        if key == "tab":
            return [inputs.Tabbed(-1 if event.modifiers & SHIFT_KEYS else 1)]
        return []

    def _is_shortcut(self, event: devices.KeyDown, listening: Listening) -> bool:
        """A modifier that the player has bound to an action is just another key, and makes no shortcuts."""
        held = event.modifiers - SHIFT_KEYS - {event.key}
        return any(listening == "text" or not self._bindings.users("keyboard", name) for name in held)

    def _apply(self, changes: list[ControlChange], listening: Listening) -> list[Input]:
        result: list[Input] = []
        for pad, control, down in changes:
            if not down:
                result += self.held.release((pad, control))
                continue
            self._bindings.device = "gamepad"
            if listening == "binding":
                result.append(inputs.Captured("gamepad", control))
            elif slots := self._bindings.users("gamepad", control):
                press = inputs.Press(slots[0].action, self._gamepads.sides.claim(pad))
                result.append(self.held.press((pad, control), press))
        return result


def is_command(modifiers: frozenset[str]) -> bool:
    """Whether Ctrl or Cmd is among them. Ctrl with Alt does not count: Windows types signs with those."""
    return bool(modifiers & COMMAND_KEYS) and not modifiers & ALT_KEYS
