"""The command line: a module for each command, and what they share."""

import gc

__all__ = ["main"]


def main() -> None:
    """Run the command line, and exit with its status."""
    gc.disable()  # all that importing makes lives on, so looking through it would only slow the start
    from parlour.cli.root import run

    gc.freeze()
    gc.enable()
    run()
