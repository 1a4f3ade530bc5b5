"""Seeing that a timed game is never lost: saves while it lasts, then its score and its recording."""

from parlour.store.formats.recordings import write_recording
from parlour.store.games.library import Save
from parlour.store.games.slot import Placing
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.ui.toolkit.graphics import Timer
from parlour.ui.toolkit.screens import AUTOSAVE_SECONDS
from parlour.ui.toolkit.services import Services

FALSE_START_TICKS = AUTOSAVE_SECONDS * TICKS_PER_SECOND


class MatchSaver:
    """Keeps one game. Once it is `closed`, nothing more is written."""

    def __init__(self, services: Services, recorder: Recorder, resumed: Save | None) -> None:
        self.closed = False
        self._services, self._recorder, self._resumed = services, recorder, resumed
        self._slot = services.data.games.slot(resumed)
        self._autosave = Timer(AUTOSAVE_SECONDS)

    @property
    def false_start(self) -> bool:
        """Whether the game is so new that a player who restarts would not want it back."""
        return not self._resumed and self._recorder.match.ticks < FALSE_START_TICKS

    def update(self, seconds: float) -> None:
        """Save every few seconds of play."""
        self._autosave.age += seconds
        if self._autosave.done:
            self.save()

    def save(self) -> None:
        """Save now, unless play has not begun."""
        self._autosave.age = 0
        if self._recorder.match.ticks:
            self._slot.save(self._recorder.recording())

    def put_aside(self) -> None:
        """Keep the unfinished game for later."""
        self.save()
        self._close()

    def finish(self) -> Placing | None:
        """Keep the finished game, and return its place if it is ranked."""
        self._close()
        return self._slot.finish(self._recorder.recording(), self._services.settings.name)

    def discard(self) -> None:
        """Keep nothing."""
        self._slot.discard()
        self.closed = True

    def _close(self) -> None:
        """Each game that `--record` asks for gets a file of its own, so playing again destroys none."""
        self.closed = True
        if path := next(self._services.record_paths, None):
            try:
                write_recording(path, self._recorder.recording())
            except OSError as error:
                self._services.warn(f"The recording could not be written to {path}: {error.strerror}.")
