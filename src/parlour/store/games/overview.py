"""What the screens want to know about the player's games at any moment, without waiting for the disk."""

from datetime import date, timedelta
from itertools import count, takewhile
from typing import NamedTuple, Self

from msgspec import Struct

from parlour.store.games.database import Tables
from parlour.store.games.rows import Day
from parlour.store.games.scores import HighScore, ScoreTable, read_tables
from parlour.tetraswap.medals import PACESETTERS

SCORES_SHOWN = 10  # in each table
_DAILY_DATES = """
    SELECT DISTINCT day, coalesce(date(time, 'unixepoch', 'localtime'), day) FROM scores
    WHERE day != '' AND NOT late
"""
_LAST_GRADE = (
    "SELECT (SELECT count(*) FROM grades), CAST(grade AS INTEGER) FROM grades ORDER BY rowid DESC LIMIT 1"
)


class PuzzleGrade(NamedTuple):
    """Where the player stands at endless puzzles."""

    tries: int = 0  # how many first tries they have made
    hundredths: int = 0  # of a grade


class Overview(Struct, frozen=True):
    """The database in brief, as it was last read."""

    saves: int = 0  # how many games are unfinished
    finished: int = 0
    scores: dict[ScoreTable, list[HighScore]] = {}  # Empty tables are left out.
    solved: dict[str, int] = {}  # the fewest swaps for each puzzle, by the text of its board
    beaten: frozenset[str] = frozenset()  # opponents on the ladder, by their keys in `PLAYERS`
    targets: dict[str, tuple[int, ...]] = {}  # by day, the scores of the bots that set its medals
    days_played: frozenset[str] = frozenset()  # the dates of the daily games that were played on their day
    # The local dates on which those games ended. An earlier release named a game by UTC's date, which may be
    # a day off. These dates keep a streak whole across that change.
    days_ended_on: frozenset[str] = frozenset()
    grade: PuzzleGrade = PuzzleGrade()
    trouble: str = ""  # If the file could not be read this says why, and the other fields may lack much.

    @classmethod
    def read(cls, tables: Tables) -> Self:
        """Read all of it."""
        days = tables.read(
            tuple[str, int, int, int, int, int, int], f"SELECT day, {', '.join(PACESETTERS)} FROM targets"
        )
        on_time = tables.read(tuple[Day, str], _DAILY_DATES)
        grades = tables.read(PuzzleGrade, _LAST_GRADE)
        return cls(
            saves=count_games(tables, "saved"),
            finished=count_games(tables, "finished"),
            scores=read_tables(tables, SCORES_SHOWN),
            solved=dict(tables.read(tuple[str, int], "SELECT board, swaps FROM puzzles")),
            beaten=frozenset(name for (name,) in tables.read(tuple[str], "SELECT opponent FROM beaten")),
            targets={day: tuple(filter(None, scores)) for day, *scores in days},
            days_played=frozenset(day for day, _ in on_time),
            days_ended_on=frozenset(ended for _, ended in on_time),
            grade=grades[0] if grades else PuzzleGrade(),
            trouble=tables.trouble,
        )

    @property
    def empty(self) -> bool:
        """Whether the player has nothing here to lose."""
        return not (self.saves or self.finished or self.solved)

    def best(self, table: ScoreTable) -> HighScore | None:
        """The first line of a table."""
        return next(iter(self.scores.get(table, [])), None)

    def streak(self, today: str) -> int:
        """How many daily games the player has played since the last missed day. Today is not yet missed."""
        not_missed = self.days_played | self.days_ended_on | {today}
        backwards = ((date.fromisoformat(today) - timedelta(days)).isoformat() for days in count())
        return len(self.days_played.intersection(takewhile(lambda day: day in not_missed, backwards)))


def count_games(tables: Tables, state: str) -> int:
    """How many games are `saved`, or `finished`."""
    [(games,)] = tables.read(tuple[int], "SELECT count(*) FROM games WHERE state = ?", state)
    return games
