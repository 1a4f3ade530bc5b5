"""`parlour war`."""

import json
from pathlib import Path
from typing import Any

import click

from parlour.cli.common import SEED, json_option, open_window, res_option
from parlour.cli.war_options import game_options, read_game
from parlour.entropy import fresh_seed
from parlour.war.commentary.transcript import as_data, as_lines
from parlour.war.game import Game, play

EXAMPLES = """\b
Examples:
  parlour war --players 4 --seed 7
  parlour war --example double-war
  parlour war 5S 5H 2S 4H KS 9D
  parlour war my-deck.txt --players 3
  parlour war --hand "5S 2S 3S KS" --hand "5H 4H" --name Ann --name Bo --text
  parlour war --war-cards 4 --ties highest --json
"""


@click.command(epilog=EXAMPLES)
@click.option("--seed", type=SEED, metavar="N", help="The deal's number; else a random one.")
@game_options
@click.option("--text", "as_text", is_flag=True, help="Print the game round by round.")
@json_option
@res_option
def war(seed: int | None, as_text: bool, as_json: bool, res: Path | None, **options: Any) -> None:
    """Watch a game of War, from a random deal or from CARDS: a deck written out, or its file."""
    if as_text and as_json:
        raise click.UsageError("--text and --json each print the game: choose one")
    deal, rules = read_game(options, seed, spare_seed=fresh_seed())
    if as_text or as_json:
        _print(play(deal, rules), as_json)
    else:
        open_window(Game(deal, rules), res)


def _print(game: Game, as_json: bool) -> None:
    if as_json:
        from parlour.store.formats import links  # This loads Tetraswap's rules too.

        print(json.dumps(as_data(game) | {"link": links.write(game)}))
    else:
        for line in as_lines(game):
            print(line)
