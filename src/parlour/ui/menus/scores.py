"""The page of high scores."""

from functools import partial
from itertools import product

from parlour.store.games.library import HighScore
from parlour.tetraswap.modes import MODES, RANKED_MODES
from parlour.tetraswap.setup import LEVELS
from parlour.ui.tetraswap.names import LEVEL_NAMES
from parlour.ui.tetraswap.screens.viewer import Viewer
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.box import REST, Box
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.screens.page import NARROW_PAGE, Page
from parlour.ui.toolkit.screens.stage import Stage
from parlour.ui.toolkit.widgets.basic import Segments, Widget, place
from parlour.ui.toolkit.widgets.table import Columns, Row, day, draw_cells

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

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        # It opens on the launcher's choice, or else on the first table that has a score.
        tables = list(product(RANKED_MODES, LEVELS))
        tables.sort(key=lambda table: table != (stage.settings.mode, stage.settings.level))
        self.mode, self.level = next(
            (table for table in tables if stage.home.games.scores(*table)), tables[0]
        )
        self._choices = [
            Segments(
                "Mode", {mode: MODES[mode].title for mode in RANKED_MODES}, self, "mode", self._load, 0.72
            ),
            Segments("Level", LEVEL_NAMES, self, "level", self._load, 0.72),
        ]
        self._rows: list[Row] = []
        self._titles = self._table = self.body
        self._read()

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

    def _read(self) -> None:
        self._rows = [
            Row(
                score.name,
                partial(self._watch, score),
                cells=(str(rank), score.name, *score.figures, day(score.when)),
                columns=SCORE_COLUMNS,
            )
            for rank, score in enumerate(self.stage.home.games.scores(self.mode, self.level, ROWS), start=1)
        ]

    def _load(self) -> None:
        self._read()
        self.refresh()

    def _watch(self, score: HighScore) -> None:
        if recording := self.stage.home.games.recording(score.key):
            self.stage.push(Viewer(self.stage, recording))
