"""Four or more elements of one colour that are joined by their edges go, and whatever is above them falls.

`groups` is that rule. A `Board` holds elements at rest, and `chain_of` follows a fall that joins more.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from parlour.language import tr, tr_count
from parlour.words import without_comments

MAX_WIDTH = 20
MAX_HEIGHT = 30
SHAPE_SIZE = 4
SHAPE_POINTS = 100
EMPTY = "."


class Colour(StrEnum):
    """The five elements, each with its letter, and the stone of versus, which joins no group."""

    RED = "R"
    GREEN = "G"
    BLUE = "B"
    YELLOW = "Y"
    PURPLE = "P"
    STONE = "S"


COLOURS = tuple(colour for colour in Colour if colour is not Colour.STONE)


class Cell(NamedTuple):
    """A place on a board, counted from 0 at the bottom left."""

    column: int
    row: int


Group = list[Cell]


def groups(columns: Sequence[Sequence[Colour | None]], around: Iterable[Cell] | None = None) -> list[Group]:
    """Every four or more of one colour that are joined by their edges. None marks what cannot join.

    All seven tetrominoes count in every rotation, and those are all the ways to join four. So no
    shapes need to be matched: counting is enough. `around` limits the search to what touches those cells.
    """
    if around is None:
        around = [Cell(column, row) for column, tower in enumerate(columns) for row in range(len(tower))]
    found: list[Group] = []
    seen: set[tuple[int, int]] = set()
    for start in around:
        colour = columns[start.column][start.row]
        if colour is None or colour is Colour.STONE or start in seen:
            continue
        seen.add(start)
        group = [start]
        for column, row in group:  # the list grows while it is walked
            for x, y in (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1):
                inside = 0 <= x < len(columns) and 0 <= y < len(columns[x])
                if inside and columns[x][y] is colour and (x, y) not in seen:
                    seen.add((x, y))
                    group.append(Cell(x, y))
        if len(group) >= SHAPE_SIZE:
            found.append(group)
    return found


def stones_touching(columns: Sequence[Sequence[Colour | None]], cleared: Iterable[Cell]) -> list[Cell]:
    """The stones that share an edge with a cleared cell, and so break."""
    beside = {
        Cell(x, y)
        for column, row in cleared
        for x, y in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1))
        if 0 <= x < len(columns) and 0 <= y < len(columns[x])
    }
    return sorted(cell for cell in beside if columns[cell.column][cell.row] is Colour.STONE)


def count_shapes(cleared: Iterable[Group]) -> int:
    """A group goes whole, and counts one shape for every full four."""
    return sum(len(group) // SHAPE_SIZE for group in cleared)


class BoardError(ValueError):
    """A board that cannot be read or played. The message names the place and the cause."""


@dataclass(frozen=True)
class Board:
    """Elements stacked in columns, each listed from the floor up. So none can float."""

    columns: tuple[tuple[Colour, ...], ...]
    height: int

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read rows from the top down, one a line or apart by `/`: `R G B Y P S`, and `.` for nothing."""
        return cls(*_read_board(text))

    def __str__(self) -> str:
        return "\n".join(
            "".join(tower[row] if row < len(tower) else EMPTY for tower in self.columns)
            for row in reversed(range(self.height))
        )

    @property
    def width(self) -> int:
        """The number of columns."""
        return len(self.columns)

    @property
    def stones(self) -> int:
        """The number of stones."""
        return sum(tower.count(Colour.STONE) for tower in self.columns)

    def placed_in(self, width: int, height: int) -> "Board":
        """This board set in the bottom left corner of a larger one."""
        if self.width > width or self.height > height:
            size, room = f"{self.width}×{self.height}", f"{width}×{height}"
            raise BoardError(tr("the board is {size}, and the game's is {room}", size=size, room=room))
        return Board(self.columns + ((),) * (width - self.width), height)


@dataclass(frozen=True)
class Resolution:
    """A chain's end: the board left over, the chain's length, and what it scored."""

    board: Board
    links: int
    shapes: int
    points: int


