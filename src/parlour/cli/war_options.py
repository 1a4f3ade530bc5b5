"""The options that choose War's cards and house rules, for `parlour war` and `parlour simulate war`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeVar, get_args

import click

from parlour.cli.common import note, read_argument, within
from parlour.store import examples
from parlour.war.deal import PLAYERS, Deal, DeckError
from parlour.war.game import STANDARD_RULES
from parlour.war.notation import clean_name, deal_hands, read_deck, read_hand
from parlour.war.rules import WAR_CARDS, Pickup, Rules, Short, Ties
from parlour.words import counted, listed

Command = TypeVar("Command", bound=Callable[..., None])


class CardOptions(NamedTuple):
    """The options that say who plays, and with which cards."""

    players: int | None
    deck: str | None
    hands: tuple[str, ...]
    example: str | None
    names: tuple[str, ...]

    @property
    def sources(self) -> list[str]:
        """Which of the options that give cards are used."""
        used = {"--deck": self.deck is not None, "--hand": self.hands, "--example": self.example}
        return [option for option in used if used[option]]


def _rule_option(
    rule: str, kind: click.IntRange | click.Choice[str], help: str
) -> Callable[[Command], Command]:
    flag, default = "--" + rule.replace("_", "-"), getattr(STANDARD_RULES, rule)
    return click.option(flag, type=kind, default=default, show_default=True, help=help)


def _one_of(values: object) -> click.Choice[str]:
    return click.Choice(get_args(values), case_sensitive=False)


def game_options(command: Command) -> Command:
    """Give a command the options for cards and house rules. `read_game` takes their values."""
    options = [
        click.option("--players", type=within(PLAYERS), help="How many play; else 2."),
        click.option("--deck", metavar="CARDS", help="Cards to deal: text, a file, or - for stdin."),
        click.option("--hand", "hands", multiple=True, metavar="CARDS", help="One seat's pack, top first."),
        click.option("--example", type=click.Choice(examples.NAMES), help="A deck that comes with Parlour."),
        click.option("--name", "names", multiple=True, help="One seat's name, from seat 1 on."),
        _rule_option("war_cards", within(WAR_CARDS), "Cards that a tied player lays."),
        _rule_option("ties", _one_of(Ties), "Which equal ranks start a war."),
        _rule_option("short", _one_of(Short), "What becomes of a tied player with too few cards."),
        _rule_option("pickup", _one_of(Pickup), "The order in which the pot is picked up."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def read_game(options: dict[str, Any], seed: int | None, spare_seed: int = 0) -> tuple[Deal, Rules]:
    """The deal and the rules that the options ask for. With no cards and no `seed`, deal `spare_seed`."""
    cards = CardOptions(*(options[field] for field in CardOptions._fields))
    rules = Rules(options["war_cards"], options["ties"], options["short"], options["pickup"])
    if cards.sources:
        deal = _given_deal(cards, seed or 0)
    else:
        deal = Deal.from_seed(spare_seed if seed is None else seed, cards.players or 2)
    return _named(deal, cards.names), rules


def _given_deal(cards: CardOptions, seed: int) -> Deal:
    if len(cards.sources) > 1:
        raise click.UsageError(f"{listed(cards.sources)} each give the cards: choose one")
    read = partial(read_deck, players=cards.players, seed=seed)
    try:
        if cards.example:
            return read(examples.example(cards.example).text).deal
        if cards.deck is None:
            return _deal_of_hands(cards, seed)
    except DeckError as error:
        raise click.UsageError(str(error)) from error
    deal, title = read_argument(cards.deck, read, "a deck")
    _mention(title)
    return deal


def _deal_of_hands(cards: CardOptions, seed: int) -> Deal:
    if len(cards.hands) not in PLAYERS:
        raise DeckError(f"give --hand two to four times, once for each player, not {len(cards.hands)}")
    if cards.hands.count("-") > 1:
        raise DeckError("standard input can give only one --hand: for several, use --deck - with Name: cards")
    pages = []
    for number, hand in enumerate(cards.hands, start=1):
        try:
            pages.append(read_argument(hand, read_hand, "a hand"))
        except click.UsageError as error:
            raise DeckError(f"hand {number}, {error.message}") from error
    deal = deal_hands(pages, cards.players, seed)
    for page in pages:
        _mention(page.title)
    return deal


def _named(deal: Deal, names: tuple[str, ...]) -> Deal:
    if len(names) > len(deal.hands):
        raise click.UsageError(f"there are {counted(len(names), 'name')} for {len(deal.hands)} players")
    return replace(deal, names=(*map(clean_name, names), *deal.names[len(names) :]))


def _mention(title: str | None) -> None:
    if title:
        note(f"skipped the title '{title}'")
