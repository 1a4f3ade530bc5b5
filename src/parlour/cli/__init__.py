"""The command line: a module for each command, and what they share."""

import gc

__all__ = ["main"]

# Starting makes some 50,000 objects that all stay. With Python's usual threshold of 700, searching them for
# garbage again and again would take a fifteenth of the launch.
OBJECTS_BETWEEN_COLLECTIONS = 10_000


def main() -> None:
    """Start the program."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    from parlour.cli.root import carry_out  # The imports are most of the start, so they come second.

    carry_out()
