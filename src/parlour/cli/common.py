"""What several commands share: options, reading their input, and opening the window."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click
from click.core import ParameterSource

from parlour.rng import MAX_SEED
from parlour.store.files import check_writable
from parlour.store.text import TextError, read_stream, read_text
from parlour.ui.destinations import Destination, Opening
from parlour.war.deal import DeckError

Parsed = TypeVar("Parsed")

INTERRUPTED = 130  # the shell's status for Ctrl+C
SEED = click.IntRange(0, MAX_SEED)

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
res_option = click.option(
    "--res",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="A folder of pictures that replace the built-in ones of the same name.",
)


def within(values: range) -> click.IntRange:
    """The type of an option that takes one of these numbers."""
    return click.IntRange(values[0], values[-1])


def given(option: str) -> bool:
    """Whether the user gave an option of the running command, such as `first-to`."""
    source = click.get_current_context().get_parameter_source(option.replace("-", "_"))
    return source is not ParameterSource.DEFAULT


def note(message: str) -> None:
    """Tell the user something beside the output."""
    click.echo(f"parlour: {message}", err=True)


def check_folder(option: str, file: Path) -> None:
    """Refuse a file that could not be written, now and not after a long game or run."""
    try:
        check_writable(file)
    except OSError as error:
        raise click.UsageError(
            f"{option} cannot write in the folder {file.parent}: {error.strerror}"
        ) from error


def check_record(file: Path) -> None:
    """Refuse a `--record` file that could not be written, or that holds anything but an earlier recording."""
    # This import loads all of Tetraswap's rules, which War's commands should not have to wait for.
    from parlour.store.record_files import may_take

    check_folder("--record", file)
    if not may_take(file):
        raise click.UsageError(
            f"--record would overwrite {file}, which is not a recording: choose another name"
        )


def seed_range(first: int, games: int) -> range:
    """The seeds of a simulation."""
    if first + games - 1 > MAX_SEED:
        raise click.UsageError(f"{games:,} games from seed {first} would pass the last seed, {MAX_SEED}")
    return range(first, first + games)


def read_argument(argument: str, parse: Callable[[str], Parsed], what: str) -> Parsed:
    """Parse an argument that is the text itself, a file's path, or `-` for standard input.

    `parse` raises `ValueError` for text that it refuses. `what` names the expected thing: `a board`.
    A bare word that is both valid text and a file's name is taken as text: `./` before it means the file.
    """
    if argument != "-" and not (_exists(argument) and Path(argument).name != argument):
        try:
            return parse(argument)
        except ValueError as error:
            if not _exists(argument):
                could_be_file = len(argument.split()) == 1 or Path(argument).suffix[1:].isalpha()
                both = f"{argument[:80]!r} is not a file, and not {what}: " if could_be_file else ""
                raise click.UsageError(f"{both}{_cause(argument, error, what)}") from error
    source = "standard input" if argument == "-" else argument
    try:
        text = _standard_input() if argument == "-" else read_text(Path(argument))
    except TextError as error:
        raise click.UsageError(f"{source}: {error}") from error
    try:
        return parse(text)
    except ValueError as error:
        raise click.UsageError(f"{source}: {_cause(text, error, what)}") from error


def _standard_input() -> str:
    return read_stream(sys.stdin.buffer) if sys.stdin else ""  # it may be closed


def _cause(text: str, error: ValueError, what: str) -> str:
    """Text of another kind altogether is named as such, since no one character of it is to blame."""
    from parlour.ui.contents import misfit  # This loads both games, which a sound argument need not wait for.

    return misfit(text, what, may_be_list=isinstance(error, DeckError)) or str(error)


def _exists(argument: str) -> bool:
    try:
        return bool(argument) and Path(argument).exists()
    except OSError:  # too long to be a file's name
        return False


def open_window(destination: Destination | Opening, res: Path | None, record: Path | None = None) -> None:
    """Open the window on a game, or on the launcher, and return when it is closed."""
    # This import loads pygame, which commands without a window should not have to wait for.
    from parlour.platforms.desktop.start import WindowError, run

    root = click.get_current_context().find_root()
    try:
        run(destination, res or root.params["res"], record)
    except WindowError as error:
        raise click.ClickException(str(error)) from error
