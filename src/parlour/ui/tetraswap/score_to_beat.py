"""The scores that a player is up against: their best or a ghost's at the same moment, and any medal."""

from functools import partial

from parlour.language import number, tr, tr_as
from parlour.store.games.scores import HighScore, ScoreTable
from parlour.store.player_data import PlayerData
from parlour.tetraswap.medals import Medal, Rival, next_rival
from parlour.tetraswap.modes import is_scored, ruleset_of
from parlour.tetraswap.replay.ghost import Ghost
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.score import Tally
from parlour.tetraswap.setup import Setup
from parlour.ui.tetraswap.drawing.panels import Figures


class ScoreToBeat:
    """The figures that stand under the score. It also notices when the best or a medal is passed."""

    def __init__(self, data: PlayerData, setup: Setup, rival: Recording | None) -> None:
        self.figures: Figures = ()
        self.beaten = False  # True once the score is above the best
        self.medal: Medal | None = None  # the best that the score has earned, in a daily game
        self.rival: Rival | None = None  # the next bot to pass, in a daily game
        self.ghost = Ghost(rival) if rival else None
        self._data = data
        self._setup = setup
        self._best: HighScore | None = None
        self._ghost_label = tr("Against your best")
        if rival:
            self._ghost_label = tr("Against your friend") if rival.names else tr("Against the recording")
        if setup.daily:
            data.medals.ask_for([setup.daily])

    def follow(self, tally: Tally, *, over: bool) -> None:
        """Bring the figures up to date with the game."""
        if not (self._best or over):  # Afterwards the best might be this very game.
            self._best = self._find_best()
        self.beaten = self._best is not None and tally.score > self._best.score
        self.figures = self._rival_figure(tally)
        if self._setup.daily and (medals := self._data.medals.of(self._setup.daily)):
            self.medal = medals.earned(tally.score)
            self.rival = next_rival(self._data.medals.scores(self._setup.daily), tally.score)

    def _rival_figure(self, tally: Tally) -> Figures:
        if self.ghost:
            lead = tally.score - self.ghost.score_at(tally.ticks)
            return ((self._ghost_label, _lead_words(lead)),)
        if self._best:
            return ((tr("Best beaten") if self.beaten else tr("Best to beat"), number(self._best.score)),)
        return ()

    def _find_best(self) -> HighScore | None:
        """The scores may arrive after the game has begun. In a game with a time limit, the best is raced."""
        setup, games = self._setup, self._data.games
        best = games.overview.best(ScoreTable.of(setup)) if is_scored(setup) else None
        if best and ruleset_of(setup).time_limit and not self.ghost:
            self._data.fetch(partial(games.recording, best.key), self._race)
        return best

    def _race(self, recording: Recording | None) -> None:
        self.ghost = Ghost(recording) if recording else None


def _lead_words(lead: int) -> str:
    if lead == 0:
        return tr_as("level on points", "Tied")
    # Translators: a number of points. There is little room.
    return tr("{points} ahead", points=lead) if lead > 0 else tr("{points} behind", points=-lead)
