"""`parlour open`."""

import os
from pathlib import Path

import click

from parlour.cli.common import open_window, res_option
from parlour.ui.contents import complaint, contents_of
from parlour.ui.destinations import Opening

EXAMPLES = """\b
Examples:
  parlour open war/4/7
  parlour open "https://example.org/parlour/#puzzle/G--Y/G--Y/YGGY"
  parlour open 192.168.1.20/K7M2QX
  parlour open best.parlour
"""


@click.command(epilog=EXAMPLES)
@click.argument("words", metavar="TEXT_OR_FILE", nargs=-1, required=True)
@res_option
def open(words: tuple[str, ...], res: Path | None) -> None:
    """Open a link, an invitation, a board, a deck, a recording or a backup.

    Give the text itself, with or without the message that it came in, or a file that holds it.
    """
    text = " ".join(words)
    is_file = os.path.exists(text)  # noqa: PTH110 (Path's own method can raise)
    source = Path(text) if is_file else text
    if fault := complaint(contents_of(source), text if is_file else f"{text[:40]!r} (which names no file)"):
        raise click.UsageError(fault)
    open_window(Opening(source), res)
