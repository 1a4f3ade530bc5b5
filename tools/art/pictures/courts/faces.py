"""Faces, from the front (kings), turned (queens) and in profile (jacks).

A head's origin is at eye level. Its chin is at y = 35, and its hat may reach y = -54.
"""

from dataclasses import dataclass

from tools.art.pictures.courts.colours import Tone
from tools.art.pictures.palette import BLUSH, LIPS, OUTLINE, PALE_LIPS, PAPER
from tools.art.pictures.svg import (
    both_sides,
    circle,
    flat,
    flipped,
    line,
    place,
    shape,
    symmetric,
    wash,
)

FINE = 1.1
BLUSH_OPACITY = 0.3


@dataclass(frozen=True)
class Head:
    """A head in two layers, between which the robe is drawn."""

    behind: str
    front: str
    skin: Tone

    def turned(self) -> "Head":
        """Return the same head looking the other way."""
        return Head(self.behind and flipped(self.behind), flipped(self.front), self.skin)


def full_face(skin: Tone, brows: Tone) -> str:
    """Draw a stern face that looks straight out. Its mouth comes with the beard."""
    outline = symmetric("M0 -28 L24 -28 L24 6 C24 22 12 35 0 35")
    shadow = flat(
        "M-24 -28 H24 V20 H19 Q22 4 20 -13 Q0 -16 -24 -11Z M0 -4 H3.5 L4 7 L6 12 L0 15Z", skin.shade
    )
    brow = shape("M4.5 -8 Q11 -12.5 17 -10.5 L21 -6.5 Q13 -8.5 5 -5.5Z", brows.light, width=FINE)
    cheek = wash(circle(15, 10, 5), BLUSH, BLUSH_OPACITY)
    nose = line("M3.5 -3 L4 7 Q8 12 3.5 13 Q0 15.5 -3.5 13 Q-7 12 -5 9", width=FINE)
    return (
        flat(outline, skin.light)
        + shadow
        + line(outline)
        + both_sides(cheek + place(_eye(), 12, 0) + brow)
        + nose
    )


def turned_face(skin: Tone) -> str:
    """Draw a calm face, turned a little to the right."""
    outline = "M-22 -28 H22 C24 -18 24 -8 23 -2 C25 12 17 32 4 33 C-8 33 -22 20 -22 2Z"
    shadow = flat("M-22 -28 H-16 C-20 0 -14 24 4 33 C-8 33 -22 20 -22 2Z", skin.shade)
    cheeks = wash(circle(-9, 12, 5.5) + circle(17.5, 11.5, 3.8), BLUSH, BLUSH_OPACITY)
    eye = _eye() + line("M5 -1.5 L8.5 -3", width=1.4)
    eyes = place(flipped(eye), -7, 0) + place(eye, 14.5, 0, scale=0.88)
    brows_and_nose = line(
        "M-15 -7 Q-8 -12 -1 -8 M21 -8 Q14 -11.5 9 -7.5 M7 -1 Q7 6 9.5 11.5 Q7 14.5 3.5 13.2", width=FINE
    )
    lips = flat(symmetric("M0 -1.6 Q2.5 -4 7 -0.5 Q4 4.6 0 4.4"), LIPS) + line(
        "M-7 -0.6 Q0 1.8 7 -0.6", width=0.7
    )
    return (
        flat(outline, skin.light)
        + shadow
        + line(outline)
        + cheeks
        + eyes
        + brows_and_nose
        + place(lips, 5, 21)
    )


def profile(skin: Tone) -> str:
    """Draw a young face that looks to the right, and its neck."""
    outline = (
        "M-18 -28 H20 C22 -18 24 -10 22.5 -3 L29.5 10 Q29 13.5 23.5 14 L25 18.5 L23 21 L24 23.5 L22 26 "
        "C23.5 32 20 35 14 34.5 L9 34 L9 40 H-13 L-13 14Z"
    )
    shadow = flat("M9 34 V40 H-13 V14 L-6 10 Q-4 29 9 34", skin.shade)
    cheek = wash(circle(8, 13, 6), BLUSH, BLUSH_OPACITY)
    eye = (
        shape("M7 0 Q12 -4.5 17.5 -3 L17 2.6 Q12 3.6 7 0", PAPER, width=0.7)
        + flat(circle(15, -0.3, 2.7), OUTLINE)
        + line("M6 0 Q12 -4.5 18.5 -3", width=1.7)
    )
    features = line("M5 -7 Q12 -11 20 -8", width=2) + line("M23.5 11 Q20 9.5 21 12.5", width=FINE)
    lips = flat("M25 18.5 L23 21 L24 23.5 Q20 24 16 20.3 Q21 19.5 25 18.5", PALE_LIPS) + line(
        "M23 21 Q18 21.6 15 19.5", width=FINE
    )
    return flat(outline, skin.light) + shadow + cheek + eye + lips + features + line(outline)


def curls(hair: Tone, radius: float, *centres: tuple[float, float]) -> str:
    """Draw round curls, each overlapping the one before."""
    curl = shape(circle(0, 0, radius), hair.light) + place(
        line("M-5 2 C-6 -6 5 -7 5 0 C5 4 0 5 -0.5 1", hair.shade, 1.8), scale=radius / 9
    )
    return "".join(place(curl, x, y) for x, y in centres)


def _eye() -> str:
    return (
        shape("M-6 0.6 Q0 -6 6 0 Q0 5 -6 0.6", PAPER, width=0.7)
        + flat(circle(0, -0.3, 2.8), OUTLINE)
        + flat(circle(-0.9, -1, 0.8), PAPER)
        + line("M-6 0.4 Q0 -6 6.4 0", width=1.6)
    )
