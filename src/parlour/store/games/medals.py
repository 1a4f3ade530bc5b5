"""The medals of each day's game. Their targets are worked out once, a little in each frame, and then kept."""

from collections.abc import Iterable

from parlour.store.games.library import GameLibrary
from parlour.tetraswap.medals import METALS, PACESETTERS, Medals, pacesetters_scores
from parlour.tetraswap.search.incremental import IncrementalSearch

NODES_PER_FRAME = 150  # a few milliseconds' worth. A day then takes some seconds.


class MedalBook:
    """The medals of the days that screens have asked for."""

    def __init__(self, games: GameLibrary) -> None:
        self._games = games
        self._searches: dict[str, IncrementalSearch[tuple[int, ...]]] = {}  # by day, the most urgent first
        self._worked_out: dict[str, tuple[int, ...]] = {}  # These serve even if the disk refuses them.

    @property
    def busy(self) -> bool:
        """Whether any medals are still being worked out."""
        return bool(self._searches)

    def scores(self, day: str) -> tuple[int, ...]:
        """The pacesetters' scores of a day, as far as they are known. An earlier release kept only three."""
        return self._worked_out.get(day) or self._games.overview.targets.get(day, ())

    def of(self, day: str) -> Medals | None:
        """A day's medals, if they are known."""
        return Medals.of(scores) if len(scores := self.scores(day)) >= len(METALS) else None

    def ask_for(self, days: Iterable[str]) -> None:
        """Have the scores of these days worked out, in place of any that were asked for before."""
        self._searches = {
            day: self._searches.get(day) or IncrementalSearch(pacesetters_scores(day))
            for day in days
            if len(self.scores(day)) < len(PACESETTERS)
        }

    def update(self) -> bool:
        """Do one frame's work, and say whether that has made a day's medals known."""
        self.ask_for(self._searches)  # The disk may have supplied some meanwhile.
        day = next(iter(self._searches), None)
        if day and (scores := self._searches[day].advance(NODES_PER_FRAME)):
            self._worked_out[day] = scores
            self._games.keep_targets(day, scores)
            return True
        return False
