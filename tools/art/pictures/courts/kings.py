"""The kings' heads: each has his own crown and beard."""

from tools.art.pictures.courts.colours import (
    AUBURN,
    BROWN,
    CHESTNUT,
    FAIR,
    OLIVE,
    RAVEN,
    SILVER,
    Livery,
    Tone,
)
from tools.art.pictures.courts.faces import Head, curls, full_face
from tools.art.pictures.palette import DEEP_GOLD, GOLD, PALE_GOLD, PALE_LIPS, PAPER
from tools.art.pictures.suits import Suit, pip
from tools.art.pictures.svg import beads, both_sides, flat, line, shape, symmetric

# Every beard starts under the nose and climbs to the ear; only its hang differs.
BEARD_TOP = "M0 16 C8 14 19 20 22 2 L26 2"
DROOPING = "M0 15 C7 12 16 16 19 30 C13 22 6 22 0 20"
TWIRLED = "M0 15 C7 11 13 21 23 13 C21 25 8 23 0 20"


def _spades(livery: Livery) -> Head:
    """Old and grave: a spiked crown and a long silver beard."""
    hair = shape("M20 -20 H29 C36 -4 32 12 39 32 L20 36Z", SILVER.light) + line(
        "M28 -8 C31 4 28 16 33 30", SILVER.shade
    )
    beard = _beard(SILVER, "C28 30 16 52 0 68", "M20 30 Q16 44 8 54 M12 32 Q10 44 4 52 M0 34 V60", DROOPING)
    crown = _crown("M0 -54 L9 -35 L19 -49 L23 -33 L36 -46 L27 -22 L0 -22") + pip(livery.suit, 0, -35, 12)
    return Head("", both_sides(hair) + full_face(FAIR, SILVER) + beard + crown + _band(livery), FAIR)


def _hearts(livery: Livery) -> Head:
    """Genial: an arched crown over a velvet cap, and a forked beard."""
    hair = shape("M20 -20 H28 C35 -8 34 4 33 18 H20Z", AUBURN.light) + curls(AUBURN, 8, (32, 10), (31, 23))
    beard = _beard(
        AUBURN, "C29 24 22 46 12 58 Q4 54 0 46", "M21 28 Q18 42 12 51 M12 30 Q12 40 8 46 M0 33 V45", TWIRLED
    )
    cap = shape(symmetric("M0 -45 C14 -55 42 -50 27 -24 L0 -24"), livery.ink)
    pearls = both_sides(shape(beads(2.7, (10, -49.5), (18, -50), (25.5, -47.5), (31, -42)), PAPER, width=1))
    crown = _crown("M0 -55 L6 -48 L4 -42 C5 -28 16 -28 18 -40 C20 -30 28 -30 34 -37 L27 -22 L0 -22")
    return Head(
        "", both_sides(hair) + full_face(FAIR, AUBURN) + beard + cap + pearls + crown + _band(livery), FAIR
    )


def _diamonds(livery: Livery) -> Head:
    """Rich: a tall jewelled crown and a square-cut beard."""
    hair = shape("M20 -20 H28 C34 -8 38 10 37 26 Q30 32 20 28Z", RAVEN.light) + line(
        "M28 -6 Q33 10 32 24", RAVEN.shade
    )
    waves = " ".join(f"M{x} 33 q3 3 0 6 t0 6 q2 2 0 4" for x in (3, 9, 15))
    beard = _beard(RAVEN, "C28 20 23 36 20 52 Q10 55 0 55", waves, TWIRLED)
    crown = _crown("M0 -55 L11 -45 L14 -36 L21 -49 L34 -48 L27 -22 L0 -22")
    jewels = pip(livery.suit, 0, -38, 18) + both_sides(pip(livery.suit, 24, -37, 12))
    return Head(
        "", both_sides(hair) + full_face(BROWN, RAVEN) + beard + crown + jewels + _band(livery), BROWN
    )


def _clubs(livery: Livery) -> Head:
    """Burly: a crown of trefoils, and curls all over."""
    hair = curls(CHESTNUT, 8, (28, -12), (31, 0), (31, 12), (29, 24))
    ringlets = both_sides(curls(CHESTNUT, 7.5, (19, 33), (11, 41))) + curls(CHESTNUT, 8, (0, 45))
    beard = ringlets + _beard(CHESTNUT, "C28 24 16 39 0 39", "M0 31 V35 M7 30 L8 34", DROOPING)
    trefoils = both_sides(shape(beads(4, (27, -41), (35, -40), (32, -46)), GOLD)) + shape(
        beads(4.4, (-4.6, -44), (4.6, -44), (0, -51)), GOLD
    )
    crown = _crown("M0 -48 C2 -32 12 -26 16 -41 C18 -28 26 -30 31 -43 L27 -22 L0 -22")
    pearls = both_sides(shape(beads(2.8, (16, -43)), PAPER, width=1))
    return Head(
        "",
        both_sides(hair) + full_face(OLIVE, CHESTNUT) + beard + trefoils + crown + pearls + _band(livery),
        OLIVE,
    )


def _beard(hair: Tone, hang: str, strands: str, moustache: str) -> str:
    return (
        shape(symmetric(f"{BEARD_TOP} {hang}"), hair.light)
        + both_sides(line(strands, hair.shade))
        + shape(symmetric("M0 18 L8 21 Q6 25.5 0 25.5"), PALE_LIPS, width=1)
        + line("M-6 22 H6", width=1)
        + shape(symmetric(moustache), hair.light, width=1.2)
    )


def _crown(half: str) -> str:
    return flat(symmetric(half), PALE_GOLD) + flat(half, GOLD) + line(symmetric(half))


def _band(livery: Livery) -> str:
    return (
        shape(symmetric("M0 -27 Q16 -27 29 -24 L28 -14 Q16 -17 0 -17"), GOLD)
        + line("M-27 -16 Q0 -21 27 -16", DEEP_GOLD)
        + flat(beads(2.8, (-20, -21), (0, -22.5), (20, -21)), livery.ink)
        + flat(beads(1.8, (-10, -22.2), (10, -22.2)), PAPER)
    )


HEADS = {Suit.SPADES: _spades, Suit.HEARTS: _hearts, Suit.DIAMONDS: _diamonds, Suit.CLUBS: _clubs}
