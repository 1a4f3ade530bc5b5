"""The tables of the player's database, as the steps that build them."""

import sqlite3
from contextlib import closing
from itertools import chain

from parlour.store.formats.header import NewerError

# A new database takes every step, and an older one takes those that it lacks. A released step never changes.
_VERSION_1 = (
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY,  -- the order of writing, which a wrong clock cannot upset
        key TEXT NOT NULL UNIQUE,
        slot TEXT NOT NULL,          -- which game in play wrote the row
        kind TEXT NOT NULL,          -- 'tetraswap' or 'war'
        state TEXT NOT NULL,         -- 'saved', 'finished' or 'damaged'
        time INTEGER NOT NULL,       -- seconds since 1970, UTC
        data BLOB NOT NULL
    )""",
    "CREATE INDEX games_by_state ON games (state)",
    """CREATE TABLE scores (
        number INTEGER PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,    -- of the game
        mode TEXT NOT NULL,
        level INTEGER NOT NULL,
        name TEXT NOT NULL,
        time INTEGER NOT NULL,
        score INTEGER NOT NULL,
        shapes INTEGER NOT NULL,
        seconds INTEGER NOT NULL,
        longest_chain INTEGER NOT NULL
    )""",
    "CREATE TABLE puzzles (board TEXT PRIMARY KEY, swaps INTEGER NOT NULL)",
)
_VERSION_2 = (
    # The last board of a Tetraswap game as text, so that a list can show it without replaying the game.
    "ALTER TABLE games ADD COLUMN board TEXT NOT NULL DEFAULT ''",
    # As JSON, the series that a round of versus belongs to, and whether it counts for the ladder.
    "ALTER TABLE games ADD COLUMN stakes TEXT NOT NULL DEFAULT '{}'",
    "ALTER TABLE scores ADD COLUMN carry INTEGER NOT NULL DEFAULT 0",
    # The date of a daily game, such as '2026-01-31'. It is empty for an ordinary high score.
    "ALTER TABLE scores ADD COLUMN day TEXT NOT NULL DEFAULT ''",
    "CREATE TABLE beaten (opponent TEXT PRIMARY KEY)",
    "CREATE TABLE practice (key TEXT PRIMARY KEY, due INTEGER NOT NULL, data BLOB NOT NULL)",
    "CREATE TABLE reviews (key TEXT PRIMARY KEY, data BLOB NOT NULL)",
)
_VERSION_3 = (
    # The recording that an unfinished race is run against. It is empty for any other game.
    "ALTER TABLE games ADD COLUMN ghost BLOB NOT NULL DEFAULT x''",
    "CREATE INDEX scores_by_rank ON scores (mode, level, carry, day, CAST(score AS INTEGER) DESC)",
    # The scores that three bots make in a day's game, which are its medals' targets.
    """CREATE TABLE targets (
        day TEXT PRIMARY KEY, novice INTEGER NOT NULL, normal INTEGER NOT NULL, hard INTEGER NOT NULL
    )""",
    # Earlier releases took a game of over an hour for a damaged one. A game that really is damaged will be
    # marked again when it is next read.
    """UPDATE games SET state = CASE WHEN instr(data, '"finished":true') THEN 'finished' ELSE 'saved' END
    WHERE state = 'damaged' AND kind = 'tetraswap'""",
)
_VERSION_4 = (
    # The version of the mode's rules. Scores by different rules do not compare, and have tables of their own.
    "ALTER TABLE scores ADD COLUMN rules INTEGER NOT NULL DEFAULT 1",
    # True for a daily game that was begun after its day, and so is no part of a streak.
    "ALTER TABLE scores ADD COLUMN late INTEGER NOT NULL DEFAULT 0",
    "DROP INDEX IF EXISTS scores_by_rank",
    "CREATE INDEX scores_by_rank ON scores (mode, level, carry, day, rules, CAST(score AS INTEGER) DESC)",
    # Three more bots' scores in a day's game. A day that lacks them is worked out again.
    *(
        f"ALTER TABLE targets ADD COLUMN {bot} INTEGER NOT NULL DEFAULT 0"
        for bot in ("easy", "digger", "counter")
    ),
    # The player's grade at endless puzzles, in hundredths, after each first try.
    "CREATE TABLE grades (key TEXT PRIMARY KEY, time INTEGER NOT NULL, grade INTEGER NOT NULL)",
)
_STEPS = _VERSION_1, _VERSION_2, _VERSION_3, _VERSION_4
VERSION = len(_STEPS)


class ForeignError(ValueError):
    """A database that is not Parlour's."""


def version_of(connection: sqlite3.Connection) -> int:
    """A database's version, which is 0 while it has no tables. Raises `NewerError` or `ForeignError`."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerError("the database is in a later format")
    if version < 1 and connection.execute("SELECT 1 FROM sqlite_master").fetchall():
        raise ForeignError("the database has tables, but no version")
    return max(version, 0)


def upgrade(connection: sqlite3.Connection) -> None:
    """Bring a blank or older database up to the present version."""
    for step in _STEPS[version_of(connection) :]:
        for statement in *step, f"PRAGMA user_version = {VERSION}":
            connection.execute(statement)


def is_whole(connection: sqlite3.Connection) -> bool:
    """Whether a database has every table of its version, each with just the columns that it should have."""
    columns = "SELECT name, pk FROM pragma_table_info(?)"
    with closing(sqlite3.connect(":memory:")) as model:
        for statement in chain(*_STEPS[: version_of(connection)]):
            model.execute(statement)
        return all(
            connection.execute(columns, table).fetchall() == model.execute(columns, table).fetchall()
            for table in model.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        )
