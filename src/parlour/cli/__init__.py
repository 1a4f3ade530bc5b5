"""The command line: a module for each command, and what they share."""

from parlour.cli.root import main

__all__ = ["main"]
