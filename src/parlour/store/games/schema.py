"""The tables of the player's database."""

import sqlite3

from parlour.store.formats.header import NewerError

VERSION = 1

_TABLES = (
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


class ForeignError(ValueError):
    """A database that is not Parlour's."""


def is_blank(connection: sqlite3.Connection) -> bool:
    """Whether a database has no tables yet. Raises `NewerError` or `ForeignError`."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerError("the database is in a later format")
    if version < VERSION and connection.execute("SELECT 1 FROM sqlite_master").fetchall():
        raise ForeignError("the database has tables, but no version")
    return version < VERSION


def prepare(connection: sqlite3.Connection) -> None:
    """Give a blank database its tables."""
    if is_blank(connection):
        for statement in *_TABLES, f"PRAGMA user_version = {VERSION}":
            connection.execute(statement)
