"""What a well reports, so that a screen can animate it and make its sound."""

from dataclasses import dataclass
from typing import Literal

from parlour.tetraswap.board import Cell, Colour

Obstacle = Literal["empty", "moving", "edge"]


@dataclass(frozen=True)
class Moved:
    """The cursor went to another cell."""


@dataclass(frozen=True)
class Selected:
    """The element under the cursor was selected."""


@dataclass(frozen=True)
class Swapped:
    """The element selected at `start` changed places with its neighbour at `end`."""

    start: Cell
    end: Cell


@dataclass(frozen=True)
class Refused:
    """A selection, or a swap if `swapping`, was not possible."""

    obstacle: Obstacle
    swapping: bool


@dataclass(frozen=True)
class Landed:
    """Half of a pair came to rest."""

    cell: Cell


@dataclass(frozen=True)
class Cleared:
    """Groups were found: they scored, and began to flash."""

    cells: tuple[Cell, ...]
    link: int
    shapes: int
    points: int


@dataclass(frozen=True)
class Removed:
    """A flashing element left the board, from `lift` above its cell."""

    cell: Cell
    lift: int
    colour: Colour


@dataclass(frozen=True)
class SpedUp:
    """X fell."""


@dataclass(frozen=True)
class Threatened:
    """The opponent sent extra pairs."""

    pairs: int


@dataclass(frozen=True)
class Lost:
    """A pair waited too long for room."""


Event = Moved | Selected | Swapped | Refused | Landed | Cleared | Removed | SpedUp | Threatened | Lost
