"""The page of high scores."""

from functools import partial
from itertools import product

from parlour.store.games.library import HighScore
from parlour.tetraswap.modes import MODES, RANKED_MODES
from parlour.tetraswap.setup import LEVELS
from parlour.ui.tetraswap.names import LEVEL_NAMES
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.screens import NARROW_PAGE, Page, ScreenStack
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Columns, Row, Segments, Widget, day, draw_cells, place

ROWS = 10
SCORE_TITLES = "#", "NAME", "SCORE", "SHAPES", "TIME", "CHAIN", "DATE"
SCORE_COLUMNS: Columns = (
    (24, "right"),
    (REST, "left"),
    (84, "right"),
    (60, "right"),
    (52, "right"),
    (48, "right"),
    (100, "right"),
)


class ScoresPage(Page):
    """The best ten of one mode and level. Choosing a score plays its recording."""

    heading = "High scores"
    largest = NARROW_PAGE

    def __init__(self, stack: ScreenStack, services: Services) -> None:
        super().__init__(stack, services)
        # It opens on the launcher's choice, or else on the first table that has a score.
        tables = list(product(RANKED_MODES, LEVELS))
        tables.sort(key=lambda table: table != (services.settings.mode, services.settings.level))
        self.mode, self.level = next(
            (table for table in tables if services.data.games.scores(*table)), tables[0]
        )
        self._choices = [
            Segments(
                "Mode", {mode: MODES[mode].title for mode in RANKED_MODES}, self, "mode", stack.refresh, 0.72
            ),
            Segments("Level", LEVEL_NAMES, self, "level", stack.refresh, 0.72),
        ]
        self._rows: list[Row] = []
        self._titles = self._table = self.body

    def fill(self, body: Box) -> list[Widget]:
        """The two choices, one under the other so that up and down reach both, and the table."""
        choices, self._titles, self._table = body.rows(2 * theme.CONTROL - 6, 24, REST, gap=6)
        place(self._choices, choices.grid(1, 2, theme.SMALL_GAP))
        place(self._rows, self._table.rows(min(self._table.h, 54 * ROWS))[0].grid(1, ROWS, 3))
        return [*self._choices, *self._rows]

    def draw(self, canvas: Canvas) -> None:
        """The table, or why it is empty."""
        super().draw(canvas)
        if self._rows:
            draw_cells(canvas, self._titles, SCORE_TITLES, SCORE_COLUMNS, theme.LABEL, theme.DIM)
            canvas.text("Choose a score to watch its game.", self.aside, theme.SMALL, theme.DIM, "right")
        else:
            canvas.text("No finished game at this level yet.", self._table, colour=theme.DIM, align="centre")

    def load(self) -> None:
        """Read the chosen table."""
        self._rows = [
            Row(
                score.name,
                partial(self._watch, score),
                cells=(str(rank), score.name, *score.figures, day(score.when)),
                columns=SCORE_COLUMNS,
            )
            for rank, score in enumerate(
                self.services.data.games.scores(self.mode, self.level, ROWS), start=1
            )
        ]

    def _watch(self, score: HighScore) -> None:
        if recording := self.services.data.games.recording(score.key):
            self.stack.open(recording)
