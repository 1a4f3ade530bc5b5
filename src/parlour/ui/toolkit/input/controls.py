"""The names of keys and gamepad buttons: in the settings file, and as the player sees them.

A key is named by its position, after the key that a US keyboard has there.
"""

from string import ascii_lowercase, digits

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


def label(control: str) -> str:
    """A key's or a button's name for the player."""
    words = control.replace("dpad", "D-pad").replace("kp_", "Num ").replace("_", " ")
    start, _, end = words.rpartition(" ")
    words = f"{start} {ARROW_SIGNS.get(end, end)}".strip()
    return LABELS.get(control, words[:1].upper() + words[1:])
