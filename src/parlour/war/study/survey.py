"""A study that is played a little at a time, so that a window can show it growing."""

from parlour.war.study.plan import GameResult, WarStudy
from parlour.war.study.tally import Totals


class Survey:
    """The games of `seeds`, played in order. `totals` counts those that have ended."""

    def __init__(self, study: WarStudy, seeds: range) -> None:
        self.study, self.seeds = study, seeds
        self.totals = Totals()
        self._game = study.game(seeds[0])

    @property
    def done(self) -> bool:
        """Whether every game has ended."""
        return self.totals.games == len(self.seeds)

    def advance(self, steps: int) -> None:
        """Play at most this many steps. The budget is not in games, since one game may take seconds."""
        for _ in range(steps):
            if self.done:
                return
            self._game.advance()
            if self._game.outcome:
                self._count_game()

    def _count_game(self) -> None:
        self.totals.count(GameResult.of(self.seeds[self.totals.games], self._game))
        if not self.done:
            self._game = self.study.game(self.seeds[self.totals.games])
