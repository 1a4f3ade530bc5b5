"""Playing a recording again."""

from bisect import bisect_left
from copy import copy

from parlour.tetraswap.events import Event
from parlour.tetraswap.match import Match
from parlour.tetraswap.modes import start_match
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.timing import TICKS_PER_SECOND

BOOKMARK_TICKS = 10 * TICKS_PER_SECOND


class Playback:
    """Plays a recording into `match`, forwards by the tick or to any moment."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.match = start_match(recording.setup)
        self._next = 0  # the first entry not yet applied
        self._bookmarks = [copy(self.match)]  # one every BOOKMARK_TICKS, as far as has been played

    @property
    def ended(self) -> bool:
        """Whether there is no tick left to play."""
        return self.match.over or self.match.ticks >= self.recording.result.ticks

    def tick(self) -> list[list[Event]]:
        """Play one tick with its commands, and return what happened in each well."""
        commanded = self._apply_commands()
        if self.ended:  # a game that was left may have commands after its last tick
            return commanded
        for events, more in zip(commanded, self.match.tick(), strict=True):
            events += more
        self._keep_bookmark()
        if self.ended:
            self._apply_commands()
        return commanded

    def seek(self, tick: int) -> None:
        """Go to the moment when `tick` ticks had been played, or as near as the recording reaches."""
        tick = max(0, tick)
        bookmark = self._bookmarks[min(tick // BOOKMARK_TICKS, len(self._bookmarks) - 1)]
        if not bookmark.ticks <= self.match.ticks <= tick:
            self.match = copy(bookmark)
            self._next = bisect_left(self.recording.entries, bookmark.ticks, key=lambda entry: entry.tick)
        while self.match.ticks < tick and not self.ended:
            self._hurry(min(tick, self.recording.result.ticks))
        if self.ended:
            self._apply_commands()

    def _hurry(self, limit: int) -> None:
        """Play unwatched up to the next command or bookmark. Most ticks have neither, so this is quicker."""
        self._apply_commands()
        coming = [entry.tick for entry in self.recording.entries[self._next : self._next + 1]]
        for _ in range(self.match.ticks, min(limit, len(self._bookmarks) * BOOKMARK_TICKS, *coming)):
            self.match.tick()
        self._keep_bookmark()

    def _keep_bookmark(self) -> None:
        if self.match.ticks == len(self._bookmarks) * BOOKMARK_TICKS:
            self._bookmarks.append(copy(self.match))

    def _apply_commands(self) -> list[list[Event]]:
        happened: list[list[Event]] = [[] for _ in self.match.wells]
        entries, now = self.recording.entries, self.match.ticks
        while self._next < len(entries) and entries[self._next].tick <= now:
            _, seat, command = entries[self._next]
            happened[seat] += self.match.apply(seat, command)
            self._next += 1
        return happened


def replay(recording: Recording) -> Match:
    """The match as the recording's commands leave it."""
    playback = Playback(recording)
    playback.seek(recording.result.ticks)
    return playback.match
