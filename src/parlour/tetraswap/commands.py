"""All that a player can do. Keys, the mouse, a bot and a recording all come down to these."""

from enum import StrEnum

from parlour.tetraswap.board import Cell


class Key(StrEnum):
    """A direction, or select. Its letter is how a recording spells it."""

    UP = "U"
    DOWN = "D"
    LEFT = "L"
    RIGHT = "R"
    SELECT = "S"


class Concession(StrEnum):
    """Giving a game up: by resigning, or by leaving a round over the network."""

    RESIGN = "Q"
    FORFEIT = "F"


# A cell, as a command, sends the cursor straight there. It exists for the mouse.
Command = Key | Cell | Concession

DIRECTIONS = {Key.UP: (0, 1), Key.DOWN: (0, -1), Key.LEFT: (-1, 0), Key.RIGHT: (1, 0)}


def neighbour(cell: Cell, direction: Key) -> Cell:
    """The cell one step from `cell`, which may be off the board."""
    across, up = DIRECTIONS[direction]
    return Cell(cell.column + across, cell.row + up)


def direction_towards(start: Cell, end: Cell) -> Key:
    """The first step of a way from one cell to another, across before up or down."""
    if start.column != end.column:
        return Key.RIGHT if start.column < end.column else Key.LEFT
    return Key.UP if start.row < end.row else Key.DOWN


def direction_between(start: Cell, end: Cell) -> Key | None:
    """The direction that leads from `start` to `end`, if they are neighbours."""
    return next((direction for direction in DIRECTIONS if neighbour(start, direction) == end), None)
