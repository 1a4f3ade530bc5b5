"""Clothes, from the neck (y = -64) to the waist (y = 0), as wide as the frame."""

from tools.art.pictures.courts.colours import Livery, Tone
from tools.art.pictures.palette import DEEP_GOLD, GOLD, OUTLINE, PALE_GOLD, PAPER
from tools.art.pictures.suits import pip
from tools.art.pictures.svg import (
    around,
    beads,
    both_ends,
    both_sides,
    circle,
    cord,
    flat,
    line,
    shape,
    symmetric,
)

ERMINE_TAILS = ((46, -57), (33, -49), (42, -39), (30, -30), (37, -20))
SASH_STUDS = range(24, 108, 13)


def mantle(livery: Livery, skin: Tone) -> str:
    """Draw a king's mantle: broad, strewn with his sign, and faced with ermine."""
    cloth = shape(symmetric("M0 -70 L26 -67 C68 -56 104 -48 110 -16 L110 0 L0 0"), livery.ink)
    hem = line("M56 -52 C80 -46 99 -37 104 -16 V0", GOLD, 1.5)
    signs = "".join(pip(livery.suit, x, y, 12, GOLD) for x, y in ((68, -36), (87, -22), (60, -18)))
    tunic = shape("M-28 -66 H28 V0 H-28Z", livery.trim) + line(
        "M-24 -30 L0 -8 L24 -30 M-24 -42 L0 -20 L24 -42", GOLD, 3
    )
    ermine = shape("M22 -68 Q42 -67 57 -57 C56 -40 46 -22 44 0 H20 C20 -20 26 -44 22 -69Z", PAPER)
    tails = flat("".join(f"M{x} {y}q1 5 3 8l-3 2 -3 -2q2 -3 3 -8" for x, y in ERMINE_TAILS), OUTLINE)
    return cloth + tunic + both_sides(hem + signs + ermine + tails)


def gown(livery: Livery, skin: Tone) -> str:
    """Draw a queen's gown: puffed sleeves, a low neck, and pearls."""
    sleeve = shape("M36 -48 C62 -54 92 -36 98 0 H30Z", livery.ink)
    seams = shape(
        "M47 -46 Q64 -28 61 0 H51 Q54 -26 47 -46 M56 -45 Q84 -30 85 0 H75 Q74 -26 56 -45",
        livery.trim,
        GOLD,
        1.2,
    )
    stitches = flat(beads(1.7, (61, -32), (65, -23), (67.5, -13)), PALE_GOLD)
    neck = shape(symmetric("M0 -72 L10 -72 C9 -54 14 -53 38 -48 L34 -20 L0 -20"), skin.light)
    shadow = flat("M-9 -70 H9 V-58 Q0 -52 -10 -57Z", skin.shade)
    bodice = shape(symmetric("M0 -29 Q28 -29 37 -48 L42 -46 L38 0 L0 0"), livery.ink, GOLD, 1.2)
    stomacher = shape(symmetric("M0 -29 Q14 -29 24 -34 L16 0 L0 0"), livery.trim, GOLD)
    neckline = cord("M-39 -48 Q-30 -28 0 -28 Q30 -28 39 -48", GOLD, 4)
    pearls = both_sides(shape(beads(2.5, (14, -53), (10.5, -49), (5.5, -46.3)), PAPER, width=0.8))
    return (
        both_sides(sleeve + seams + stitches)
        + neck
        + shadow
        + bodice
        + stomacher
        + neckline
        + pearls
        + pip(livery.suit, 0, -41, 12)
    )


def doublet(livery: Livery, skin: Tone) -> str:
    """Draw a jack's doublet: slashed sleeves and a braided front."""
    sleeve = shape("M50 -48 C80 -50 102 -34 104 0 H46Z", livery.trim)
    slashes = flat("M64 -44 Q78 -28 72 -4 Q64 -26 64 -44 M77 -39 Q96 -24 92 -4 Q84 -22 77 -39", livery.ink)
    body = shape(symmetric("M0 -62 L16 -62 L60 -48 Q50 -26 54 0 L0 0"), livery.ink)
    wing = cord("M60 -48 Q50 -28 54 -2", GOLD, 5)
    frogs = line("M0 -33 H22 M0 -25 H20 M0 -17 H18", GOLD, 2.2) + flat(
        beads(2.6, (22, -33), (20, -25), (18, -17)), GOLD
    )
    return (
        both_sides(sleeve + slashes) + body + both_sides(wing + frogs + pip(livery.suit, 38, -28, 13, GOLD))
    )


def sash(livery: Livery) -> str:
    """Draw the band across the waist."""
    studs = "".join(f"M{x - 4.5} 0l4.5 -4 4.5 4 -4.5 4z" for x in SASH_STUDS)
    return shape("M-110 -7 H110 V7 H-110Z", GOLD) + both_ends(flat(studs, livery.ink))


def clasp(livery: Livery) -> str:
    """Draw the jewel at the very centre of the card."""
    petals = around(flat(symmetric("M0 -10 Q4.5 -6.5 0 -2"), PALE_GOLD), 8)
    return shape(circle(0, 0, 15), GOLD) + shape(circle(0, 0, 11.5), livery.ink, DEEP_GOLD, 1) + petals
