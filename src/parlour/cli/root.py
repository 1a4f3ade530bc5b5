"""The `parlour` command itself, and how the program ends."""

import errno
import io
import os
import sys
from importlib import import_module
from pathlib import Path

import click

from parlour import __version__
from parlour.cli.common import INTERRUPTED, note, open_window, res_option
from parlour.ui.destinations import Place
from parlour.words import plain

COMMANDS = [
    "war",
    "tetraswap",
    "open",
    "scores",
    "replay",
    "review",
    "puzzle",
    "solve",
    "simulate",
    "serve",
    "web",
]

EXAMPLES = """\b
Examples:
  parlour                                   choose a game in the window
  parlour war --players 4                   watch a random deal
  parlour war --example full-deck           or a deck that comes with Parlour
  parlour war 5S 5H 2S 4H KS                or your own cards
  parlour tetraswap --level 3               play the puzzle
  parlour tetraswap --daily                 two minutes, the same for everyone today
  parlour tetraswap --mode versus --against 1
"""


class Commands(click.Group):
    """The commands. Each one's module is imported only when it is wanted, which keeps start-up short."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        """The commands, in the order that the help shows them."""
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """The command `NAME` is the attribute `NAME` of the module `parlour.cli.NAME`."""
        return getattr(import_module(f"parlour.cli.{cmd_name}"), cmd_name) if cmd_name in COMMANDS else None


@click.group(
    cls=Commands,
    invoke_without_command=True,
    epilog=EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, message="Parlour %(version)s")
@res_option
@click.pass_context
def parlour(context: click.Context, res: Path | None) -> None:
    """Two games: the card game War, and the speed puzzle Tetraswap.

    To play, give no command, or `war` or `tetraswap`. The other commands look back on games, or study them.
    """
    if context.invoked_subcommand is None:
        open_window(Place.LAUNCHER, res)


def carry_out() -> None:
    """Carry out the command, and turn however it ends into an exit status."""
    _prepare_output()
    try:
        # On Windows click would take a name such as "*" or "%x%" for a wildcard or a variable.
        status = parlour.main(prog_name="parlour", standalone_mode=False, windows_expand_args=False)
        sys.stdout.flush()
    except click.ClickException as error:
        note("\n".join(map(plain, error.format_message().split("\n"))))
        status = error.exit_code
    except (click.Abort, KeyboardInterrupt):
        status = INTERRUPTED
    except OSError as error:
        if error.errno == errno.ENOSPC:
            note("the output cannot be written: the disk is full")
        elif not _is_closed_pipe(error):
            raise
        # Python flushes once more on its way out, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    sys.exit(status)


def _prepare_output() -> None:
    """Make printing safe with any console, or with none, as under Windows's pythonw."""
    sys.stdout, sys.stderr = (stream or io.StringIO() for stream in (sys.stdout, sys.stderr))
    # Windows gives pipes and files an old code page, which lacks most of the world's letters.
    use_utf8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if use_utf8 else None, errors="replace")


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument, with no file's name."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)
