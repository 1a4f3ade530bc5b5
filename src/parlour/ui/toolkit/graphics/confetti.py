"""Confetti, for a victory or a record."""

from functools import cache
from math import sin, tau

from parlour.rng import Generator
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.box import Box
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.graphics.motion import ease_out, part

PIECES = 48
COLOURS = theme.ACCENT, theme.GOOD, theme.ALERT, theme.WHITE, "#6cc7ff", "#b58cff"
SIZES = (11, 6), (6, 11), (8, 8)  # units
SWAY = 14  # how far a piece swings as it sinks, in units
SWAYS = 2  # how often it swings
FADE_FROM = 0.7  # of the confetti's time


def draw_confetti(canvas: Canvas, box: Box, progress: float) -> None:
    """Pieces that burst out from the middle of a box, and then sink and fade. Every burst is the same."""
    spread, opacity = ease_out(part(progress, 0, 0.3)), 1 - part(progress, FADE_FROM, 1)
    for piece, (across, down, phase) in enumerate(_scatter()):
        # A piece flies to a place in the upper half of the box, and sinks through half its height.
        x = (
            box.centre[0]
            + (across - 0.5) * (box.w - 2 * SWAY) * spread
            + SWAY * sin(tau * (phase + SWAYS * progress))
        )
        y = box.centre[1] - (down * spread - progress**2) * box.h / 2
        place = Box.around((x, y), *SIZES[piece % len(SIZES)])
        canvas.panel(place, COLOURS[piece // len(SIZES) % len(COLOURS)], radius=2, opacity=opacity)


@cache
def _scatter() -> list[list[float]]:
    """Three fractions for each piece, at random but the same every time."""
    generator = Generator(PIECES)
    return [[generator.below(1000) / 1000 for _ in range(3)] for _ in range(PIECES)]
