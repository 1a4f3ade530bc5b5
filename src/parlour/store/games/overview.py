"""What the screens want to know about the player's games at any moment, without waiting for the disk."""

from typing import Self

from msgspec import Struct

from parlour.store.games.database import Database
from parlour.store.games.scores import HighScore, ScoreTable, read_tables

SCORES_SHOWN = 10  # in each table


class Overview(Struct, frozen=True):
    """The database in brief, as it was last read."""

    saves: int = 0  # how many games are unfinished
    finished: int = 0
    scores: dict[ScoreTable, list[HighScore]] = {}  # Empty tables are left out.
    solved: dict[str, int] = {}  # the fewest swaps for each puzzle, by the text of its board
    beaten: frozenset[str] = frozenset()  # opponents on the ladder, by their keys in `PLAYERS`
    targets: dict[str, tuple[int, ...]] = {}  # by day, the scores of the bots that set its medals
    trouble: str = ""  # If the file could not be read this says why, and the other fields may lack much.

    @classmethod
    def read(cls, database: Database) -> Self:
        """Read the database as it is now. This waits for the disk."""
        database.trouble = ""
        games = dict(database.read(tuple[str, int], "SELECT state, count(*) FROM games GROUP BY state"))
        scores = read_tables(database, SCORES_SHOWN)
        solved = dict(database.read(tuple[str, int], "SELECT board, swaps FROM puzzles"))
        beaten = frozenset(name for (name,) in database.read(tuple[str], "SELECT opponent FROM beaten"))
        days = database.read(tuple[str, int, int, int], "SELECT day, novice, normal, hard FROM targets")
        targets = {day: tuple(pacesetters) for day, *pacesetters in days}
        saves, finished = games.get("saved", 0), games.get("finished", 0)
        return cls(saves, finished, scores, solved, beaten, targets, database.trouble)

    @property
    def days_played(self) -> set[str]:
        """The dates of the daily games that have a score."""
        return {table.day for table in self.scores if table.day}

    def best(self, table: ScoreTable) -> HighScore | None:
        """The first line of a table."""
        return next(iter(self.scores.get(table, [])), None)
