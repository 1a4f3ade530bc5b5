"""The score that a player is up against: their best, or in a race a ghost's score at the same moment."""

from functools import partial

from parlour.store.games.scores import HighScore, ScoreTable
from parlour.store.player_data import PlayerData
from parlour.tetraswap.modes import is_scored, ruleset_of
from parlour.tetraswap.replay.ghost import Ghost
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.score import Tally
from parlour.tetraswap.setup import Setup
from parlour.ui.tetraswap.drawing.panels import Figures


class ScoreToBeat:
    """The figure that stands under the score. It notices when the best is passed."""

    def __init__(self, data: PlayerData, setup: Setup, ghost: Recording | None) -> None:
        self.figures: Figures = ()
        self.beaten = False  # True once the score is above the best
        self._data, self._setup = data, setup
        self._best: HighScore | None = None
        self._ghost = Ghost(ghost) if ghost else None
        self._ghost_label = "Against the recording" if ghost else "Against your best"

    def follow(self, tally: Tally, *, over: bool) -> None:
        """Bring the figure up to date with the game."""
        if not (self._best or over):  # Afterwards the best might be this very game.
            self._best = self._find_best()
        self.beaten = self._best is not None and tally.score > self._best.score
        if self._ghost:
            lead = tally.score - self._ghost.score_at(tally.ticks)
            self.figures = (
                (
                    self._ghost_label,
                    f"{abs(lead):,} {'behind' if lead < 0 else 'ahead'}" if lead else "Tied",
                ),
            )
        elif self._best:
            self.figures = (("Best beaten" if self.beaten else "Best to beat", f"{self._best.score:,}"),)

    def _find_best(self) -> HighScore | None:
        """The scores may arrive after the game has begun. In a game with a time limit, the best is raced."""
        setup, games = self._setup, self._data.games
        best = games.overview.best(ScoreTable.of(setup)) if is_scored(setup) else None
        if best and ruleset_of(setup).time_limit and not self._ghost:
            self._data.fetch(partial(games.recording, best.key), self._race)
        return best

    def _race(self, recording: Recording | None) -> None:
        self._ghost = Ghost(recording) if recording else None
