"""The player's grade at endless puzzles, and the puzzles that are being made for them."""

from parlour.entropy import fresh_seed
from parlour.store.games.library import GameLibrary
from parlour.store.games.overview import PuzzleGrade
from parlour.tetraswap.puzzles.endless import GRADES, Made, grade_after, make_puzzle
from parlour.tetraswap.search.incremental import IncrementalSearch


class EndlessBook:
    """Puzzles are made a little in each frame, ahead of need: one for each grade that the next may have."""

    def __init__(self, games: GameLibrary) -> None:
        self._games = games
        self._searches: dict[int, IncrementalSearch[Made]] = {}  # by grade
        self._own = PuzzleGrade()  # This serves for as long as the disk lacks it.

    @property
    def grade(self) -> float:
        """The player's grade, which need not be whole."""
        return min(max(self._standing.hundredths / 100, GRADES[0]), GRADES[-1])

    def record(self, *, solved: bool) -> None:
        """Move the grade by a first try."""
        self._own = PuzzleGrade(self._standing.tries + 1, round(100 * self._after(solved=solved)))
        self._games.keep_grade(self._own.hundredths)

    def take(self) -> Made | None:
        """A puzzle of the player's grade, if one is ready."""
        search = self._searches.get(round(self.grade))
        if made := search.advance(0) if search else None:
            del self._searches[round(self.grade)]
        return made

    def work(self, nodes: int) -> bool:
        """Go on making puzzles, the most urgent first, and say whether there was anything to do."""
        for grade in map(round, (self.grade, self._after(solved=True), self._after(solved=False))):
            if grade not in self._searches:
                self._searches[grade] = IncrementalSearch(make_puzzle(grade, fresh_seed()))
            if not self._searches[grade].advance(0):
                self._searches[grade].advance(nodes)
                return True
        return False

    @property
    def _standing(self) -> PuzzleGrade:
        stored = self._games.overview.grade
        return stored if stored.tries >= self._own.tries else self._own

    def _after(self, *, solved: bool) -> float:
        return grade_after(self.grade, self._standing.tries, solved=solved)
