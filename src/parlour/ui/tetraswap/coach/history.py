"""The figures of the player's latest games, for their averages and their progress."""

from contextlib import suppress
from datetime import datetime

from msgspec import Struct

from parlour.store.formats.coach_notes import decode_swap_count, encode_swap_count
from parlour.store.player_data import PlayerData
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.review.figures import GameFigures
from parlour.tetraswap.review.game_review import NODES_PER_FRAME
from parlour.tetraswap.review.survey import GameSurvey
from parlour.tetraswap.search.incremental import IncrementalSearch


class PlayedGame(Struct):
    """A finished game. Counting its `swaps` takes a replay, so they are None until that has been done."""

    key: str
    when: datetime
    recording: Recording
    swaps: int | None

    @property
    def figures(self) -> GameFigures:
        """The figures of the player's own seat."""
        return GameFigures.of(self.recording.result.tallies[self.recording.shown_seat], self.swaps or 0)


class GameHistory:
    """The player's latest games, read in the background. Their swaps are counted once, between frames."""

    def __init__(self, data: PlayerData, limit: int) -> None:
        self.loaded = False
        self.games: list[PlayedGame] = []  # the newest first
        self._data = data
        self._counts: dict[str, IncrementalSearch[GameFigures]] = {}  # those under way, by the game's key
        data.fetch(lambda: _read(data, limit), self._take)

    def of_mode(self, mode: str) -> list[PlayedGame]:
        """The games of one mode, the newest first."""
        return [game for game in self.games if game.recording.setup.mode == mode]

    def count_swaps(self, games: list[PlayedGame]) -> bool:
        """Do a frame's work on the first of these that is not counted yet, and say whether there was one."""
        game = next((game for game in games if game.swaps is None), None)
        if not game:
            return False
        if game.key not in self._counts:
            survey = GameSurvey(game.recording, game.recording.shown_seat)
            self._counts[game.key] = IncrementalSearch(survey.watch())
        if figures := self._counts[game.key].advance(NODES_PER_FRAME):
            del self._counts[game.key]
            game.swaps = figures.swaps
            self._data.coach.put_review(game.key, encode_swap_count(figures.swaps))
        return True

    def _take(self, games: list[PlayedGame]) -> None:
        self.games, self.loaded = games, True


def _read(data: PlayerData, limit: int) -> list[PlayedGame]:
    games = [PlayedGame(*played, swaps=None) for played in data.games.played(limit)]
    reviews = data.coach.reviews()
    for game in games:
        with suppress(KeyError, ValueError):  # A count that is missing or damaged is simply made again.
            game.swaps = decode_swap_count(reviews[game.key])
    return games
