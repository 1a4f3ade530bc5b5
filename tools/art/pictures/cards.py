"""The faces of the cards."""

from tools.art.pictures.aces import ace
from tools.art.pictures.courts import court
from tools.art.pictures.indices import indices
from tools.art.pictures.pips import LAYOUTS, pips
from tools.art.pictures.stock import card
from tools.art.pictures.suits import Suit

RANKS = ("A", *LAYOUTS, "J", "Q", "K")


def draw_card(rank: str, suit: Suit) -> str:
    """Return the SVG file of one card's face."""
    if rank == "A":
        middle = ace(suit)
    elif rank in LAYOUTS:
        middle = pips(rank, suit)
    else:
        middle = court(rank, suit)
    return card(middle, indices(rank, suit))
