"""The bar under a replay: how far it has come, and where its chains are."""

from bisect import bisect_left

from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.review.game_review import NODES_PER_FRAME
from parlour.tetraswap.review.survey import GameSurvey
from parlour.tetraswap.search.incremental import IncrementalSearch
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.ui.tetraswap.coach.drawing import charts
from parlour.ui.tetraswap.coach.drawing.game_chart import CHAIN_BAR, chain_marks
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.words import clock

RAIL_HEIGHT, KNOB_SIZE, TIME_WIDTH, TIME_HEIGHT = 6, 16, 104, 22  # units


class ReplayBar:
    """A replay's seek bar. It surveys one seat's game between frames, to find its chains and swaps."""

    def __init__(self, recording: Recording, seat: int) -> None:
        self.track = self._time = NOWHERE
        self._length = recording.result.ticks
        self._survey = GameSurvey(recording, seat)
        self._watching = IncrementalSearch(self._survey.watch())
        self._marks: charts.Series = ()

    def update(self) -> bool:
        """Survey a little further, and say whether there was any of the game left."""
        if self._survey.ended:
            return False
        self._watching.advance(NODES_PER_FRAME)
        if self._survey.ended:
            self._marks = chain_marks(self._survey)
        return True

    def tick_under(self, x: float) -> int:
        """The moment at a place along the track."""
        return round((x - self.track.x) / self.track.w * self._length)

    def swap_from(self, ticks: int, step: int) -> int | None:
        """The tick of the next swap (1), or of the one before the swap just seen (-1), if there is one."""
        swaps = self._survey.swaps
        index = bisect_left(swaps, ticks) if step > 0 else bisect_left(swaps, ticks - 1) - 1
        return swaps[index] if 0 <= index < len(swaps) else None

    def arrange(self, box: Box) -> None:
        """The track, and the time to its right."""
        self.track, beside = box.columns(REST, TIME_WIDTH, gap=theme.WIDE_GAP)
        self._time = beside.rows(REST, TIME_HEIGHT)[1]

    def draw(self, canvas: Canvas, ticks: int) -> None:
        """A rail with a knob at `ticks`, and over it a mark for each chain."""
        marks, rail, _ = self.track.rows(REST, RAIL_HEIGHT, (KNOB_SIZE - RAIL_HEIGHT) / 2)
        played = rail._replace(w=max(rail.h, rail.w * ticks / max(1, self._length)))
        canvas.layer(charts.draw_bars, marks, self._marks, CHAIN_BAR, theme.GOOD)
        canvas.panel(rail, theme.RAISED)
        canvas.panel(played, theme.DIM)
        canvas.panel(Box.around((played.right, rail.centre[1]), KNOB_SIZE, KNOB_SIZE), theme.TEXT)
        times = clock(ticks / TICKS_PER_SECOND), clock(self._length / TICKS_PER_SECOND)
        canvas.text(" / ".join(times), self._time, theme.STRONG, align="right")
