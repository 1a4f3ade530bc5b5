"""What a well reports, so that a screen can animate it and make its sound."""

from typing import Literal

from msgspec import Struct

from parlour.tetraswap.board import Cell, Colour

Obstacle = Literal["empty", "moving", "edge", "stone", "meter"]


class Event(Struct, frozen=True):
    """Something that happened in a well."""


class Moved(Event, frozen=True):
    """The cursor went to another cell."""


class Selected(Event, frozen=True):
    """The element under the cursor was selected."""


class Swapped(Event, frozen=True):
    """The element selected at `start` changed places with its neighbour at `end`."""

    start: Cell
    end: Cell


class Refused(Event, frozen=True):
    """A selection, or a swap if `swapping`, was not possible."""

    obstacle: Obstacle
    swapping: bool


class Landed(Event, frozen=True):
    """Half of a pair came to rest."""

    cell: Cell


class Cleared(Event, frozen=True):
    """Groups were found: they scored, and began to flash."""

    cells: tuple[Cell, ...]
    link: int
    shapes: int
    points: int


class Removed(Event, frozen=True):
    """A flashing element left the board, from `lift` above its cell."""

    cell: Cell
    lift: int
    colour: Colour


class SpedUp(Event, frozen=True):
    """The interval between pairs has just become shorter."""


class Lost(Event, frozen=True):
    """The game is lost, because a pair has waited too long for room or the player has given up."""
