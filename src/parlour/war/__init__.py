"""The card game War, without a window. `docs/python.md` describes this interface."""

from parlour.war.cards import Card
from parlour.war.deal import Deal, DeckError
from parlour.war.game import Game, play
from parlour.war.notation import read_deck
from parlour.war.rules import Rules

__all__ = ["Card", "Deal", "DeckError", "Game", "Rules", "parse_deck", "play"]


def parse_deck(text: str, players: int | None = None) -> Deal:
    """Read cards and deal them to `players` (two by default), or read lines of the form `Name: cards`.

    Raises `DeckError`, with the place and the cause, for anything else.
    """
    return read_deck(text, players).deal
