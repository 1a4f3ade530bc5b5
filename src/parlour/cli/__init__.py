"""The command line: one module for each command."""

from parlour.cli.root import main

__all__ = ["main"]
