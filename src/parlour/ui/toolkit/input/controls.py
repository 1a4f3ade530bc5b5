"""The names of keys and gamepad buttons: in the settings file, and as the player sees them.

A key is named by its position, after the key that a US keyboard has there.
"""

from string import ascii_lowercase, digits

from parlour.language import tr, translatable

KEYS = {
    *ascii_lowercase,
    *digits,
    *(f"f{number}" for number in range(1, 16)),
    *(f"{kind}{number}" for kind in ("international", "lang") for number in range(1, 10)),
    *(f"kp_{key}" for key in (*digits, "divide", "multiply", "minus", "plus", "enter", "period", "equals")),
    *(f"{side}{key}" for side in "lr" for key in ("ctrl", "shift", "alt", "super")),
    *("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "insert", "delete"),
    *("return", "escape", "backspace", "tab", "space", "capslock", "numlockclear", "scrollock"),
    *("minus", "equals", "leftbracket", "rightbracket", "backslash", "semicolon", "apostrophe", "grave"),
    *("comma", "period", "slash", "nonusbackslash", "nonushash", "euro", "currencysubunit"),
    *("printscreen", "pause", "sysreq", "clear", "help", "menu", "mode", "power", "ac_back"),
}

# The buttons and the axes are in SDL's order.
BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick"),
    *("leftshoulder", "rightshoulder", "dpad_up", "dpad_down", "dpad_left", "dpad_right"),
)
# Each end of an axis counts as a button: the negative end, then the positive.
AXES = (
    ("stick_left", "stick_right"),
    ("stick_up", "stick_down"),
    ("right_stick_left", "right_stick_right"),
    ("right_stick_up", "right_stick_down"),
    ("", "left_trigger"),
    ("", "right_trigger"),
)

KNOWN = {"keyboard": {"", *KEYS}, "gamepad": {*BUTTONS, *(end for ends in AXES for end in ends)}}

# Keys whose names are words. Any other is called by its name in the settings file.
WORDS = {
    # Translators: this and the following are keys, named as a keyboard in your language has them.
    "return": translatable("Enter"),
    "escape": translatable("Esc"),
    "space": translatable("Space"),
    "backspace": translatable("Backspace"),
    "home": translatable("Home"),
    "end": translatable("End"),
    "pageup": translatable("Page up"),
    "pagedown": translatable("Page down"),
    "lshift": translatable("Left Shift"),
    "rshift": translatable("Right Shift"),
    "lctrl": translatable("Left Ctrl"),
    "rctrl": translatable("Right Ctrl"),
    "leftstick": translatable("Stick click"),
    "rightstick": translatable("Right stick click"),
}
SHOULDERS = {"leftshoulder": "LB", "rightshoulder": "RB", "left_trigger": "LT", "right_trigger": "RT"}
ARROW_SIGNS = {"up": "↑", "left": "←", "down": "↓", "right": "→"}
# The parts of a device that have several controls, by the way in which those controls' names begin.
PARTS = {
    "dpad": translatable("D-pad"),
    "stick": translatable("Stick"),
    "right_stick": translatable("Right stick"),
    # Translators: the keyboard's number pad, as in "Num 8".
    "kp": translatable("Num"),
}
# What all four directions are called together.
CLUSTERS = {
    tuple(ARROW_SIGNS): translatable("Arrows"),
    **{tuple(f"{part}_{way}" for way in ARROW_SIGNS): name for part, name in PARTS.items()},
}


def label(control: str) -> str:
    """A key's or a button's name for the player."""
    part, _, end = control.rpartition("_")
    if part in PARTS:
        return f"{tr(PARTS[part])} {ARROW_SIGNS.get(end, end)}"
    signs = SHOULDERS | ARROW_SIGNS
    return tr(WORDS.get(control, "")) or signs.get(control) or control.replace("_", " ").capitalize()
