"""What a well reports, so that a screen can animate it and make its sound."""

from typing import Literal

from msgspec import Struct

from parlour.tetraswap.board import Cell, Colour

Obstacle = Literal["empty", "moving", "edge"]


class Moved(Struct, frozen=True):
    """The cursor went to another cell."""


class Selected(Struct, frozen=True):
    """The element under the cursor was selected."""


class Swapped(Struct, frozen=True):
    """The element selected at `start` changed places with its neighbour at `end`."""

    start: Cell
    end: Cell


class Refused(Struct, frozen=True):
    """A selection, or a swap if `swapping`, was not possible."""

    obstacle: Obstacle
    swapping: bool


class Landed(Struct, frozen=True):
    """Half of a pair came to rest."""

    cell: Cell


class Cleared(Struct, frozen=True):
    """Groups were found: they scored, and began to flash."""

    cells: tuple[Cell, ...]
    link: int
    shapes: int
    points: int


class Removed(Struct, frozen=True):
    """A flashing element left the board, from `lift` above its cell."""

    cell: Cell
    lift: int
    colour: Colour


class SpedUp(Struct, frozen=True):
    """X fell."""


class Threatened(Struct, frozen=True):
    """The opponent sent extra pairs."""

    pairs: int


class Lost(Struct, frozen=True):
    """A pair waited too long for room."""


Event = Moved | Selected | Swapped | Refused | Landed | Cleared | Removed | SpedUp | Threatened | Lost
