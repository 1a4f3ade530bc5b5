"""The options that choose War's cards and house rules, for `parlour war` and `parlour simulate war`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar, get_args

import click

from parlour.cli.common import note, within
from parlour.cli.given_cards import given_deal
from parlour.language import listed
from parlour.store import examples
from parlour.war.deal import PLAYERS, Deal
from parlour.war.game import STANDARD_RULES
from parlour.war.rules import WAR_CARDS, Pickup, Rules, Short, Ties
from parlour.words import clean_name, counted

Command = TypeVar("Command", bound=Callable[..., None])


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
        click.argument("cards", nargs=-1),
        click.option("--players", type=within(PLAYERS), help="How many play; else 2."),
        click.option("--deck", metavar="CARDS", help="Cards to deal: text, a file, or - for stdin."),
        click.option("--hand", "hands", multiple=True, metavar="CARDS", help="One seat's pack, top first."),
        click.option(
            "--example",
            type=click.Choice(examples.NAMES, case_sensitive=False),
            help="A deck that comes with Parlour.",
        ),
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
    players, deck, hands, example = (options[name] for name in ("players", "deck", "hands", "example"))
    rules = Rules(options["war_cards"], options["ties"], options["short"], options["pickup"])
    if cards := options["cards"]:
        if hands or example:
            hint = "put quotes around each --hand" if hands else "--example gives the cards already"
            raise click.UsageError(f"{cards[0]!r} is left over: {hint}")
        # Without quotes, the shell gives `--deck` its first card and leaves the rest as arguments.
        deck = " ".join([deck, *cards] if deck else cards)
    given = {"--deck": deck is not None, "--hand": hands, "--example": example}
    if len(sources := [option for option in given if given[option]]) > 1:
        raise click.UsageError(f"{listed(sources)} each give the cards: choose one")
    if sources:
        deal = replace(given_deal(deck, hands, example, players), seed=seed or 0)
    else:
        deal = Deal.from_seed(spare_seed if seed is None else seed, players or 2)
    for each in deal.notes:
        note(each)
    return _named(deal, options["names"]), rules


def _named(deal: Deal, names: tuple[str, ...]) -> Deal:
    if len(names) > len(deal.hands):
        raise click.UsageError(f"there are {counted(len(names), 'name')} for {len(deal.hands)} players")
    return replace(deal, names=(*map(clean_name, names), *deal.names[len(names) :]))
