"""Reading cards as people type and paste them. What could mean two things is refused, never guessed."""

from parlour.war.notation.deck import Reading, deal_hands, parse_deck, read_deck
from parlour.war.notation.hands import clean_name, read_hand

__all__ = ["Reading", "clean_name", "deal_hands", "parse_deck", "read_deck", "read_hand"]
