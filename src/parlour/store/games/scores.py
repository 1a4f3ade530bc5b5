"""The high scores: which table a game belongs in, and where it stands there."""

from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple, Self

from parlour.language import number
from parlour.store.games import times
from parlour.store.games.connections import Statement
from parlour.store.games.database import Tables
from parlour.store.games.keys import game_of
from parlour.store.games.rows import Day, ScoreRow
from parlour.tetraswap.modes import MODES
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.setup import Setup
from parlour.words import clean_name, clock

# Of equal scores, the earlier stays ahead. SQLite lets any cell hold any type, so the casts make a line that
# was edited by hand readable. Both queries follow the index `scores_by_rank`, and so sort next to nothing:
# in a browser they run within a frame.
_TABLES = """
    SELECT line.mode, line.level, line.carry, line.day, CAST(line.rules AS INTEGER), key,
           CAST(name AS TEXT), CAST(time AS INTEGER),
           CAST(score AS INTEGER) AS points, CAST(shapes AS INTEGER), CAST(seconds AS INTEGER),
           CAST(longest_chain AS INTEGER)
    FROM (SELECT DISTINCT mode, level, carry, day, rules FROM scores WHERE day {days}) AS own
    JOIN scores AS line ON line.number IN (
        SELECT number FROM scores
        WHERE (mode, level, carry, day, rules) = (own.mode, own.level, own.carry, own.day, own.rules)
        ORDER BY CAST(score AS INTEGER) DESC, number LIMIT ?
    )
    ORDER BY points DESC, line.number"""
_PLACING = """
    SELECT sum((CAST(other.score AS INTEGER), own.number) >= (CAST(own.score AS INTEGER), other.number)),
           count(*), max(CASE WHEN other.number != own.number THEN CAST(other.score AS INTEGER) END)
    FROM scores AS own JOIN scores AS other USING (mode, level, carry, day, rules)
    WHERE own.key = ? GROUP BY own.key"""


class ScoreTable(NamedTuple):
    """The games that are ranked against each other."""

    mode: str
    level: int
    carry: bool = False
    day: str = ""  # for a daily game its date, such as "2026-01-31"
    rules: int = 1  # the version of the mode's rules

    @classmethod
    def of(cls, setup: Setup) -> Self:
        """The table for a game."""
        return cls(setup.mode, setup.level, setup.carry, setup.daily or "", setup.rules_version)

    @classmethod
    def latest(cls, mode: str, level: int, carry: bool) -> Self:
        """The table for a new game."""
        return cls(mode, MODES[mode].level or level, carry, rules=len(MODES[mode].rulesets))


class HighScore(NamedTuple):
    """One line of the high scores. `key` finds its recording."""

    key: str
    name: str
    when: datetime
    score: int
    shapes: int
    seconds: int
    longest_chain: int

    @property
    def figures(self) -> tuple[str, ...]:
        """The score, the shapes, the time and the longest chain, as a table shows them."""
        return number(self.score), number(self.shapes), clock(self.seconds), str(self.longest_chain)


class Placing(NamedTuple):
    """Where a game came in its table, counted from 1."""

    place: int
    out_of: int
    best_other: int | None  # the best score of the table's other games


RANKED_BEFORE = Placing(0, 0, None)  # for a game that another window has already played to its end


def read_tables(tables: Tables, length: int) -> dict[ScoreTable, list[HighScore]]:
    """The first lines of every table that has any, best first."""
    scores: dict[ScoreTable, list[HighScore]] = {}
    for days, lines in ("= ''", length), ("!= ''", 1):  # A daily game's table shows only that day's best.
        query = _TABLES.format(days=days)
        rows = tables.read(tuple[str, int, int, Day, int, str, str, int, int, int, int, int], query, lines)
        for table, line in map(_read_line, rows):
            scores.setdefault(table, []).append(line)
    return scores


@lru_cache(maxsize=4096)  # The tables are read after every game, and few of their lines are new.
def _read_line(cells: tuple[Any, ...]) -> tuple[ScoreTable, HighScore]:
    mode, level, carry, day, rules, key, name, time, *figures = cells
    line = HighScore(key, clean_name(name), times.local(time), *figures)
    return ScoreTable(mode, level, bool(carry), day, rules), line


def read_placing(tables: Tables, key: str) -> Placing | None:
    """Where a game stands. None if it is not ranked, or if the earlier scores cannot be seen."""
    if tables.trouble:
        return None
    if placings := tables.read(Placing, _PLACING, key):
        return placings[0]
    ranked = tables.read(tuple[int], "SELECT 1 FROM scores WHERE key GLOB ?", f"{game_of(key)}*")
    return RANKED_BEFORE if ranked else None


def insertion(game: Recording, key: str, name: str, *, late: bool = False) -> Statement:
    """The statement that enters a finished game in its table, unless that game has a score already."""
    (tally,) = game.result.tallies
    figures = tally.score, tally.shapes, tally.seconds, tally.longest_chain
    mode, level, carry, day, rules = ScoreTable.of(game.setup)
    row = ScoreRow(0, key, mode, level, carry, day, clean_name(name), times.now(), *figures, rules, late)
    return row.insertion(last=True)
