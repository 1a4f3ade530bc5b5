"""A recorded game to race against."""

from parlour.tetraswap.replay.playback import COMMANDS_PER_FRAME, Playback
from parlour.tetraswap.replay.recording import Recording


class Ghost:
    """The score of a recording's first seat as time goes by."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self._playback = Playback(recording)

    def score_at(self, tick: int) -> int:
        """The score after that many ticks, or the final one past the end.

        The next tick costs one tick. Over very many commands it takes a few calls to catch up.
        """
        self._playback.seek(tick, COMMANDS_PER_FRAME)
        return self._playback.match.wells[0].tally.score

    def finish(self) -> Recording:
        """Play whatever is left, and return the recording with the result that it really reaches."""
        self._playback.seek(self.recording.result.ticks)
        return self._playback.as_played
