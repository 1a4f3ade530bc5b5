"""Reading cards as people type and paste them. What could mean two things is refused, never guessed."""

from parlour.war.notation.deck import Reading, deal_hands, read_deck
from parlour.war.notation.hands import read_hand

__all__ = ["Reading", "deal_hands", "read_deck", "read_hand"]
