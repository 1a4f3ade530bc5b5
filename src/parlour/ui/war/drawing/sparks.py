"""Sparks for a big moment, and confetti for a victory. Each piece's course follows from its number."""

from collections.abc import Iterator
from math import cos, sin, tau
from typing import NamedTuple

from parlour.rng import Generator
from parlour.ui.toolkit.graphics import Box, Canvas, ease_out, part, theme
from parlour.ui.war.drawing.seating import MARKS

SMALLEST, LARGEST = 10, 24  # units
BURST_END = 0.7  # of the time for which the moment shows
NEAREST, FURTHEST = 0.6, 2.0  # how far sparks fly, in heights of the card
CONFETTI, FALL_TIME = 110, 0.55  # pieces, and the share of the celebration that each takes to fall
SWAY, SWAYS = 22, 1.5  # units to either side, and times on the way down
CONFETTI_KINDS = [*MARKS, ("diamond", theme.ACCENT), ("square", theme.ACCENT)]


class Air(NamedTuple):
    """Pieces fly over the `cloth`, and pass behind the `banner` so that it can be read."""

    cloth: Box
    banner: Box

    def draw(self, canvas: Canvas, shape: str, box: Box, colour: str, opacity: float = 1) -> None:
        """Draw one piece, if it can be seen."""
        if self.cloth.holds(box.centre) and not self.banner.holds(box.centre):
            canvas.icon(shape, box, colour, opacity)


def draw_burst(canvas: Canvas, air: Air, card: Box, colour: str, sparks: int, progress: float) -> None:
    """Sparks that fly out from a card, and fade."""
    flight = part(progress, 0, BURST_END)
    if flight == 1:
        return
    for number, (size, reach, _) in enumerate(_pieces(sparks)):
        angle = tau * number / sparks
        distance = card.h * (NEAREST + (FURTHEST - NEAREST) * reach) * ease_out(flight)
        spark = Box.around(card.centre, size, size).moved(distance * cos(angle), distance * sin(angle))
        air.draw(canvas, "diamond", spark, colour, opacity=1 - flight**2)


def draw_confetti(canvas: Canvas, air: Air, progress: float) -> None:
    """Confetti that falls once down the whole table."""
    cloth = air.cloth
    for number, (size, across, lateness) in enumerate(_pieces(CONFETTI)):
        start = lateness * (1 - FALL_TIME)
        if 0 < (fallen := part(progress, start, start + FALL_TIME)) < 1:
            sway = SWAY * sin(tau * (SWAYS * fallen + number / len(CONFETTI_KINDS)))
            centre = cloth.x + SWAY + (cloth.w - 2 * SWAY) * across + sway, cloth.y + cloth.h * fallen
            shape, colour = CONFETTI_KINDS[number % len(CONFETTI_KINDS)]
            air.draw(canvas, shape, Box.around(centre, size, size), colour)


def _pieces(count: int) -> Iterator[tuple[int, float, float]]:
    """For each piece its size and two fractions, which look random but are the same in every frame."""
    generator, grain = Generator(count), 1000
    for _ in range(count):
        size = SMALLEST + generator.below(LARGEST - SMALLEST + 1)
        yield size, generator.below(grain) / grain, generator.below(grain) / grain
