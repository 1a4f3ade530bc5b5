"""The database's part of a backup: reading its rows, and working out which of a backup's rows to add."""

import heapq
from collections import defaultdict
from collections.abc import Sequence
from itertools import dropwhile
from math import inf
from typing import TypeVar

from parlour.store.backup.file import Backup
from parlour.store.games.connections import Change
from parlour.store.games.database import Tables
from parlour.store.games.keys import game_of
from parlour.store.games.rows import (
    BeatenRow,
    GameRow,
    GradeRow,
    PracticeRow,
    ReviewRow,
    ScoreRow,
    SolvedRow,
    TableRow,
)

SomeRow = TypeVar("SomeRow", bound=TableRow)
DatedRow = GameRow | ScoreRow | GradeRow


def stored_rows(tables: Tables) -> Backup:
    """Every row that a backup holds. One that could not be restored is left out, with a notice."""

    def rows(layout: type[SomeRow]) -> list[SomeRow]:
        return [layout(*cells) for cells in tables.read(layout.cell_types(), layout.query())]

    return Backup(
        games=rows(GameRow),
        scores=rows(ScoreRow),
        solved=rows(SolvedRow),
        beaten=rows(BeatenRow),
        practice=rows(PracticeRow),
        reviews=rows(ReviewRow),
        grades=rows(GradeRow),
    )


def lacking(own: Backup, offered: Backup) -> Backup:
    """Those of the offered rows that are news.

    A save that has since been continued or cleared is no news. Nor is a second score for a game.
    Another copy of a damaged game is.
    """
    last_written: dict[str, float] = defaultdict(lambda: -inf)  # by slot
    for row in own.games:
        last_written[row.slot] = max(last_written[row.slot], row.time)
    damaged = {row.key: row.data for row in own.games if row.state == "damaged"}
    mended = [row for row in offered.games if row.data != damaged.get(row.key, row.data)]
    games = _unknown(own.games, offered.games) + mended
    ranked = {game_of(row.key) for row in own.scores}
    fewest = {row.board: row.swaps for row in own.solved}
    return Backup(
        games=[row for row in games if row.state != "saved" or row.time > last_written[row.slot]],
        scores=[row for row in offered.scores if game_of(row.key) not in ranked],
        solved=[row for row in offered.solved if row.swaps < fewest.get(row.board, inf)],
        beaten=_unknown(own.beaten, offered.beaten),
        practice=_unknown(own.practice, offered.practice),
        reviews=_unknown(own.reviews, offered.reviews),
        grades=_unknown(own.grades, offered.grades),
    )


def insertions(own: Backup, new: Backup) -> Change:
    """The change that adds new rows to the player's own."""
    undated = *new.solved, *new.beaten, *new.practice, *new.reviews
    mended = {row.key for row in own.games} & {row.key for row in new.games}
    removals: Change = [("DELETE FROM games WHERE key = ?", (key,)) for key in mended]
    games = _woven([row for row in own.games if row.key not in mended], new.games)
    dated = games + _woven(own.scores, new.scores) + _woven(own.grades, new.grades)
    return removals + dated + [row.insertion(last=True) for row in undated]


def _unknown(own: Sequence[SomeRow], offered: Sequence[SomeRow]) -> list[SomeRow]:
    known = {row.identity for row in own}
    return [row for row in offered if row.identity not in known]


def _woven(own: Sequence[DatedRow], new: Sequence[DatedRow]) -> Change:
    """The change that puts new rows among the player's own by their times, with each lot still in its order.

    Lists show the last row written first. So from the first new row on, every row in turn goes to the end.
    """
    known = {row.key for row in own}
    together = heapq.merge(own, new, key=lambda row: row.time)
    return [
        row.move_to_end() if row.key in known else row.insertion(last=True)
        for row in dropwhile(lambda row: row.key in known, together)
    ]
