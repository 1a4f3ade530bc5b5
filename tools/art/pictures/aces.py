"""The aces: one large sign in a golden sunburst, and engraving on the ace of spades."""

from tools.art.pictures.palette import DEEP_GOLD, GOLD, PAPER
from tools.art.pictures.suits import SIGNS, Suit, pip
from tools.art.pictures.svg import around, both_ends, both_sides, circle, flat, line, place, shape, symmetric

SIGN_SIZE = 104
RING_RADIUS = 73
RAYS = 24
SPADE_SCALE = 1.8  # The size that the engraving is drawn to fit.
EMBLEM_SCALE = 0.88

SPARK = symmetric("M0 -10 Q1.5 -1.5 8 0 Q1.5 1.5 0 10")
LEAF = symmetric("M0 -16 Q7 -7 0 0")


def ace(suit: Suit) -> str:
    """Draw the middle of an ace."""
    return _engraved_spade() if suit is Suit.SPADES else _sunburst() + pip(suit, 0, 0, SIGN_SIZE)


def _sunburst() -> str:
    ring = line(circle(0, 0, RING_RADIUS), DEEP_GOLD, 1.4)
    long_ray = flat(symmetric("M0 -92 L2.4 -81 L0 -77"), GOLD)
    bead = place(flat(circle(0, -81, 1.5), DEEP_GOLD), turn=180 / RAYS)
    return ring + around(long_ray + bead, RAYS) + both_ends(place(flat(SPARK, GOLD), 0, -110))


def _engraved_spade() -> str:
    spade = shape(SIGNS[Suit.SPADES], PAPER, PAPER, 9) + shape(SIGNS[Suit.SPADES], Suit.SPADES.ink, GOLD, 1.2)
    rays = around(flat(symmetric("M0 -110 L2.4 -96 L0 -30"), GOLD), RAYS)
    short_rays = place(around(line("M0 -101 V-40", DEEP_GOLD, 0.9), RAYS), turn=180 / RAYS)
    sparks = both_ends(place(flat(SPARK, GOLD), 0, -128))
    emblem = place(spade, scale=SPADE_SCALE) + _engraving()
    return rays + short_rays + sparks + place(emblem, 0, -4, scale=EMBLEM_SCALE)


def _engraving() -> str:
    border = "M0 -78 C24 -44 72 -20 72 20 C72 38 60 49 47 49 C28 49 14 38 8 18"
    scrolls = (
        "M0 26 C4 0 22 -10 40 -4 C60 4 62 32 46 36 C33 39 26 24 35 17 C41 13 48 18 45 24 "
        "M0 6 C0 -16 6 -28 16 -29 C27 -29 28 -15 19 -15"
    )
    leaves = [(29, -6, 38), (42, -2, 68), (20, 1, 140), (3, -28, 28)]
    half = (
        line(border, GOLD, 1.3)
        + line(scrolls, GOLD, 2.4)
        + "".join(place(flat(LEAF, GOLD), x, y, turn=turn) for x, y, turn in leaves)
        + flat(circle(43, 25, 3.4) + circle(19, -16, 2.8), GOLD)
    )
    stalk = line("M0 -34 V66", GOLD, 2.4) + place(flat(LEAF, GOLD), 0, -34, scale=1.7)
    return both_sides(half) + stalk + place(flat(SPARK, GOLD), 0, 74)
