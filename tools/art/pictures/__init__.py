"""The generated pictures: 52 cards, their back, and the table."""

from tools.art.pictures.back import draw_back
from tools.art.pictures.cards import RANKS, draw_card
from tools.art.pictures.suits import Suit
from tools.art.pictures.table import draw_table


def draw_all() -> dict[str, bytes]:
    """Return the content of each picture by its file name."""
    pictures = {f"{rank}{suit.value}": draw_card(rank, suit) for suit in Suit for rank in RANKS}
    pictures |= {"back": draw_back(), "table": draw_table()}
    return {f"{name}.svg": picture.encode() for name, picture in pictures.items()}
