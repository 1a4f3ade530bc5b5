"""The database's rows as values, so that they can travel: to a browser's storage, or to a backup."""

from functools import cache
from types import GenericAlias
from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import astuple, fields

from parlour.store.games.connections import Statement
from parlour.store.games.keys import NAME_LENGTH
from parlour.tetraswap.setup import DATE

Integer = Annotated[int, Meta(ge=-(2**62), le=2**62)]  # well within what SQLite can hold
Day = Annotated[str, Meta(pattern=rf"^({DATE.pattern})?\Z")]  # a daily game's date, or nothing

_SQL_TYPES = {str: "TEXT", Day: "TEXT", bytes: "BLOB", Integer: "INTEGER"}
_GAME = f"substr(?2, 1, {NAME_LENGTH})"  # A game's keys sort between its name and that name with a full stop.


class TableRow(Struct, frozen=True):
    """One row of a `table` in `schema`. After `number`, the fields are its columns, and the first is unique.

    Rows are stored as JSON with these names. So a column that is added to a table needs a default here.
    """

    table: ClassVar[str]
    if_there: ClassVar[str] = "NOTHING"  # what SQLite is to do about a row that it has already
    only_if: ClassVar[str] = "TRUE"  # the SQL of a condition for adding a row, whose unique cell is `?2`

    number: Integer  # its place in the order of writing

    @classmethod
    def columns(cls) -> tuple[str, ...]:
        """The names of the columns, without the number."""
        return cls.__struct_fields__[1:]

    @classmethod
    def cell_types(cls) -> Any:
        """The type of a tuple that `query` gives."""
        return GenericAlias(tuple, tuple(field.type for field in fields(cls)))

    @classmethod
    def query(cls, condition: str = "TRUE") -> str:
        """The SQL that reads rows, oldest first. The casts make a row that was edited by hand readable."""
        cells = (f"CAST({name} AS {_SQL_TYPES[cls.__annotations__[name]]})" for name in cls.columns())
        return f"SELECT rowid, {', '.join(cells)} FROM {cls.table} WHERE {condition} ORDER BY rowid"

    @property
    def identity(self) -> object:
        """The value in the unique column."""
        return getattr(self, self.columns()[0])

    def insertion(self, *, last: bool = False) -> Statement:
        """The statement that adds the row, unless it is there. It goes `last` if its number is taken, too."""
        number, *cells = astuple(self)
        return insertion_sql(self.table), (None if last else number, *cells)

    def move_to_end(self) -> Statement:
        """The statement that makes the row the last one written."""
        after_last = f"(SELECT max(rowid) + 1 FROM {self.table})"
        return f"UPDATE {self.table} SET rowid = {after_last} WHERE {self.columns()[0]} = ?", (self.identity,)


class GameRow(TableRow, frozen=True):
    """A save, a finished game, or what is left of a save that is `gone`: see `slot.py`."""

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


class ScoreRow(TableRow, frozen=True):
    """A line of the high scores. A game that two windows have played to its end has one, the first."""

    table = "scores"
    only_if = f"NOT EXISTS (SELECT 1 FROM scores WHERE key BETWEEN {_GAME} AND {_GAME} || '.')"

    key: str
    mode: str
    level: Integer
    carry: Integer
    day: Day
    name: str
    time: Integer
    score: Integer
    shapes: Integer
    seconds: Integer
    longest_chain: Integer
    rules: Integer = 1
    late: Integer = 0


class SolvedRow(TableRow, frozen=True):
    """A solved puzzle. Of two solutions, the shorter stands."""

    table = "puzzles"
    if_there = "UPDATE SET swaps = min(swaps, excluded.swaps)"

    board: str
    swaps: Integer


class BeatenRow(TableRow, frozen=True):
    """An opponent on the ladder who has been beaten."""

    table = "beaten"

    opponent: str


class PracticeRow(TableRow, frozen=True):
    """One of the coach's positions to practise."""

    table = "practice"

    key: str
    due: Integer
    data: bytes


class ReviewRow(TableRow, frozen=True):
    """The count of a game's swaps, from an earlier release. No screen shows it, but backups keep it."""

    table = "reviews"

    key: str
    data: bytes


class TargetsRow(TableRow, frozen=True):
    """The targets of one day's medals. They can be worked out again, so a backup does without them."""

    table = "targets"

    day: str
    novice: Integer
    normal: Integer
    hard: Integer
    easy: Integer = 0
    digger: Integer = 0
    counter: Integer = 0


class GradeRow(TableRow, frozen=True):
    """The player's grade at endless puzzles, in hundredths, after one first try."""

    table = "grades"

    key: str
    time: Integer
    grade: Integer


LAYOUTS: dict[str, type[TableRow]] = {
    layout.table: layout
    for layout in (GameRow, ScoreRow, SolvedRow, BeatenRow, PracticeRow, ReviewRow, TargetsRow, GradeRow)
}


@cache
def insertion_sql(table: str) -> str:
    """The SQL that adds a row, given its fields."""
    layout, columns = LAYOUTS[table], LAYOUTS[table].columns()
    number_if_free = f"nullif(?1, (SELECT rowid FROM {table} WHERE rowid = ?1))"
    return f"""
        INSERT INTO {table} (rowid, {", ".join(columns)}) SELECT {number_if_free}{", ?" * len(columns)}
        WHERE {layout.only_if} ON CONFLICT ({columns[0]}) DO {layout.if_there}"""
