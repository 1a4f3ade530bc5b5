"""`parlour tetraswap`."""

from pathlib import Path

import click
from click.core import ParameterSource

from parlour.cli.common import SEED, check_folder, open_window, read_argument, res_option, within
from parlour.entropy import fresh_seed
from parlour.tetraswap.board import Board, BoardError
from parlour.tetraswap.modes import MODES, timed_setup
from parlour.tetraswap.players import BOTS, HUMAN, PLAYERS
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.setup import LEVELS
from parlour.ui.destinations import Place

EXAMPLES = """\b
Examples:
  parlour tetraswap --level 3
  parlour tetraswap --seed 7 --record best.parlour
  parlour tetraswap --board "G..../RRBR./RBGYP"
  parlour tetraswap --bot hard
  parlour tetraswap --mode versus --against human
  parlour tetraswap --mode puzzle --board my-puzzle.txt
"""


@click.command(epilog=EXAMPLES)
@click.option(
    "--mode",
    type=click.Choice(MODES, case_sensitive=False),
    default="classic",
    show_default=True,
    help="What to play.",
)
@click.option(
    "--level",
    type=within(LEVELS),
    default=LEVELS[0],
    help="How full the board starts: 3 rows at level 1 (the default), 7 at level 5.",
)
@click.option("--seed", type=SEED, metavar="N", help="The same board and pairs every time. Not ranked.")
@click.option("--board", metavar="BOARD", help="Start from this board or puzzle: its text, a file, or -.")
@click.option("--bot", type=click.Choice(BOTS, case_sensitive=False), help="Watch a bot play in your place.")
@click.option(
    "--against",
    type=click.Choice(PLAYERS, case_sensitive=False),
    default="normal",
    show_default=True,
    help="The opponent in versus.",
)
@click.option(
    "--record",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    metavar="FILE",
    help="Also write the game's recording here, when it ends or is left.",
)
@res_option
def tetraswap(
    mode: str,
    level: int,
    seed: int | None,
    board: str | None,
    bot: str | None,
    against: str,
    record: Path | None,
    res: Path | None,
) -> None:
    """Play Tetraswap: swap resting elements to join four of a colour."""
    _refuse_unused_options(mode)
    if record:
        check_folder("--record", record)
    if not MODES[mode].timed:
        open_window(Place(mode) if board is None else read_argument(board, Puzzle.parse, "a puzzle"), res)
        return
    opening = None if board is None else read_argument(board, Board.parse, "a board")
    players = (bot or HUMAN, against)[: MODES[mode].seats]
    try:
        setup = timed_setup(
            mode, fresh_seed() if seed is None else seed, level, players, opening, seed is not None
        )
    except BoardError as error:
        raise click.UsageError(f"--board: {error}") from error
    open_window(setup, res, record)


def _refuse_unused_options(name: str) -> None:
    """An option that means nothing in a mode is refused, not ignored."""
    mode = MODES[name]
    applies = dict.fromkeys(["level", "seed", "bot", "record"], mode.timed)
    for option, used in (applies | {"against": mode.seats > 1, "board": mode.takes_board}).items():
        if (
            not used
            and click.get_current_context().get_parameter_source(option) is not ParameterSource.DEFAULT
        ):
            raise click.UsageError(f"--{option} does not go with --mode {name}")
