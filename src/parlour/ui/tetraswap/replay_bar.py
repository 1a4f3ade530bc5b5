"""The bar under a replay: how far it has come, and where its chains are."""

from bisect import bisect_left

from msgspec.structs import replace
from typing_extensions import override

from parlour.tetraswap.replay.playback import Playback, replay
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.review.game_review import NODES_PER_FRAME
from parlour.tetraswap.review.survey import GameSurvey
from parlour.tetraswap.search.incremental import IncrementalSearch
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.ui.pictures import Size, Svg
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.widgets import Control, Widget
from parlour.words import clock

# These sizes are in units.
RAIL_HEIGHT = 6
KNOB_SIZE = 16
TIME_WIDTH = 104
MARK_WIDTH = 3
LONGEST_MARK = 6  # A chain of this many links, or more, has a mark of the full height.


Marks = tuple[tuple[float, float], ...]  # each chain's moment and size, both from 0 to 1


class ReplayBar(Widget):
    """A replay's seek bar. It surveys one seat's game between frames, to find its chains and swaps."""

    keep_clear = True

    def __init__(self, playback: Playback, seat: int) -> None:
        self.track = self._time = NOWHERE
        self._playback = playback
        self._length = max(1, playback.recording.result.ticks)
        self._survey = GameSurvey(playback.recording, seat)
        self._watching = IncrementalSearch(self._survey.watch())
        self._marks: Marks = ()

    def checked_recording(self) -> Recording:
        """The recording, with the result that its commands reach. If need be, they are played now."""
        if self._survey.ended:
            return self._survey.playback.as_played
        return replace(self._playback.recording, result=replay(self._playback.recording).result)

    def update(self) -> bool:
        """Survey a little further, and say whether there was any of the game left."""
        if self._survey.ended:
            return False
        self._watching.advance(NODES_PER_FRAME)
        if self._survey.ended:
            chains = (chain for chain in self._survey.chains if chain.links > 1)
            self._marks = tuple(
                (each.tick / self._length, min(1, each.links / LONGEST_MARK)) for each in chains
            )
        return True

    def tick_under(self, x: float) -> int:
        """The moment at a place along the track."""
        return round((x - self.track.x) / self.track.w * self._length)

    def swap_from(self, ticks: int, step: int) -> int | None:
        """The tick of the next swap (1), or of the one before the swap just seen (-1), if there is one."""
        swaps = self._survey.swaps
        index = bisect_left(swaps, ticks) if step > 0 else bisect_left(swaps, ticks - 1) - 1
        return swaps[index] if 0 <= index < len(swaps) else None

    @override
    def natural_height(self, canvas: Canvas, width: float) -> float:
        return theme.CONTROL

    @override
    def arrange(self, canvas: Canvas) -> None:
        self.track, self._time = self.box.inset(KNOB_SIZE / 2, 0).columns(REST, TIME_WIDTH, gap=theme.GAP)

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        """A rail with a knob, over it a mark for each chain, and the time to its right."""
        ticks = self._playback.match.ticks
        marks, rail, _ = self.track.rows(REST, RAIL_HEIGHT, REST)
        played = rail._replace(w=max(rail.h, rail.w * ticks / self._length))
        canvas.shape(_chain_marks, marks, self._marks, MARK_WIDTH * canvas.scale)
        canvas.panel(rail, theme.RAISED)
        canvas.panel(played, theme.DIM)
        canvas.panel(Box.around((played.right, rail.centre[1]), KNOB_SIZE, KNOB_SIZE), theme.TEXT)
        times = clock(ticks / TICKS_PER_SECOND), clock(self._length / TICKS_PER_SECOND)
        canvas.text(" / ".join(times), self._time, theme.STRONG, align="right")


def _chain_marks(size: Size, marks: Marks, line: float) -> Svg:
    """The marks are one picture, since there may be hundreds."""
    width, height = size
    path = "".join(f"M{moment * width:.1f} {height}v{-share * height:.1f}" for moment, share in marks)
    return Svg(size, f'<path d="{path}" stroke="{theme.GOOD}" stroke-width="{line}"/>')
