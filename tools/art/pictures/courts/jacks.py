"""The jacks' heads: young men in profile, each in his own hat."""

from tools.art.pictures.courts.colours import AUBURN, BLOND, BROWN, CHESTNUT, FAIR, OLIVE, RAVEN, Livery, Tone
from tools.art.pictures.courts.faces import Head, curls, profile
from tools.art.pictures.palette import DEEP_STEEL, GOLD, PAPER, STEEL
from tools.art.pictures.suits import Suit, pip
from tools.art.pictures.svg import beads, both_sides, circle, cord, flat, line, place, shape, symmetric


def _spades(livery: Livery) -> Head:
    """A guard in a plumed helmet."""
    plume = shape(
        "M8 -40 C10 -60 -26 -60 -40 -42 C-48 -30 -44 -18 -50 -8 C-34 -10 -30 -22 -24 -30Z", livery.trim
    )
    barbs = line("M0 -48 C-20 -54 -36 -40 -40 -20", PAPER, 1.2)
    dome = "M-28 -12 C-32 -52 24 -54 25 -18Z"
    helmet = (
        flat(dome, STEEL)
        + flat("M-28 -12 C-30 -30 -20 -41 -6 -43 Q-20 -32 -16 -14Z", DEEP_STEEL)
        + line(dome)
    )
    brim = shape("M-38 -2 Q-30 -16 -20 -19 Q4 -24 35 -18 Q28 -12 18 -13 Q-12 -14 -38 -2", GOLD)
    rivets = flat(beads(1.4, (-20, -13.5), (-10, -16), (0, -17.3), (10, -17.5), (20, -17)), livery.ink)
    hat = plume + barbs + helmet + brim + rivets + pip(livery.suit, 4, -31, 14)
    return Head("", _collared(OLIVE) + _bob(RAVEN) + hat, OLIVE)


def _hearts(livery: Livery) -> Head:
    """A courtier in a soft beret, with a drooping ostrich feather."""
    beret = shape("M-26 -14 C-48 -22 -30 -44 2 -46 C34 -48 46 -28 22 -20Z", livery.ink)
    band = shape("M-27 -19 Q-2 -28 24 -24 L24 -16 Q-2 -20 -26 -11Z", GOLD)
    feather = shape(
        "M8 -27 C8 -56 -32 -62 -44 -38 Q-50 -26 -44 -14 Q-42 -22 -37 -22 L-37 -29 Q-31 -26 -27 -29 L-26 -35 "
        "Q-20 -30 -15 -32 L-13 -37 Q-6 -28 8 -27",
        PAPER,
    ) + line("M6 -29 C-4 -52 -36 -52 -43 -26", DEEP_STEEL, 1.3)
    hair = _bob(BLOND) + curls(BLOND, 7.5, (-27, 22), (-14, 24))
    return Head("", _collared(FAIR) + hair + beret + band + feather + _brooch(livery, 8, -26), FAIR).turned()


def _diamonds(livery: Livery) -> Head:
    """A herald in a chaperon: a padded roll, with its cloth falling behind."""
    cloth = shape(
        "M20 -30 C20 -54 -14 -58 -30 -44 C-44 -32 -44 -8 -49 8 Q-43 13 -39 7 Q-34 13 -29 6 L-22 -24Z",
        livery.ink,
    )
    folds = line("M4 -47 C-26 -52 -36 -28 -39 2 M8 -40 C-12 -46 -24 -38 -28 -28", GOLD, 1.3)
    hair = _bob(CHESTNUT) + curls(
        CHESTNUT, 7.5, (-25, -2), (-27, 10), (-25, 22), (-13, 22), (-14, 10), (-12, -3)
    )
    roll = cord("M-24 -18 Q-2 -29 21 -24", livery.trim, 14)
    binding = line("M-23 -24 L-15 -16 M-12 -28 L-4 -19.5 M-1 -31 L7 -20", PAPER, 2.2)
    return Head(
        "", cloth + folds + _collared(BROWN) + hair + roll + binding + _brooch(livery, 18, -25), BROWN
    )


def _clubs(livery: Livery) -> Head:
    """A forester in a peaked hat with a pheasant's feather."""
    hat = shape("M-28 -16 C-26 -34 -16 -48 -6 -50 C6 -44 20 -30 30 -18Z", livery.ink)
    quill = shape(symmetric("M0 -46 C9 -34 8 -14 0 0"), GOLD) + line(
        "M0 0 V-38 M-4 -22 L0 -17 L4 -22 M-4 -30 L0 -25 L4 -30", width=1
    )
    brim = shape("M-31 -8 L-36 -32 Q0 -32 41 -14 Q4 -18 -31 -8", livery.trim)
    front = (
        _collared(FAIR)
        + _bob(AUBURN)
        + hat
        + place(quill, -8, -24, turn=-48)
        + brim
        + _brooch(livery, -14, -21)
    )
    return Head("", front, FAIR).turned()


def _collared(skin: Tone) -> str:
    """Draw the face on a pleated ruff."""
    pleat = shape("M-3 0 H3 L4.6 10 Q0 15 -4.6 10Z", PAPER, width=1.1)
    ruff = "".join(place(pleat, x, 37 - x * x / 70, turn=-2.6 * x) for x in (17, 11.5, 6))
    return profile(skin) + both_sides(ruff) + place(pleat, 0, 37)


def _bob(hair: Tone) -> str:
    locks = shape(
        "M-25 -22 H10 C6 -12 -1 -10 -2 -2 C-3 8 0 16 -5 24 C-12 31 -28 31 -34 23 C-28 12 -33 -6 -25 -22",
        hair.light,
    )
    return locks + line(
        "M-8 -10 C-12 2 -6 14 -11 24 M-16 -10 C-20 2 -14 14 -19 25 M-23 -8 C-26 2 -22 14 -27 23",
        hair.shade,
        1.3,
    )


def _brooch(livery: Livery, x: float, y: float) -> str:
    return shape(circle(x, y, 6.5), GOLD, width=1.2) + pip(livery.suit, x, y, 8)


HEADS = {Suit.SPADES: _spades, Suit.HEARTS: _hearts, Suit.DIAMONDS: _diamonds, Suit.CLUBS: _clubs}
