"""The card game War, without a window. `docs/reference/python.md` describes this interface."""

from parlour.war.cards import Card
from parlour.war.deal import Deal, DeckError
from parlour.war.game import Game, play
from parlour.war.notation.deck import parse_deck
from parlour.war.rules import Rules

__all__ = ["Card", "Deal", "DeckError", "Game", "Rules", "parse_deck", "play"]
