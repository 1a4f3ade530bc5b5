"""The figures of the player's latest games, for their averages and their progress."""

from datetime import datetime
from typing import NamedTuple

from parlour.store.player_data import PlayerData
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.review.figures import GameFigures


class PlayedGame(NamedTuple):
    """A finished game."""

    when: datetime
    recording: Recording

    @property
    def figures(self) -> GameFigures:
        """The figures of the player's own seat."""
        return GameFigures.of(self.recording.result.tallies[self.recording.shown_seat])


class GameHistory:
    """The player's latest games, which are read in the background."""

    def __init__(self, data: PlayerData, limit: int) -> None:
        self.loaded = False
        self.games: list[PlayedGame] = []  # the newest first
        data.fetch(lambda: [PlayedGame(when, game) for _, when, game in data.games.played(limit)], self._take)

    def of_mode(self, mode: str) -> list[PlayedGame]:
        """The games of one mode, the newest first. Those by older rules than the newest's do not compare."""
        games = [game for game in self.games if game.recording.setup.mode == mode]
        rules = games and games[0].recording.setup.rules_version
        return [game for game in games if game.recording.setup.rules_version == rules]

    def _take(self, games: list[PlayedGame]) -> None:
        self.games, self.loaded = games, True
