"""The page of high scores."""

from functools import partial

from parlour.entropy import fresh_seed
from parlour.store.games.overview import SCORES_SHOWN
from parlour.store.games.scores import HighScore, ScoreTable
from parlour.tetraswap.modes import DAILY_MODE, MODES, RANKED_MODES, daily_setup, timed_setup
from parlour.tetraswap.replay.recording import Recording
from parlour.ui.menus.modes import start_game
from parlour.ui.menus.stored_game_card import daily_date
from parlour.ui.tetraswap.names import LEVEL_NAMES
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.old_screens import NARROW_PAGE, Page, ScreenStack
from parlour.ui.toolkit.old_widgets import (
    OPTIONS_SHARE,
    Button,
    Columns,
    Row,
    Segments,
    Widget,
    day,
    draw_cells,
    place,
)
from parlour.ui.toolkit.services import Services

DAILY = "daily"  # It is chosen like a mode, and lists the best of each of the latest days.
TABS = {mode: MODES[mode].title for mode in RANKED_MODES} | {DAILY: "Daily"}
INVITATION = "First place is free. Finish one game, and it is yours."
DAILY_INVITATION = "Everyone gets the same game each day. Your best of each day will be here."
OTHER_CARRY = "No score here yet. Carry is switched on and off in Settings."
CHOICE_HEIGHT, TITLES_HEIGHT, TALLEST_ROW = 38, 24, 54  # units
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
    """The best ten of one table. Choosing a score plays its recording."""

    heading = "High scores"
    largest = NARROW_PAGE

    def __init__(self, stack: ScreenStack, services: Services) -> None:
        super().__init__(stack, services)
        self._games, settings = services.data.games, services.settings
        first = self._first_table(ScoreTable(settings.mode, settings.level, settings.carry))
        self.tab, self.carry = DAILY if first.day else first.mode, first.carry
        self.level = settings.level if self._mode_level else first.level
        choice = partial(Segments, owner=self, changed=stack.refresh, share=OPTIONS_SHARE)
        self._tabs = choice("Mode", TABS, attribute="tab")
        self._levels = choice("Level", LEVEL_NAMES, attribute="level")
        self._carry = choice("Carry", {False: "Without", True: "With"}, attribute="carry")
        self._play = Button("Play now", self._start_game, "play", strong=True)
        self._choices: list[Segments] = []
        self._rows: list[Row] = []
        self._titles = self._table = self.body

    def load(self) -> None:
        """Show the chosen table, and only those choices that make a difference."""
        overview = self._games.overview
        carried = self.services.settings.carry or any(table.carry for table in overview.scores)
        self._choices = [self._tabs]
        self._choices += [] if self._mode_level else [self._levels]
        self._choices += [self._carry] if carried else []
        self._rows = [
            Row(
                score.name,
                partial(self._ask_to_watch, score),
                cells=(rank, score.name, *score.figures, date),
                columns=SCORE_COLUMNS,
            )
            for rank, score, date in self._lines()
        ]
        self.buttons = [self._play] if self._playable and not (self._rows or overview.trouble) else []

    def fill(self, body: Box) -> list[Widget]:
        """The choices, one under the other so that up and down reach each, and the table."""
        heights = [CHOICE_HEIGHT] * len(self._choices)
        *choices, self._titles, self._table = body.rows(*heights, TITLES_HEIGHT, REST, gap=theme.SMALL_GAP)
        place(self._choices, choices)
        rows = self._table.rows(min(self._table.h, TALLEST_ROW * SCORES_SHOWN))[0]
        place(self._rows, rows.grid(1, SCORES_SHOWN, theme.SMALL_GAP))
        return [*self._choices, *self._rows]

    def draw(self, canvas: Canvas) -> None:
        """The table, or why it is empty."""
        super().draw(canvas)
        if self._rows:
            draw_cells(canvas, self._titles, SCORE_TITLES, SCORE_COLUMNS, theme.LABEL, theme.DIM)
            canvas.text("Choose a score to watch its game.", self.aside, theme.SMALL, theme.DIM, "right")
        else:
            invitation = DAILY_INVITATION if self.tab == DAILY else INVITATION
            invitation = invitation if self._playable else OTHER_CARRY
            canvas.text(
                self._games.overview.trouble or invitation, self._table, colour=theme.DIM, align="centre"
            )

    @property
    def _mode_level(self) -> int | None:
        """The level of the chosen mode, if it has only one."""
        return MODES[DAILY_MODE if self.tab == DAILY else self.tab].level

    @property
    def _playable(self) -> bool:
        """Whether a game with the present settings would be entered in the chosen table."""
        return self.carry == self.services.settings.carry

    def _first_table(self, usual: ScoreTable) -> ScoreTable:
        """The table of the player's usual game, unless only others have scores."""
        tables = [
            table
            for table in self._games.overview.scores
            if table.mode in TABS and table.level in LEVEL_NAMES
        ]
        if usual.mode not in TABS:
            usual = usual._replace(mode=RANKED_MODES[0])
        return usual if usual in tables else min(tables, default=usual)

    def _lines(self) -> list[tuple[str, HighScore, str]]:
        """The place, the score and the date of each line."""
        tables = self._games.overview.scores
        if self.tab == DAILY:
            days = sorted(
                (table for table in tables if table.day and table.carry == self.carry), reverse=True
            )
            return [("", tables[table][0], daily_date(table.day)) for table in days[:SCORES_SHOWN]]
        best = tables.get(ScoreTable(self.tab, self._mode_level or self.level, self.carry), [])
        return [(str(rank), score, day(score.when)) for rank, score in enumerate(best, start=1)]

    def _start_game(self) -> None:
        today = self.services.today().daily
        setup = daily_setup(today) if self.tab == DAILY else timed_setup(self.tab, fresh_seed(), self.level)
        start_game(self.stack, self.services.settings, setup)

    def _ask_to_watch(self, score: HighScore) -> None:
        self.services.data.fetch(partial(self._games.recording, score.key), self._watch)

    def _watch(self, recording: Recording | None) -> None:
        if recording and self.on_top:
            self.stack.open(recording)
