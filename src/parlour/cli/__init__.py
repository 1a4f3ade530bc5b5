"""The command line: a module for each command, and what they share."""

import gc

__all__ = ["main"]

# Starting makes some 60,000 objects that all stay. Searching them for garbage, as Python does after every
# few hundred, would take a fifteenth of the launch.
STARTING_GC_THRESHOLD = 100_000


def main() -> None:
    """Start the program."""
    gc.set_threshold(STARTING_GC_THRESHOLD)
    from parlour.cli.root import carry_out  # The imports are most of the start, so they come second.

    carry_out()
