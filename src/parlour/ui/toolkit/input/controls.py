"""The names of keys and gamepad buttons: in the settings file, and as the player sees them.

A key is named by its position, after the key that a US keyboard has there.
"""

import pygame

KEYS: dict[int, str] = {
    code: name.removeprefix("KSCAN_").lower()
    for name, code in sorted(vars(pygame.constants).items())  # of two names for one key, the later stays
    if name.startswith("KSCAN_") and code
}

BUTTONS: dict[int, str] = {
    code: name.removeprefix("CONTROLLER_BUTTON_").lower()
    for name, code in vars(pygame.constants).items()
    if name.startswith("CONTROLLER_BUTTON_") and 0 <= code < pygame.CONTROLLER_BUTTON_MAX
}

# Each end of an axis counts as a button: the negative end, then the positive.
AXES: dict[int, tuple[str, str]] = {
    pygame.CONTROLLER_AXIS_LEFTX: ("stick_left", "stick_right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("stick_up", "stick_down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("right_stick_left", "right_stick_right"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("right_stick_up", "right_stick_down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "left_trigger"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "right_trigger"),
}

KNOWN = {
    "keyboard": {"", *KEYS.values()},
    "gamepad": {*BUTTONS.values(), *(end for ends in AXES.values() for end in ends)},
}

LABELS = {
    "return": "Enter",
    "escape": "Esc",
    "pageup": "Page up",
    "pagedown": "Page down",
    "lshift": "Left Shift",
    "rshift": "Right Shift",
    "lctrl": "Left Ctrl",
    "rctrl": "Right Ctrl",
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "left_trigger": "LT",
    "right_trigger": "RT",
    "leftstick": "Stick click",
    "rightstick": "Right stick click",
}

ARROW_SIGNS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}

_PRINTABLE = range(0x21, 0x530)  # Latin, Greek and Cyrillic: what the typeface can show


def keyboard_layout() -> dict[str, str]:
    """The character on each key that has one, in the layout now in use."""
    # pygame cannot ask for the character at a position. But this wrapper is indexed by character and
    # looks up the position, so filled with the positions themselves it answers the reverse question.
    positions = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return {KEYS[at]: chr(code) for code in _PRINTABLE if (at := positions[code]) in KEYS}


def label(control: str) -> str:
    """A key's or a button's name for the player."""
    words = control.replace("dpad", "D-pad").replace("kp_", "Num ").replace("_", " ")
    start, _, end = words.rpartition(" ")
    words = f"{start} {ARROW_SIGNS.get(end, end)}".strip()
    return LABELS.get(control, words[:1].upper() + words[1:])
