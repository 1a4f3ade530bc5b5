"""What the figures hold. Each thing's origin is in the fist, and it may reach y = -120."""

from collections.abc import Callable

from tools.art.pictures.courts.colours import Livery, Tone
from tools.art.pictures.palette import (
    DEEP_GOLD,
    DEEP_STEEL,
    GOLD,
    LEAF,
    OUTLINE,
    PALE_GOLD,
    PAPER,
    RUBY,
    STEEL,
    WOOD,
)
from tools.art.pictures.suits import SIGNS, pip
from tools.art.pictures.svg import (
    around,
    beads,
    both_sides,
    circle,
    cord,
    flat,
    flipped,
    line,
    place,
    shape,
    symmetric,
)

FIST_X, FIST_Y = 81, -32


def held(rank: str, livery: Livery, skin: Tone) -> str:
    """Draw a figure's hand and what is in it."""
    cuff = (
        shape("M-8 6 L10 8 L15 35 L-17 32Z", livery.trim)
        + cord("M-12 18 L12 20", GOLD, 3)
        + shape("M-11 8 L12 10 L14 17 L-13 15Z", PAPER)
    )
    fist = shape("M-9 -5 Q-9 -11 -3 -11 H5 Q11 -10 11 -3 Q12 6 7 11 H-4 Q-10 10 -9 -5", skin.light, width=1.3)
    fingers = line("M-9 -4 H1 M-9 1 H1 M-8 6 H0", width=1)
    thumb = shape("M10 -3 Q8 -14 -2 -13 Q-6 -10 -2 -8 Q3 -8 4 -3", skin.light, width=1.2)
    return place(ATTRIBUTES[rank + livery.suit.value](livery) + cuff + fist + fingers + thumb, FIST_X, FIST_Y)


def _blade(half: str) -> str:
    return flat(symmetric(half), STEEL) + flat(half, DEEP_STEEL) + line(symmetric(half))


def _staff(top: int, colour: str) -> str:
    return cord(f"M0 10 V{top}", colour, 4)


def _knops(*heights: int) -> str:
    return "".join(cord(f"M-4 {y} H4", PALE_GOLD, 3) for y in heights)


def _stem(top: int) -> str:
    leaf = shape("M0 0 Q2 -18 18 -22 Q18 -4 0 0", LEAF, width=1.2) + line("M0 0 L12 -15", width=0.8)
    return cord(f"M0 10 V{top}", LEAF, 2) + place(leaf, 0, -26) + place(flipped(leaf), 0, -40)


def _sword(livery: Livery) -> str:
    guard = cord("M-17 -25 Q-12 -18 0 -19 Q12 -18 17 -25", GOLD, 4.5) + shape(
        beads(4, (-17, -26), (17, -26)), GOLD
    )
    jewel = shape(circle(0, -20, 5), livery.trim)
    return _staff(-20, GOLD) + _blade("M0 -122 L8 -106 L7 -20 L0 -20") + guard + jewel


def _heart_sceptre(livery: Livery) -> str:
    setting = place(shape(SIGNS[livery.suit], GOLD, OUTLINE, 3.5), 0, -97, scale=0.44)
    return _staff(-80, GOLD) + _knops(-72, -65, -36) + setting + pip(livery.suit, 0, -98, 30)


def _axe(livery: Livery) -> str:
    head = "M-4 -96 Q-14 -96 -19 -108 C-27 -96 -27 -80 -19 -68 Q-14 -80 -4 -80Z"
    bit = shape(head, STEEL) + line("M-19.5 -100 Q-23.5 -88 -19.5 -76", DEEP_STEEL, 2)
    socket = shape("M-7 -99 H7 V-77 H-7Z", GOLD) + pip(livery.suit, 0, -88, 14)
    return (
        _staff(-104, WOOD) + _blade("M0 -122 L5 -109 L0 -100") + both_sides(bit) + socket + _knops(-62, -36)
    )


def _orb_staff(livery: Livery) -> str:
    orb = shape(circle(0, -80, 15), livery.trim) + cord("M-14 -81 Q0 -75 14 -81 M0 -78 V-94", GOLD, 3)
    trefoil = place(shape(SIGNS[livery.suit], GOLD, OUTLINE, 5), 0, -108, scale=0.28)
    return _staff(-70, GOLD) + _knops(-61, -54, -34) + orb + trefoil


