"""Keeping a timed game: saves while it lasts, then its score and its recording."""

from parlour.store.games import times
from parlour.store.games.library import Save
from parlour.tetraswap.match import Match
from parlour.tetraswap.players import HUMAN
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.ui.destinations import Contest
from parlour.ui.toolkit.graphics import Timer
from parlour.ui.toolkit.screens import AUTOSAVE_SECONDS
from parlour.ui.toolkit.services import Services

FALSE_START_TICKS = 5 * TICKS_PER_SECOND


class MatchSaver:
    """The keeper of one game, which never waits for the disk. Once it is `closed`, nothing more is written.

    Of `practice` it keeps nothing, unless the command line asked for a recording.
    """

    def __init__(
        self,
        services: Services,
        recorder: Recorder,
        contest: Contest,
        resumed: Save | None,
        *,
        practice: bool,
    ) -> None:
        self.closed = False
        self._data, self._recorder = services.data, recorder
        self._practice = practice
        self._new = not resumed
        # No menu could begin such a game again, so even its start is worth keeping.
        self._irreplaceable = bool(contest.series.rounds or contest.ghost)
        self._slot = services.data.games.slot(resumed, contest.stakes, contest.ghost)
        self._autosave = Timer(AUTOSAVE_SECONDS)
        self._data.bookmarks.in_hand = None  # From now on this is the game to go on with.
        if self._new:
            self.save()

    @property
    def false_start(self) -> bool:
        """Whether so little has happened that a player who restarts would not want the game back."""
        return not self._begun or (self._new and self._recorder.match.ticks < FALSE_START_TICKS)

    def update(self, seconds: float) -> None:
        """Save every few seconds of play."""
        self._autosave.age += seconds
        if self._autosave.done:
            self.save()

    def save(self) -> None:
        """Save now, unless play has not begun."""
        self._autosave.age = 0
        if self._begun:
            recording = self._recorder.recording()
            self._slot.save(recording, board_text(self._recorder.match, recording))

    def put_aside(self) -> None:
        """Keep the unfinished game for later."""
        self.save()
        self._close()

    def finish(self) -> str:
        """Keep the finished game, and return its key."""
        recording = self._recorder.recording()
        key = self._slot.finish(
            recording, self._data.settings.name, board_text(self._recorder.match, recording)
        )
        self._close()
        return key

    def finish_round(self, coming: Contest) -> Save:
        """Keep a finished round of a series that goes on. Returns the save of the round to come."""
        recording, start = self._recorder.recording(), Recorder(coming.start).recording()
        key = self._slot.finish_round(
            recording, board_text(self._recorder.match, recording), start, coming.stakes
        )
        self._close()
        return Save(key, times.local(times.now()), start, stakes=coming.stakes)

    def discard(self) -> None:
        """Keep nothing."""
        self._slot.discard()
        self.closed = True

    @property
    def _begun(self) -> bool:
        """Whether there is anything to come back to. A person's new game begins with their first swap."""
        match = self._recorder.match
        people = {seat for seat, player in enumerate(match.setup.players) if player == HUMAN}
        untouched = self._new and people and not people & self._recorder.swapped
        return not self._practice and (self._irreplaceable or (match.ticks > 0 and not untouched))

    def _close(self) -> None:
        self.closed = True
        self._data.record(self._recorder.recording())


def board_text(match: Match, recording: Recording) -> str:
    """The board that pictures a recorded match in a list of games."""
    return str(match.wells[recording.shown_seat].stack.board())
