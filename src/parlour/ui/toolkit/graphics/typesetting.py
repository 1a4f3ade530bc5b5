"""Fitting text into a given number of pixels."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from parlour.ui.pictures import Font, Layers, Lettering, Picture, Size, at
from parlour.words import LONGEST_NAME, plain

Align = Literal["left", "centre", "right"]
Measure = Callable[[str, Font], int]  # the width of one line

ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}
LONGEST = 2000  # more characters than any box holds
ELLIPSIS = "…"


class Fitted(NamedTuple):
    """Text as it fits some room: its lines, their font, and whether nothing had to be cut."""

    lines: list[str]
    font: Font
    whole: bool


def fit(text: str, fonts: list[Font], room: Size, measure: Measure) -> Fitted:
    """Wrap text in the first of `fonts` with which it fits `room`. If none will do, cut it short."""
    width, height = room
    for font in fonts:
        lines, allowed = wrap(text, font, width, measure), height // font.line_height
        if len(lines) <= allowed and all(measure(line, font) <= width for line in lines):
            return Fitted(lines, font, whole=True)
    shown = max(1, min(allowed, len(lines)))
    lines = [*lines[: shown - 1], " ".join(lines[shown - 1 :])]
    return Fitted([_shortened(line, font, width, measure) for line in lines], font, whole=False)


def wrap(text: str, font: Font, width: int, measure: Measure) -> list[str]:
    """Break text into lines at its spaces."""
    text = plain(text[:LONGEST])
    if measure(text, font) <= width:
        return [text]
    lines: list[str] = []
    for word in (piece for whole in text.split(" ") for piece in _broken(whole, font, width, measure)):
        if lines and measure(f"{lines[-1]} {word}", font) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def set_lines(fitted: Fitted, colour: str, align: Align, measure: Measure) -> Picture:
    """The lines one below another, as a single picture."""
    font = fitted.font
    lines = [
        Lettering((max(1, measure(line, font)), font.line_height), line, font, colour)
        for line in fitted.lines
    ]
    if len(lines) == 1:
        return lines[0]
    width = max(line.size[0] for line in lines)
    sprites = (
        at(line, int((width - line.size[0]) * ALIGNMENTS[align]), number * font.line_height)
        for number, line in enumerate(lines)
    )
    return Layers((width, len(lines) * font.line_height), tuple(sprites))


def _broken(word: str, font: Font, width: int, measure: Measure) -> list[str]:
    """A word such as a file's path, too long for any line, in pieces that should fit."""
    if len(word) <= LONGEST_NAME or (length := measure(word, font)) <= width:
        return [word]  # A name is made smaller, and never broken.
    letters = max(1, len(word) * width // length - 2)  # Two fewer than average allows for wide letters.
    return [word[start : start + letters] for start in range(0, len(word), letters)]


def _shortened(line: str, font: Font, width: int, measure: Measure) -> str:
    line = line[:width]  # No letter is narrower than a pixel, so the rest need not be measured.
    while len(line) > 1 and measure(line, font) > width:
        line = line[:-2] + ELLIPSIS
    return line
