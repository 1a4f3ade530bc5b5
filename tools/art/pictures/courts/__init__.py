"""The court cards: a double-headed figure in a frame.

Only the upper half of a figure is drawn. It is repeated upside down, and a sash hides the seam.
"""

from tools.art.pictures.courts import jacks, kings, queens, robes
from tools.art.pictures.courts.attributes import held
from tools.art.pictures.courts.colours import LIVERIES
from tools.art.pictures.palette import DEEP_GOLD, PAPER
from tools.art.pictures.suits import Suit
from tools.art.pictures.svg import both_ends, circle, flat, line, place, slanted

# The frame is notched at two corners to leave room for the indices.
HALF_FRAME = "M-66 -162 H102 Q110 -162 110 -154 V62 H74 Q66 62 66 70 V162"
FRAME = f"{HALF_FRAME} H-102 Q-110 162 -110 154 V-62 H-74 Q-66 -62 -66 -70Z"
FRAME_WIDTH = 2
HALO = circle(0, -99, 56)
HEAD_Y = -96
HEAD_SCALE = 1.12
# One shoulder is higher than the other, which keeps the figure from looking stiff.
SLOPE = 0.08

RANKS = {
    "J": (jacks.HEADS, robes.doublet),
    "Q": (queens.HEADS, robes.gown),
    "K": (kings.HEADS, robes.mantle),
}


def court(rank: str, suit: Suit) -> str:
    """Draw the middle of a jack, queen or king."""
    heads, robe = RANKS[rank]
    livery = LIVERIES[suit]
    head = heads[suit](livery)
    figure = (
        flat(HALO, PAPER)
        + place(head.behind, 0, HEAD_Y, scale=HEAD_SCALE)
        + slanted(robe(livery, head.skin), SLOPE)
        + place(head.front, 0, HEAD_Y, scale=HEAD_SCALE)
        + held(rank, livery, head.skin)
    )
    sash = slanted(robes.sash(livery), SLOPE) + robes.clasp(livery)
    frame = both_ends(line(HALF_FRAME, DEEP_GOLD, FRAME_WIDTH))
    return flat(FRAME, livery.ground) + both_ends(figure) + sash + frame
