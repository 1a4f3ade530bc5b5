"""The queens' heads: each has her own coronet and wears her hair her own way."""

from tools.art.pictures.courts.colours import AUBURN, BLOND, BROWN, CHESTNUT, FAIR, OLIVE, RAVEN, Livery, Tone
from tools.art.pictures.courts.faces import Head, curls, turned_face
from tools.art.pictures.palette import DEEP_STEEL, GOLD, PALE_GOLD, PAPER
from tools.art.pictures.suits import Suit, pip
from tools.art.pictures.svg import beads, both_sides, flat, line, place, shape, symmetric


def _spades(livery: Livery) -> Head:
    """Severe: black hair under a veil, and a crown of thin points."""
    veil = shape(symmetric("M0 -38 C34 -38 36 -10 40 10 C43 26 48 36 54 48 L0 48"), livery.trim)
    hem = both_sides(line("M29 -20 C36 0 35 24 48 46", PAPER, 1.4))
    hair = shape(symmetric("M0 -30 C30 -30 30 0 30 16 Q30 34 34 48 L0 48"), RAVEN.light)
    crown = _coronet("M0 -55 L5 -37 L13 -50 L15 -35 L27 -46 L22 -27", livery)
    return Head(veil + hem + hair, _face(FAIR, RAVEN) + crown, FAIR).turned()


def _hearts(livery: Livery) -> Head:
    """Gentle: long golden waves, and a heart on her crown."""
    hair = shape(
        symmetric("M0 -34 C30 -34 36 -14 35 -2 C34 10 45 14 43 28 C42 36 48 40 46 48 L0 48"), BLOND.light
    )
    waves = both_sides(
        line(
            "M30 -4 C28 10 39 16 37 28 Q36 36 40 42 M25 10 C26 18 32 22 30 32 M19 28 Q24 34 22 42",
            BLOND.shade,
        )
    )
    pearls = both_sides(shape(beads(2.8, (14.5, -47), (28, -43)), PAPER, width=1))
    crown = _coronet("M0 -44 Q8 -30 14 -45 Q17 -31 27 -41 L22 -27", livery) + pip(livery.suit, 0, -48, 15)
    return Head(hair + waves, _face(FAIR, BLOND) + crown + pearls, FAIR)


def _diamonds(livery: Livery) -> Head:
    """Stately: red curls pinned up, before a fan of lace."""
    pleat = shape("M0 0 L-8 -46 Q0 -58 8 -46Z", PAPER, width=1.1) + line("M0 -20 V-44", DEEP_STEEL, 1)
    lace = both_sides("".join(place(pleat, 0, 36, turn=turn) for turn in (42, 60, 78)))
    hair = both_sides(curls(AUBURN, 10, (26, 4), (29, -9), (23, -22)))
    crown = _coronet("M0 -55 L10 -42 L16 -46 L19 -37 L26 -39 L22 -27", livery) + pip(livery.suit, 0, -42, 14)
    return Head(lace + hair, _face(OLIVE, AUBURN) + crown, OLIVE).turned()


def _clubs(livery: Livery) -> Head:
    """Serene: long plaits, and a crown of leaves."""
    hair = shape(symmetric("M0 -34 C30 -34 35 -10 32 8 L28 48 L0 48"), CHESTNUT.light)
    twist = shape("M0 -7 Q12 -4 0 9 Q-12 -4 0 -7", CHESTNUT.light, width=1.2) + line(
        "M3 -2 L-1 4", CHESTNUT.shade, 1.2
    )
    tie = shape(beads(3.4, (31, 59)), GOLD, width=1.2)
    plaits = both_sides(
        "".join(place(twist, 28 + (y - 8) / 14, y, scale=1.15) for y in (51, 42, 33, 24, 15)) + tie
    )
    crown = _coronet("M0 -42 Q6 -34 9 -36 Q8 -46 17 -49 Q21 -42 17 -35 Q22 -42 29 -40 L22 -27", livery)
    return Head(hair, plaits + _face(BROWN, CHESTNUT) + pip(livery.suit, 0, -48, 16) + crown, BROWN)


def _face(skin: Tone, hair: Tone) -> str:
    """Draw the face under its parted hair, with earrings."""
    parting = shape(
        "M4 -22 C-2 -12 -16 -14 -22 8 C-34 -6 -30 -34 0 -34 C28 -34 33 -8 24 4 C23 -12 10 -14 4 -22",
        hair.light,
    )
    strands = line("M-4 -22 C-12 -17 -20 -18 -24 -4 M12 -22 Q23 -18 25.5 -7", hair.shade, 1.3)
    earrings = shape(beads(2.8, (-22, 13), (24.5, 13)), GOLD, width=1)
    return earrings + turned_face(skin) + parting + strands


def _coronet(points: str, livery: Livery) -> str:
    half = f"{points} L0 -28"
    band = shape(symmetric("M0 -33 Q14 -33 24 -29 L23 -22 Q14 -26 0 -26"), GOLD, width=1.3)
    jewels = flat(beads(1.9, (-16, -27.8), (-8, -29.1), (0, -29.5), (8, -29.1), (16, -27.8)), livery.ink)
    return (
        flat(symmetric(half), PALE_GOLD) + flat(half, GOLD) + line(symmetric(half), width=1.3) + band + jewels
    )


HEADS = {Suit.SPADES: _spades, Suit.HEARTS: _hearts, Suit.DIAMONDS: _diamonds, Suit.CLUBS: _clubs}
