"""From a browser's reports of the keyboard and the gamepads to the shell's inputs."""

from collections.abc import Iterator
from string import ascii_lowercase, digits

import msgspec

from parlour.ui.toolkit.input import devices
from parlour.ui.toolkit.input.controls import KEYS

# Our name for each key's position, by the browser's `code`. Most are just that code in small letters.
KEY_NAMES = {
    **{name: name for name in KEYS},
    **{f"key{letter}": letter for letter in ascii_lowercase},
    **{f"digit{digit}": digit for digit in digits},
    **{f"numpad{key}": f"kp_{key}" for key in (*digits, "divide", "multiply", "enter")},
    **{f"arrow{way}": way for way in ("up", "down", "left", "right")},
    **{
        f"{theirs}{side}": f"{side[0]}{ours}"
        for theirs, ours in {"control": "ctrl", "shift": "shift", "alt": "alt", "meta": "super"}.items()
        for side in ("left", "right")
    },
    "numpadsubtract": "kp_minus",
    "numpadadd": "kp_plus",
    "numpaddecimal": "kp_period",
    "numpadequal": "kp_equals",
    "enter": "return",
    "equal": "equals",
    "bracketleft": "leftbracket",
    "bracketright": "rightbracket",
    "quote": "apostrophe",
    "backquote": "grave",
    "intlbackslash": "nonusbackslash",
    "intlro": "international1",
    "intlyen": "international3",
    "numlock": "numlockclear",
    "scrolllock": "scrollock",
    "contextmenu": "menu",
}
MODIFIERS = {"ctrlKey": "ctrl", "altKey": "alt", "metaKey": "super", "shiftKey": "shift"}

# The buttons of the standard gamepad, in the browser's order. A number stands for a trigger's axis.
PAD_BUTTONS: tuple[str | int, ...] = (
    *("a", "b", "x", "y", "leftshoulder", "rightshoulder", 4, 5, "back", "start", "leftstick", "rightstick"),
    *("dpad_up", "dpad_down", "dpad_left", "dpad_right", "guide"),
)
STICK_AXES = range(4)
PRESSED = 0.5

PadState = tuple[list[float], list[float]]  # how far each button is pressed, and each axis tilted


class Keyboard:
    """The keys that are down, and the character that each key is known to have."""

    def __init__(self) -> None:
        self.layout: dict[str, str] = {}
        self._down: set[str] = set()

    def learn(self, code: str, character: str) -> bool:
        """Note the character on a key, and say whether that is news."""
        key, printable = key_name(code), len(character) == 1 and not character.isspace()
        if not printable or key.startswith("kp_") or self.layout.get(key) == character.lower():
            return False
        self.layout[key] = character.lower()
        return True

    def press(self, code: str, character: str, flags: str) -> devices.KeyDown:
        """A key went down. `flags` names the kinds of modifier that are held, but not their sides."""
        self._down.add(key := key_name(code))
        kinds = (MODIFIERS[flag] for flag in flags.split())
        modifiers = frozenset(f"r{kind}" if f"r{kind}" in self._down else f"l{kind}" for kind in kinds)
        return devices.KeyDown(key, modifiers, character.lower() if len(character) == 1 else "")

    def release(self, code: str) -> devices.KeyUp:
        """A key came up."""
        self._down.discard(key := key_name(code))
        return devices.KeyUp(key)


class PadPoller:
    """The gamepads as they last were. A browser reports only their state, and never its changes."""

    def __init__(self) -> None:
        self._states: dict[int, PadState] = {}

    def changes(self, report: str) -> Iterator[devices.DeviceEvent]:
        """What has happened since the last report from `readGamepads`."""
        before = self._states
        self._states = msgspec.json.decode(report, type=dict[int, PadState]) if report else {}
        yield from map(devices.PadRemoved, before.keys() - self._states.keys())
        yield from map(devices.PadAdded, self._states.keys() - before.keys())
        for pad, state in self._states.items():
            earlier = _readings(pad, before[pad]) if pad in before else []
            yield from (reading for reading in _readings(pad, state) if reading not in earlier)


def key_name(code: str) -> str:
    """Our name for a key's position, which is empty if we have none."""
    return KEY_NAMES.get(code.lower(), "")


def _readings(pad: int, state: PadState) -> list[devices.DeviceEvent]:
    buttons, axes = state
    sticks = (devices.PadTilted(pad, axis, tilt) for axis, tilt in zip(STICK_AXES, axes, strict=False))
    others = (
        devices.PadTilted(pad, button, value)
        if isinstance(button, int)
        else devices.PadButton(pad, button, value > PRESSED)
        for button, value in zip(PAD_BUTTONS, buttons, strict=False)
    )
    return [*others, *sticks]