def _lily(livery: Livery) -> str:
    petal = shape("M0 0 C2 -14 6 -26 15 -26 Q23 -24 21 -14 Q14 -20 11 -10 Q8 0 0 0", PAPER)
    heart = shape(symmetric("M0 -40 C13 -26 9 -10 0 0"), PAPER) + line("M0 -4 V-26", GOLD, 2)
    return _stem(-72) + place(both_sides(petal) + heart + _knops(0), 0, -72)


def _rose(livery: Livery) -> str:
    petal = "M0 0 L-10 -12 C-12 -22 -3 -23 0 -20 C3 -23 12 -22 10 -12Z"
    sepals = place(around(shape("M-5 -14 L0 -24 L5 -14Z", LEAF, width=1), 5), turn=36)
    inner = place(around(shape(petal, PAPER), 5), scale=0.6, turn=36)
    bloom = (
        sepals + around(shape(petal, RUBY, width=1.2), 5) + inner + shape(circle(0, 0, 4.5), GOLD, width=1)
    )
    return _stem(-72) + place(bloom, 0, -88)


def _mirror(livery: Livery) -> str:
    frame = shape(symmetric("M0 -112 C8 -102 20 -98 20 -80 C20 -62 6 -58 0 -46"), GOLD)
    glass = shape(symmetric("M0 -101 C8 -98 14 -92 14 -80 C14 -68 8 -62 0 -59"), STEEL, DEEP_GOLD)
    gleam = line("M-7 -78 L4 -91 M-4 -71 L7 -84", PAPER, 2.5)
    return _staff(-50, GOLD) + frame + glass + gleam + _knops(-44, -24) + pip(livery.suit, 0, -114, 13)


def _sunflower(livery: Livery) -> str:
    petals = around(shape(symmetric("M0 -23 Q8 -14 0 -4"), GOLD, width=1.1), 10)
    return _stem(-72) + place(
        petals + shape(circle(0, 0, 9), PAPER, width=1.2) + pip(livery.suit, 0, 0, 12), 0, -88
    )


def _halberd(livery: Livery) -> str:
    axe = shape("M0 -90 Q12 -90 17 -100 C25 -88 25 -74 17 -62 Q12 -74 0 -74Z", STEEL)
    hook = shape("M0 -88 Q-12 -88 -18 -74 Q-10 -79 0 -76Z", DEEP_STEEL)
    tassel = shape(symmetric("M0 -62 Q7 -58 8 -42 L0 -42"), livery.trim)
    return axe + hook + _staff(-92, WOOD) + _blade("M0 -123 L7 -102 L0 -90") + tassel + _knops(-62, -92)


def _lute(livery: Livery) -> str:
    body = shape(symmetric("M0 -72 C8 -66 21 -52 21 -36 C21 -22 10 -16 0 -16"), GOLD)
    neck = shape("M-3.5 -102 H3.5 V-58 H-3.5Z", WOOD, width=1.2) + shape(
        "M-5 -119 H5 L4 -102 H-4Z", WOOD, width=1.2
    )
    pegs = both_sides(shape(beads(2.2, (8, -115), (7.5, -107)), PAPER, width=1))
    strings = line("M-1.3 -102 V-27 M1.3 -102 V-27", PAPER, 0.6) + line("M-7 -26 H7", OUTLINE, 2.6)
    return place(body + neck + pegs + pip(livery.suit, 0, -43, 17) + strings, 0, 4)


def _banner(livery: Livery) -> str:
    flag = shape("M-18 -98 H18 V-48 L0 -60 L-18 -48Z", livery.ink) + line(
        "M-14 -94 V-55.5 L0 -65 L14 -55.5 V-94", GOLD, 1.2
    )
    crossbar = cord("M-20 -98 H20", GOLD, 3)
    return (
        _staff(-104, WOOD)
        + _blade("M0 -123 L5 -110 L0 -101")
        + flag
        + crossbar
        + pip(livery.suit, 0, -80, 22, GOLD)
    )


def _arrows(livery: Livery) -> str:
    arrow = (
        both_sides(shape("M0 -52 L6 -45 V-28 L0 -35Z", livery.trim, width=1))
        + cord("M0 8 V-96", PALE_GOLD, 1.6)
        + _blade("M0 -116 L7 -94 L0 -98")
    )
    return both_sides(place(arrow, scale=0.88, turn=11)) + place(arrow, 0, -4)


ATTRIBUTES: dict[str, Callable[[Livery], str]] = {
    "KS": _sword,
    "KH": _heart_sceptre,
    "KD": _axe,
    "KC": _orb_staff,
    "QS": _lily,
    "QH": _rose,
    "QD": _mirror,
    "QC": _sunflower,
    "JS": _halberd,
    "JH": _lute,
    "JD": _banner,
    "JC": _arrows,
}
