"""The database's rows as values, so that they can travel: to a browser's storage, or to a backup."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import astuple
from typing_extensions import override

from parlour.store.games.connections import Statement

Integer = Annotated[int, Meta(ge=-(2**62), le=2**62)]  # well within what SQLite can hold


class Row(Struct, frozen=True):
    """One row of a `table` in `schema`. After `number`, the fields are its columns, and the first is unique.

    Rows are stored as JSON with these names. So a column that is added to a table needs a default here.
    """

    table: ClassVar[str]

    number: Integer  # its place in the order of writing

    @classmethod
    def columns(cls) -> tuple[str, ...]:
        """The names of the columns, without the number."""
        return cls.__struct_fields__[1:]

    @classmethod
    def query(cls, condition: str = "TRUE") -> str:
        """The SQL that reads rows, oldest first. The casts make a row that was edited by hand readable."""
        kinds = {str: "TEXT", bytes: "BLOB", Integer: "INTEGER"}
        cells = ", ".join(f"CAST({name} AS {kinds[cls.__annotations__[name]]})" for name in cls.columns())
        return f"SELECT rowid, {cells} FROM {cls.table} WHERE {condition} ORDER BY rowid"

    def insertion(self) -> Statement:
        """The statement that adds the row, unless it is there. If its number is taken, it goes last."""
        columns = self.columns()
        number = f"nullif(?1, (SELECT rowid FROM {self.table} WHERE rowid = ?1))"
        return (
            f"INSERT INTO {self.table} (rowid, {', '.join(columns)}) VALUES ({number}{', ?' * len(columns)})"
            f" ON CONFLICT ({columns[0]}) DO {self._if_there()}",
            astuple(self),
        )

    def _if_there(self) -> str:
        return "NOTHING"


class GameRow(Row, frozen=True):
    """A save or a finished game."""

    table = "games"

    key: str
    slot: str
    kind: str
    state: str
    time: Integer
    data: bytes
    board: str
    stakes: str
    ghost: bytes


class ScoreRow(Row, frozen=True):
    """A line of the high scores."""

    table = "scores"

    key: str
    mode: str
    level: Integer
    carry: Integer
    day: str
    name: str
    time: Integer
    score: Integer
    shapes: Integer
    seconds: Integer
    longest_chain: Integer


class SolvedRow(Row, frozen=True):
    """A solved puzzle. Of two solutions, the shorter stands."""

    table = "puzzles"

    board: str
    swaps: Integer

    @override
    def _if_there(self) -> str:
        return "UPDATE SET swaps = min(swaps, excluded.swaps)"


class BeatenRow(Row, frozen=True):
    """An opponent on the ladder who has been beaten."""

    table = "beaten"

    opponent: str


class PracticeRow(Row, frozen=True):
    """One of the coach's positions to practise."""

    table = "practice"

    key: str
    due: Integer
    data: bytes


class ReviewRow(Row, frozen=True):
    """The figures of a game that the coach has reviewed."""

    table = "reviews"

    key: str
    data: bytes


LAYOUTS: dict[str, type[Row]] = {
    layout.table: layout for layout in (GameRow, ScoreRow, SolvedRow, BeatenRow, PracticeRow, ReviewRow)
}
