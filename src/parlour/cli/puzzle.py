"""`parlour puzzle`."""

import json

import click

from parlour.cli.common import SEED, json_option, within
from parlour.cli.solve import swap_as_json
from parlour.entropy import fresh_seed
from parlour.store.formats import links
from parlour.tetraswap.puzzles.endless import GRADES, make_puzzle
from parlour.tetraswap.review.draft import puzzle_text
from parlour.tetraswap.search.incremental import finished

EXAMPLES = """\b
Examples:
  parlour puzzle --grade 12 > hard.txt
  parlour puzzle --grade 3 --seed 7 --json
"""


@click.command(epilog=EXAMPLES)
@click.option("--grade", type=within(GRADES), default=1, show_default=True, help="How hard it is.")
@click.option("--seed", type=SEED, metavar="N", help="Which puzzle of that grade; else a random one.")
@json_option
def puzzle(grade: int, seed: int | None, as_json: bool) -> None:
    """Make a Tetraswap puzzle with a proved par, and print it as a puzzle file."""
    made, swaps = finished(make_puzzle(grade, fresh_seed() if seed is None else seed))
    fields = {
        "board": str(made.board),
        "par": made.par,
        "grade": grade,
        "swaps": list(map(swap_as_json, swaps)),
    }
    print(json.dumps(fields | {"link": links.write(made)}) if as_json else puzzle_text(made).rstrip())
