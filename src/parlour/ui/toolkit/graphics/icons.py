"""The small signs on buttons and beside figures."""

from parlour.ui.pictures import Size, Svg

_STROKED = 'fill="none" stroke="{colour}" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"'
_FILLED = 'fill="{colour}" stroke="{colour}" stroke-width="1.6" stroke-linejoin="round"'

# Each icon is an SVG path on a square of this size.
ICON_VIEW = 24, 24
ICONS = {
    "left": (_STROKED, "M15 5 8 12 15 19"),
    "right": (_STROKED, "M9 5 16 12 9 19"),
    "down": (_STROKED, "M5 9 12 16 19 9"),
    "undo": (_STROKED, "M9 4 4 9 9 14M4 9H14.5A5.5 5.5 0 0 1 14.5 20H10"),
    "first": (_STROKED, "M18 5 11 12 18 19M6 5V19"),
    "last": (_STROKED, "M6 5 13 12 6 19M18 5V19"),
    "menu": (_STROKED, "M4 6H20M4 12H20M4 18H20"),
    "list": (_STROKED, "M4 6V6.1M4 12V12.1M4 18V18.1M9.5 6H20M9.5 12H20M9.5 18H20"),
    "people": (
        _STROKED,
        "M9 4.5A3.2 3.2 0 0 0 9 11A3.2 3.2 0 0 0 9 4.5ZM2.5 20Q3 14.5 9 14.5Q15 14.5 15.5 20"
        "M16 5A3.2 3.2 0 0 1 16 11M18.5 15Q21.2 16.3 21.5 20",
    ),
    "cross": (_STROKED, "M6 6 18 18M18 6 6 18"),
    "tick": (_STROKED, "M5 13 10 18 19 7"),
    "then": (_STROKED, "M3 12H20M14 6 20 12 14 18"),
    "swap": (_STROKED, "M3 12H21M8 7 3 12 8 17M16 7 21 12 16 17"),
    "swap-upright": (_STROKED, "M12 3V21M7 8 12 3 17 8M7 16 12 21 17 16"),
    "pencil": (_STROKED, "M4 20 5.2 15 16 4.2 19.8 8 9 18.8Z"),
    "warning": (_STROKED, "M12 2.5 22.5 21H1.5ZM12 10V13.5M12 17.4V17.5"),
    "question": (_STROKED, "M7.5 8.5A4.5 4.5 0 1 1 14 12.5Q12 13.5 12 15.5M12 20V20.1"),
    "lock": (_STROKED, "M5.5 11H18.5V21H5.5ZM8 11V7.5A4 4 0 0 1 16 7.5V11"),
    "clock": (_STROKED, "M12 3A9 9 0 0 0 12 21A9 9 0 0 0 12 3ZM12 7.5V12L15.5 14"),
    "calendar": (_STROKED, "M4 6H20V20H4ZM4 11H20M8.5 3V7M15.5 3V7"),
    "globe": (_STROKED, "M12 3A9 9 0 0 0 12 21A9 9 0 0 0 12 3ZM3 12H21M12 3Q5 12 12 21Q19 12 12 3"),
    "computer": (_STROKED, "M3 4.5H21V16H3ZM8 20.5H16M12 16V20"),
    "sliders": (_STROKED, "M3 6H21M3 12H21M3 18H21M8 3.5V8.5M16 9.5V14.5M10 15.5V20.5"),
    "keyboard": (_STROKED, "M2 6H22V18H2ZM7 10.3V10.4M12 10.3V10.4M17 10.3V10.4M8 14.3H16"),
    "chart": (_STROKED, "M3.5 4V20H21M8 15 12 9.5 15.5 13 20.5 6"),
    "bolt": (_FILLED, "M14 2.5 5 13.5H11L10 21.5 19 10.5H13Z"),
    "play": (_FILLED, "M7 5 19 12 7 19Z"),
    "pause": (_FILLED, "M7 5H10V19H7ZM14 5H17V19H14Z"),
    "crown": (_FILLED, "M4 18 2.5 7 8 11.5 12 4.5 16 11.5 21.5 7 20 18Z"),
    "medal": (
        _FILLED,
        "M12 9.5A6 6 0 0 0 12 21.5A6 6 0 0 0 12 9.5ZM6 2.5H9L11 6.5 8.5 7.3ZM18 2.5H15L13 6.5 15.5 7.3Z",
    ),
    "flag": (_FILLED, "M6 21V4H19L15.5 8.5 19 13H7V21Z"),
    "pointer": (_FILLED, "M6 3 18.5 14.5H13L15.8 20.6 13.6 21.6 10.8 15.4 6 19.5Z"),
    "hand": (
        _FILLED,
        "M9.3 14V4A1.4 1.4 0 0 1 12.1 4V10.5L17.6 11.7Q19.4 12.2 19.2 14.2L18.2 21H10.2L5.2 14.8"
        "A1.3 1.3 0 0 1 7.2 13.2L9.3 15.2Z",
    ),
    "circle": (_FILLED, "M12 4A8 8 0 0 0 12 20A8 8 0 0 0 12 4Z"),
    "square": (_FILLED, "M5 5H19V19H5Z"),
    "triangle": (_FILLED, "M12 4 21 19.5H3Z"),
    "diamond": (_FILLED, "M12 3 21 12 12 21 3 12Z"),
}


def icon(size: Size, name: str, colour: str) -> Svg:
    """One of `ICONS`."""
    paint, path = ICONS[name]
    return Svg(size, f'<path d="{path}" {paint.format(colour=colour)}/>', view=ICON_VIEW)
