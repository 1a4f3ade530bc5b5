"""`parlour tetraswap`."""

from pathlib import Path

import click

from parlour.cli.common import SEED, check_record, given, open_window, read_argument, res_option, within
from parlour.entropy import fresh_seed, today
from parlour.net.invitation import Invitation, check_code, server_url
from parlour.tetraswap.board import Board, BoardError
from parlour.tetraswap.modes import DAILY_MODE, MAIN_MODE, MODES, daily_setup, timed_setup
from parlour.tetraswap.players import BOTS, HUMAN, PLAYERS, RUNG_NUMBERS, STRENGTHS, player_key
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.setup import LEVELS
from parlour.tetraswap.versus.head_start import HEAD_STARTS
from parlour.tetraswap.versus.outcome import Series
from parlour.ui.destinations import Contest, Place, RoomVisit

EXAMPLES = """\b
Examples:
  parlour tetraswap --level 3
  parlour tetraswap --daily
  parlour tetraswap --mode versus --against 3 --first-to 2
  parlour tetraswap --mode versus --against human --head-start -2
  parlour tetraswap --mode versus --server example.org --room OURROOM
  parlour tetraswap --bot hard
  parlour tetraswap --seed 7 --record best.parlour
  parlour tetraswap --board "G..../RRBR./RBGYP"
  parlour tetraswap --mode puzzle --board my-puzzle.txt
"""


@click.command(epilog=EXAMPLES)
@click.option(
    "--mode",
    type=click.Choice(MODES, case_sensitive=False),
    default=MAIN_MODE,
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
@click.option("--daily", is_flag=True, help="Today's blitz, which is the same for everyone.")
@click.option(
    "--bot",
    type=click.Choice([*BOTS, *RUNG_NUMBERS], case_sensitive=False),
    metavar="BOT",
    help="Watch a bot play in your place: easy, normal or hard, or in versus a rung from 1 to 8.",
)
@click.option(
    "--against",
    type=click.Choice([*PLAYERS, *RUNG_NUMBERS], case_sensitive=False),
    default="normal",
    metavar="PLAYER",
    help="The opponent in versus: human, or a bot as for --bot; else normal.",
)
@click.option(
    "--first-to",
    type=click.IntRange(1, 99),
    default=1,
    metavar="N",
    help="Play versus until one side has won N rounds.",
)
@click.option(
    "--head-start",
    type=within(HEAD_STARTS),
    default=0,
    metavar="N",
    help="Even out versus by scaling the stones: 1 to 4 helps the first player, and -1 to -4 the second.",
)
@click.option(
    "--record",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    metavar="FILE",
    help="Also write the game's recording here, when it ends or is left.",
)
@click.option(
    "--server",
    type=server_url,
    metavar="URL",
    help="Play versus over the network, on this server: HOST, HOST:PORT, or a ws:// or wss:// URL.",
)
@click.option(
    "--room",
    type=check_code,
    metavar="CODE",
    help="The room to join there, or to open if it is new: 6 to 32 letters or digits.",
)
@res_option
def tetraswap(
    mode: str,
    level: int,
    seed: int | None,
    board: str | None,
    daily: bool,
    bot: str | None,
    against: str,
    first_to: int,
    head_start: int,
    record: Path | None,
    server: str | None,
    room: str | None,
    res: Path | None,
) -> None:
    """Play Tetraswap: swap resting elements to join four of a colour."""
    if daily and not given("mode"):
        mode = DAILY_MODE
    _refuse_unused_options(mode, daily)
    if bot and MODES[mode].seats == 1 and player_key(bot) not in STRENGTHS:
        raise click.UsageError(f"--bot {bot} plays only versus: choose easy, normal or hard")
    if record:
        check_record(record)
    if server or room:
        visit = RoomVisit(
            _invitation(server, room),
            may_open=True,
            player=player_key(bot or HUMAN),
            level=level,
            seed=seed,
            first_to=None,
            head_start=head_start,
            ready=True,
        )
        open_window(visit, res, record)
        return
    if not MODES[mode].timed:
        open_window(Place(mode) if board is None else read_argument(board, Puzzle.parse, "a puzzle"), res)
        return
    players = (player_key(bot or HUMAN), player_key(against))[: MODES[mode].seats]
    if daily:
        open_window(daily_setup(today().daily, players), res, record)
        return
    opening = None if board is None else read_argument(board, Board.parse, "a board")
    chosen = seed is not None
    seed = fresh_seed() if seed is None else seed
    try:
        setup = timed_setup(mode, seed, level, players, opening, chosen, head_start=head_start)
    except BoardError as error:
        raise click.UsageError(f"--board: {error}") from error
    open_window(Contest(setup, Series(first_to)) if first_to > 1 else setup, res, record)


def _invitation(server: str | None, room: str | None) -> Invitation:
    if not (server and room):
        raise click.UsageError("--server and --room go together")
    if clashing := list(filter(given, ["against", "first-to", "board"])):
        raise click.UsageError(f"--{clashing[0]} does not go with --server")
    return Invitation(server, room)


def _refuse_unused_options(name: str, daily: bool) -> None:
    """An option that means nothing in a mode, or in the daily game, is refused and not ignored."""
    mode = MODES[name]
    applies = {
        "daily": name == DAILY_MODE,
        "level": mode.timed and not mode.level,
        "seed": mode.timed and not daily,
        "board": mode.takes_board and not daily,
        **dict.fromkeys(["bot", "record"], mode.timed),
        **dict.fromkeys(["against", "first-to", "head-start", "server", "room"], mode.seats > 1),
    }
    for option, used in applies.items():
        if given(option) and not used:
            clash = "--daily" if daily and applies["daily"] else f"--mode {name}"
            raise click.UsageError(f"--{option} does not go with {clash}")