class Link(NamedTuple):
    """One clear of a chain."""

    board: Board  # as it stands when the clear begins
    cells: frozenset[Cell]  # the elements that clear, without the stones that they break
    origins: frozenset[Cell]  # where those elements were when the chain began
    shapes: int
    after: Board  # once the rest have fallen

    @property
    def colours(self) -> list[Colour]:
        """The colour of each element that clears, from left to right."""
        return [self.board.columns[column][row] for column, row in sorted(self.cells)]


def chain_of(start: Board) -> list[Link]:
    """Remove all groups and let the rest fall, again and again until none is left. No time passes."""
    # Each element is known by the cell where it starts, so that it can be followed as it falls.
    standing = [[Cell(x, y) for y in range(len(tower))] for x, tower in enumerate(start.columns)]
    board = start
    links = []
    while found := groups(board.columns):
        cells = frozenset(cell for group in found for cell in group)
        origins = frozenset(standing[x][y] for x, y in cells)
        gone = origins.union(standing[x][y] for x, y in stones_touching(board.columns, cells))
        standing = [[origin for origin in tower if origin not in gone] for tower in standing]
        after = Board(tuple(tuple(start.columns[x][y] for x, y in tower) for tower in standing), start.height)
        links.append(Link(board, cells, origins, count_shapes(found), after))
        board = after
    return links


def resolve(board: Board) -> Resolution:
    """Play a board's chain to its end. The shapes of the second link score double, and so on."""
    links = chain_of(board)
    shapes = sum(link.shapes for link in links)
    points = sum(SHAPE_POINTS * link.shapes * number for number, link in enumerate(links, start=1))
    return Resolution(links[-1].after if links else board, len(links), shapes, points)


def _read_board(text: str) -> tuple[tuple[tuple[Colour, ...], ...], int]:
    """The columns and the height of a written board."""
    rows = _read_rows(text)
    width = len(rows[0])
    if width > MAX_WIDTH or len(rows) > MAX_HEIGHT:
        size, most = f"{width}×{len(rows)}", f"{MAX_WIDTH}×{MAX_HEIGHT}"
        raise BoardError(tr("the board is {size}, and the largest is {most}", size=size, most=most))
    columns: list[list[Colour]] = [[] for _ in range(width)]
    for row, letters in enumerate(rows):
        if len(letters) != width:
            cause = tr_count(
                "the row has {count} cell, but the bottom row has {width}",
                "the row has {count} cells, but the bottom row has {width}",
                len(letters),
                width=width,
            )
            advice = tr("write '.' for each empty cell, since spaces are ignored")
            raise _fault(Cell(min(len(letters), width), row), f"{cause}: {advice}")
        for column, letter in enumerate(letters):
            if letter == EMPTY:
                continue
            if len(columns[column]) < row:
                raise _fault(Cell(column, row), tr("{letter} floats over a hole", letter=repr(letter)))
            columns[column].append(Colour(letter.upper()))
    return tuple(map(tuple, columns)), len(rows)


def _read_rows(text: str) -> list[str]:
    """The rows from the floor up. Stray characters are refused first, since they also make rows ragged."""
    lines = without_comments(text).splitlines()
    rows = ["".join(row.split()) for line in lines for row in line.split("/") if row.strip()][::-1]
    if not rows:
        raise BoardError(tr("the board has no rows"))
    for row, letters in reversed(list(enumerate(rows))):  # in reading order
        for column, letter in enumerate(letters):
            if letter.upper() not in (*Colour, EMPTY):
                cause = tr("{letter} is not one of R G B Y P S or '.'", letter=repr(letter))
                raise _fault(Cell(column, row), cause)
    return rows


def _fault(cell: Cell, cause: str) -> BoardError:
    place = tr("row {row} from the bottom, column {column}", row=cell.row + 1, column=cell.column + 1)
    return BoardError(f"{place}: {cause}")
