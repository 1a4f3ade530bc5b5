"""The corner indices: our own bold lettering, each glyph a few strokes of a round pen."""

from tools.art.pictures.suits import Suit, pip
from tools.art.pictures.svg import both_ends, line, place

PEN_WIDTH = 7.6
COLUMN_X = -96
GLYPH_Y = -136
SIGN_Y = -89
SIGN_SIZE = 32

# Centre lines, about 26 wide and 42 tall, around the origin.
GLYPHS = {
    "A": "M-15 21 L-1 -21 H1 L15 21 M-10 9 H10",
    "2": "M-12 -12 C-11 -18 -6 -21.5 0 -21.5 C7 -21.5 12 -17 12 -10 C12 0 -2 8 -12 21 H13",
    "3": "M-11 -21 H11 L-2 -4.5 C7 -5 13 0 13 8 C13 16 7 21.5 -1 21.5 C-6 21.5 -11 19 -13 15",
    "4": "M7 21 V-21 H5.5 L-15 9.5 H15",
    "5": "M11 -21 H-8.5 L-10.5 -2 C0 -9 13 -4 13 8 C13 16 7 21.5 -1 21.5 C-6 21.5 -10 19.5 -12.5 16",
    "6": (
        "M8 -20.5 C-6 -22 -13 -10 -13 6 C-13 16 -8 21.5 0 21.5 C8 21.5 13 16 13 8 "
        "C13 0 8 -5 0.5 -5 C-6 -5 -12 -1 -13 6"
    ),
    "7": "M-13 -21 H13 C5 -9 -2 5 -4 21",
    "8": (
        "M0 -2.5 C-15 -4 -15 -21.5 0 -21.5 C15 -21.5 15 -4 0 -2.5 "
        "C-17.5 -1 -17.5 21.5 0 21.5 C17.5 21.5 17.5 -1 0 -2.5"
    ),
    "9": (
        "M-8 20.5 C6 22 13 10 13 -6 C13 -16 8 -21.5 0 -21.5 C-8 -21.5 -13 -16 -13 -8 "
        "C-13 0 -8 5 -0.5 5 C6 5 12 1 13 -6"
    ),
    "10": (
        "M-17.5 -17 L-12 -21 V21 M10.5 -21.5 C18 -21.5 20 -12 20 0 C20 12 18 21.5 10.5 21.5 "
        "C3 21.5 1 12 1 0 C1 -12 3 -21.5 10.5 -21.5"
    ),
    "J": "M-2 -21 H10 V9 C10 17 6 21.5 -1 21.5 C-7 21.5 -11 18 -12 12",
    "Q": (
        "M0 -21.5 C10 -21.5 15 -13 15 -1 C15 12 10 20.5 0 20.5 C-10 20.5 -15 12 -15 -1 "
        "C-15 -13 -10 -21.5 0 -21.5 M2 8 L17 24"
    ),
    "K": "M-12 -21 V21 M12 -21 L-12 6 M-2.5 -3.5 L14 21",
}


def indices(rank: str, suit: Suit) -> str:
    """Draw the rank over the suit's sign, at the top left and upside down at the bottom right."""
    glyph = place(line(GLYPHS[rank], suit.ink, PEN_WIDTH), COLUMN_X, GLYPH_Y)
    return both_ends(glyph + pip(suit, COLUMN_X, SIGN_Y, SIGN_SIZE))
