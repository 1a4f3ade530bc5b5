"""Reading the cards that `--deck`, `--hand` or `--example` gives."""

from functools import partial

import click

from parlour.cli.common import read_argument
from parlour.store import examples
from parlour.war.deal import PLAYERS, Deal, DeckError
from parlour.war.notation.deck import deal_hands, parse_deck
from parlour.war.notation.hands import read_hand


def given_deal(deck: str | None, hands: tuple[str, ...], example: str | None, players: int | None) -> Deal:
    """The deal from `deck`, `hands` or `example`, of which one is given."""
    if deck is not None:
        return read_argument(deck, partial(parse_deck, players=players), "a deck")
    try:
        return parse_deck(examples.example(example).text, players) if example else _deal_of(hands, players)
    except DeckError as error:
        raise click.UsageError(str(error)) from error


def _deal_of(arguments: tuple[str, ...], players: int | None) -> Deal:
    if len(arguments) not in PLAYERS:
        raise DeckError(f"give --hand two to four times, once for each player, not {len(arguments)}")
    if arguments.count("-") > 1:
        raise DeckError("standard input can give only one --hand: for several, use --deck - with Name: cards")
    hands = []
    for number, argument in enumerate(arguments, start=1):
        try:
            hands.append(read_argument(argument, read_hand, "a hand"))
        except click.UsageError as error:
            raise DeckError(f"hand {number}, {error.message}") from error
    return deal_hands(hands, players)
