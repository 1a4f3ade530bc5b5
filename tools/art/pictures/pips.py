"""The pips of the cards from two to ten, in their customary places."""

from tools.art.pictures.suits import Suit, pip
from tools.art.pictures.svg import place

SIDE = 41
END = 107
# The crowded cards need smaller pips; the others can afford to be bold.
SIZES = {"2": 68, "3": 68, "9": 47, "10": 46}
USUAL_SIZE = 52


def _pairs(*heights: float) -> list[tuple[float, float]]:
    return [(x, y) for y in heights for x in (-SIDE, SIDE)]


def _middle(*heights: float) -> list[tuple[float, float]]:
    return [(0, y) for y in heights]


LAYOUTS = {
    "2": _middle(-0.9 * END, 0.9 * END),
    "3": _middle(-0.9 * END, 0, 0.9 * END),
    "4": _pairs(-END, END),
    "5": _pairs(-END, END) + _middle(0),
    "6": _pairs(-END, 0, END),
    "7": _pairs(-END, 0, END) + _middle(-END / 2),
    "8": _pairs(-END, 0, END) + _middle(-END / 2, END / 2),
    "9": _pairs(-END, -END / 3, END / 3, END) + _middle(0),
    "10": _pairs(-END, -END / 3, END / 3, END) + _middle(-END * 2 / 3, END * 2 / 3),
}


def pips(rank: str, suit: Suit) -> str:
    """Draw a number card's pips, those of the lower half upside down."""
    sign = pip(suit, 0, 0, SIZES.get(rank, USUAL_SIZE))
    return "".join(place(sign, x, y, turn=180 if y > 0 else 0) for x, y in LAYOUTS[rank])
