"""Sparks for a big moment, and confetti for a victory."""

from math import cos, sin, tau

from parlour.rng import Generator
from parlour.ui.toolkit.graphics import Box, Canvas, draw_confetti, ease_out, part

SIZES = range(12, 25, 4)  # units
REACHES = range(60, 200)  # how far a spark flies, in hundredths of the card's height
BURST_END = 0.7  # of the time for which the moment shows

# For each burst of confetti: which third of the table it has, and when in the celebration it starts.
CONFETTI_STARTS = (0, 0), (2, 0.05), (1, 0.45)
CONFETTI_TIME = 0.55


def draw_burst(canvas: Canvas, cloth: Box, card: Box, colour: str, sparks: int, progress: float) -> None:
    """Sparks that fly out from a card, and fade. They look random, but each keeps its course."""
    flight, generator = part(progress, 0, BURST_END), Generator(sparks)
    for number in range(sparks if flight < 1 else 0):
        size, reach = SIZES[generator.below(len(SIZES))], REACHES[generator.below(len(REACHES))] / 100
        angle, distance = tau * number / sparks, card.h * reach * ease_out(flight)
        spark = Box.around(card.centre, size, size).moved(distance * cos(angle), distance * sin(angle))
        if cloth.holds(spark.centre):
            canvas.icon("diamond", spark, colour, opacity=1 - flight**2)


def draw_victory(canvas: Canvas, cloth: Box, progress: float) -> None:
    """Bursts of confetti, one after another across the table."""
    for third, start in CONFETTI_STARTS:
        if 0 < (age := part(progress, start, start + CONFETTI_TIME)) < 1:
            draw_confetti(canvas, cloth.grid(3, 1)[third], age)
