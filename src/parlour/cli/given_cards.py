"""Reading the cards that `--deck`, `--hand` or `--example` gives."""

from functools import partial

import click

from parlour.cli.common import note, read_argument
from parlour.store import examples
from parlour.war.deal import PLAYERS, Deal, DeckError
from parlour.war.notation import deal_hands, read_deck, read_hand

Hands = tuple[str, ...]


def given_deal(deck: str | None, hands: Hands, example: str | None, players: int | None, seed: int) -> Deal:
    """The deal from `deck`, `hands` or `example`, of which one is given."""
    read = partial(read_deck, players=players, seed=seed)
    try:
        if example:
            return read(examples.example(example).text).deal
        if deck is None:
            return _deal_of_hands(hands, players, seed)
    except DeckError as error:
        raise click.UsageError(str(error)) from error
    deal, title = read_argument(deck, read, "a deck")
    _mention(title)
    return deal


def _deal_of_hands(hands: Hands, players: int | None, seed: int) -> Deal:
    if len(hands) not in PLAYERS:
        raise DeckError(f"give --hand two to four times, once for each player, not {len(hands)}")
    if hands.count("-") > 1:
        raise DeckError("standard input can give only one --hand: for several, use --deck - with Name: cards")
    pages = []
    for number, hand in enumerate(hands, start=1):
        try:
            pages.append(read_argument(hand, read_hand, "a hand"))
        except click.UsageError as error:
            raise DeckError(f"hand {number}, {error.message}") from error
    deal = deal_hands(pages, players, seed)
    for page in pages:
        _mention(page.title)
    return deal


def _mention(title: str | None) -> None:
    if title:
        note(f"skipped the title '{title}'")
