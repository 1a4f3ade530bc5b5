"""Fitting text into a given number of pixels."""

from functools import lru_cache
from pathlib import Path
from typing import Literal

import font_source_sans_pro
import pygame
from pygame import Surface

from parlour.ui.toolkit.graphics.shapes import Size
from parlour.words import LONGEST_NAME, plain

Align = Literal["left", "centre", "right"]

ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}
SHRINKING = (1, 0.92, 0.84, 0.76, 0.68, 0.6)  # sizes to try before any text is cut
LONGEST = 2000  # more characters than any box holds
ELLIPSIS = "…"


@lru_cache(maxsize=24)
def _font(weight: str, pixels: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(
        Path(font_source_sans_pro.font_directory, f"SourceSansPro-{weight}.ttf"), max(1, pixels)
    )


def width_of(text: str, weight: str, pixels: float) -> int:
    """How wide one line is."""
    return _font(weight, round(pixels)).size(text)[0]


def render(
    text: str, weight: str, pixels: float, colour: str, room: Size, align: Align
) -> tuple[Surface, bool]:
    """Set text so that it fits `room`: wrapped, then smaller, then cut. Also says whether it is whole."""
    text = plain(text[:LONGEST])
    for factor in SHRINKING:
        font = _font(weight, round(pixels * factor))
        width, allowed = font.size(text)[0], room[1] // font.get_height()
        if allowed and 0 < width <= room[0]:  # most text is one line, and needs no wrapping
            return font.render(text, antialias=True, color=colour), True
        lines = _wrap(text, font, room[0])
        if len(lines) <= allowed and all(font.size(line)[0] <= room[0] for line in lines):
            return _set(lines, font, colour, align), True
    shown = max(1, min(allowed, len(lines)))
    lines = [*lines[: shown - 1], " ".join(lines[shown - 1 :])]
    return _set([_shorten(line, font, room[0]) for line in lines], font, colour, align), False


# pygame can wrap text itself, with `Font.render(wraplength=...)`, but it does not suit us. It breaks any
# word that is too long, where we want a player's name made smaller. It does not say where the lines break,
# which we need in order to end the last one with an ellipsis. It also places centred lines differently.
def _wrap(text: str, font: pygame.Font, width: int) -> list[str]:
    lines: list[str] = []
    for word in (piece for whole in text.split(" ") for piece in _broken(whole, font, width)):
        if lines and font.size(f"{lines[-1]} {word}")[0] <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _broken(word: str, font: pygame.Font, width: int) -> list[str]:
    """A word such as a file's path, too long for any line, in pieces that should fit."""
    length = font.size(word)[0]
    if length <= width or len(word) <= LONGEST_NAME:  # a name is made smaller, never broken
        return [word]
    letters = max(1, len(word) * width // length - 2)  # Two fewer than average allows for wide letters.
    return [word[start : start + letters] for start in range(0, len(word), letters)]


def _shorten(line: str, font: pygame.Font, width: int) -> str:
    line = line[:width]  # no letter is narrower than a pixel, so the rest need not be measured
    while len(line) > 1 and font.size(line)[0] > width:
        line = line[:-2] + ELLIPSIS
    return line


def _set(lines: list[str], font: pygame.Font, colour: str, align: Align) -> Surface:
    """Render lines of text, one below another, as a single picture."""
    widths = [font.size(line)[0] for line in lines]
    block = Surface((max(widths), font.get_height() * len(lines)), pygame.SRCALPHA)
    for number, (line, width) in enumerate(zip(lines, widths, strict=True)):
        if width:  # SDL refuses a line with no width, such as a lone accent
            indent = (max(widths) - width) * ALIGNMENTS[align]
            block.blit(font.render(line, antialias=True, color=colour), (indent, number * font.get_height()))
    return block
