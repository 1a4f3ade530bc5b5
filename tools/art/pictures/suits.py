"""The four suits and their signs."""

from enum import Enum

from tools.art.pictures.palette import BLACK_INK, RED_INK
from tools.art.pictures.svg import flat, place, symmetric


class Suit(Enum):
    """A suit, whose value is its letter in file names."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def ink(self) -> str:
        """The colour that the suit is printed in."""
        return RED_INK if self in (Suit.HEARTS, Suit.DIAMONDS) else BLACK_INK


SIGN_SIZE = 100
STEM = "C5 34 9 43 18 50 L0 50"
SIGNS = {
    Suit.SPADES: symmetric(f"M0 -52 C14 -28 45 -14 45 11 C45 24 36 32 26 32 C16 32 8 27 4 19 {STEM}"),
    Suit.HEARTS: symmetric("M0 -26 C4 -40 13 -47 25 -47 C38 -47 47 -36 47 -21 C47 5 16 22 0 50"),
    Suit.DIAMONDS: symmetric("M0 -54 Q18 -24 41 0 Q18 24 0 54"),
    Suit.CLUBS: symmetric(
        "M0 -51 C13 -51 22 -42 22 -30 C22 -21 17 -14 10 -7 C16 -11 21 -13 27 -13 "
        f"C39 -13 49 -4 49 9 C49 22 39 32 27 32 C16 32 8 26 4 17 {STEM}"
    ),
}


def pip(suit: Suit, x: float, y: float, size: float, colour: str | None = None) -> str:
    """Draw a suit's sign centred on (x, y), in the suit's ink unless a colour is given."""
    return place(flat(SIGNS[suit], colour or suit.ink), x, y, scale=size / SIGN_SIZE)
