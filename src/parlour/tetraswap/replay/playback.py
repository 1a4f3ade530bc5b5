"""Playing a recording again."""

from bisect import bisect_left
from copy import copy
from math import inf

from msgspec.structs import replace

from parlour.tetraswap.events import Event
from parlour.tetraswap.match import Match
from parlour.tetraswap.modes import start_match
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.timing import TICKS_PER_SECOND

BOOKMARK_TICKS = 10 * TICKS_PER_SECOND
# A file can put any number of commands in one tick, so a screen has to be able to stop in the middle of one.
COMMANDS_PER_STEP = 32  # the most that one call of `tick` applies
COMMANDS_PER_FRAME = 1000  # what a screen can seek through without holding up a frame


class Playback:
    """A recording that is being played into `match`, forwards by the tick or to any moment."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.match = start_match(recording.setup)
        self.applied = 0  # how many of the entries have been applied
        self._bookmarks = [copy(self.match)]  # one every BOOKMARK_TICKS, as far as has been played

    @property
    def ended(self) -> bool:
        """Whether there is no tick or command left to play."""
        return self._out_of_ticks and not self._command_due

    @property
    def as_played(self) -> Recording:
        """The recording, with the result that its commands have reached in place of the one it claims."""
        return replace(self.recording, result=self.match.result)

    def tick(self) -> list[list[Event]]:
        """Play one tick with its commands, and return what happened in each well.

        A tick with very many commands takes several calls, and only the last of them moves the match on.
        """
        commanded = self._apply_commands(self.applied + COMMANDS_PER_STEP)
        if self._command_due or self._out_of_ticks:
            return commanded
        for events, more in zip(commanded, self.match.tick(), strict=True):
            events += more
        self._keep_bookmark()
        if self._out_of_ticks:  # A game that was left may have commands after its last tick.
            self._apply_commands(self.applied + COMMANDS_PER_STEP)
        return commanded

    def seek(self, tick: int, most_commands: float = inf) -> None:
        """Go to the moment when `tick` ticks had been played, or as near as the recording reaches.

        It stops early once it has applied `most_commands`, and the next call goes on from there.
        """
        tick = max(0, tick)
        bookmark = self._bookmarks[min(tick // BOOKMARK_TICKS, len(self._bookmarks) - 1)]
        if not bookmark.ticks <= self.match.ticks <= tick:
            self.match = copy(bookmark)
            self.applied = bisect_left(self.recording.entries, bookmark.ticks, key=lambda entry: entry.tick)
        stop = self.applied + most_commands
        while self.match.ticks < tick and not self._out_of_ticks:
            self._apply_commands(stop)
            if self._command_due:
                return
            self._hurry(min(tick, self.recording.result.ticks))
        if self._out_of_ticks:
            self._apply_commands(stop)

    @property
    def _out_of_ticks(self) -> bool:
        return self.match.over or self.match.ticks >= self.recording.result.ticks

    @property
    def _command_due(self) -> bool:
        entries = self.recording.entries
        return self.applied < len(entries) and entries[self.applied].tick <= self.match.ticks

    @property
    def _next_bookmark(self) -> int:
        return len(self._bookmarks) * BOOKMARK_TICKS

    def _hurry(self, limit: int) -> None:
        """Play unwatched up to the next command or bookmark. Most ticks have neither, so this is quicker."""
        limit = min(limit, self._next_bookmark)
        if self.applied < len(self.recording.entries):
            limit = min(limit, self.recording.entries[self.applied].tick)
        for _ in range(self.match.ticks, limit):
            self.match.tick()
        self._keep_bookmark()

    def _keep_bookmark(self) -> None:
        if self.match.ticks == self._next_bookmark:
            self._bookmarks.append(copy(self.match))

    def _apply_commands(self, stop: float) -> list[list[Event]]:
        """Apply the commands that are due, up to the entry numbered `stop`."""
        happened: list[list[Event]] = [[] for _ in self.match.wells]
        while self.applied < stop and self._command_due:
            _, seat, command = self.recording.entries[self.applied]
            happened[seat] += self.match.apply(seat, command)
            self.applied += 1
        return happened


def replay(recording: Recording) -> Match:
    """The match as the recording's commands leave it."""
    playback = Playback(recording)
    playback.seek(recording.result.ticks)
    return playback.match
