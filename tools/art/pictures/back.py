"""The back of the cards: a golden rosette on a wine-red trellis, the same either way up."""

from tools.art.pictures.palette import GOLD, PALE_GOLD
from tools.art.pictures.stock import card, inset
from tools.art.pictures.svg import (
    around,
    both_ends,
    both_sides,
    circle,
    flat,
    line,
    place,
    shape,
    symmetric,
)

WINE = "#8e1f3a"
DEEP_WINE = "#5f1230"
PALE_WINE = "#b23a4e"

# The trellis has this many lozenges across and down, and exactly fills the inner frame.
COLUMNS, ROWS = 8, 8
LOZENGE_WIDTH, LOZENGE_HEIGHT = 25, 37.5
PETALS = 12


def draw_back() -> str:
    """Return the SVG file of the back."""
    ground = flat(inset(11, 8), DEEP_WINE) + line(inset(18, 4), GOLD, 2)
    frame = line(inset(25, 1), GOLD, 1)
    return card(ground, _trellis(), frame, both_ends(both_sides(_corner_fan())), _cartouche(), _rosette())


def _trellis() -> str:
    def lozenges(columns: int, rows: int, size: float) -> str:
        x, y = size * LOZENGE_WIDTH / 2, size * LOZENGE_HEIGHT / 2
        return "".join(
            f"M{(column - (columns - 1) / 2) * LOZENGE_WIDTH:g} {(row - (rows - 1) / 2) * LOZENGE_HEIGHT:g}"
            f"m0 {-y:g}l{x:g} {y:g} {-x:g} {y:g} {-x:g} {-y:g}z"
            for row in range(rows)
            for column in range(columns)
        )

    return (
        flat(lozenges(COLUMNS, ROWS, 1), WINE)
        + flat(lozenges(COLUMNS, ROWS, 0.5), PALE_WINE)
        + flat(lozenges(COLUMNS - 1, ROWS - 1, 0.26), GOLD)
    )


def _corner_fan() -> str:
    quadrant = shape("M0 0 H37.5 A37.5 37.5 0 0 1 0 37.5Z", DEEP_WINE, GOLD, 1.5)
    petal = flat(symmetric("M0 32 Q7 23 0 6"), GOLD)
    return place(quadrant + "".join(place(petal, turn=-turn) for turn in (17, 45, 73)), -100, -150)


def _cartouche() -> str:
    ogee = symmetric("M0 -128 C12 -84 82 -68 82 0 C82 68 12 84 0 128")
    bud = flat(symmetric("M0 -101 Q11 -82 0 -66"), GOLD)
    sprig = flat("M3 -66 Q9 -82 24 -73 Q13 -73 3 -66", GOLD)
    return (
        shape(ogee, DEEP_WINE, GOLD, 2.4)
        + place(line(ogee, GOLD, 1), scale=0.91)
        + both_ends(bud + both_sides(sprig))
    )


def _rosette() -> str:
    petal = flat(symmetric("M0 -56 Q17 -38 0 -14"), GOLD) + flat("M0 -56 Q17 -38 0 -14Z", PALE_GOLD)
    bead = place(flat(circle(0, -52, 2.6), PALE_GOLD), turn=180 / PETALS)
    star = around(flat(symmetric("M0 -17 L5 -6 L0 0"), PALE_GOLD), 4)
    return (
        shape(circle(0, 0, 62), WINE, GOLD, 1.5)
        + around(petal + bead, PETALS)
        + shape(circle(0, 0, 22), DEEP_WINE, GOLD, 2)
        + place(star, scale=0.7, turn=45)
        + star
    )
