"""The page of high scores."""

from functools import partial
from typing import TypeVar

from typing_extensions import override

from parlour.entropy import fresh_seed
from parlour.language import tr, tr_as, tr_count, translatable
from parlour.store.games.overview import SCORES_SHOWN
from parlour.store.games.scores import HighScore, ScoreTable
from parlour.tetraswap.medals import Medal
from parlour.tetraswap.modes import DAILY_MODE, MODES, RANKED_MODES, daily_setup, timed_setup
from parlour.tetraswap.replay.recording import Recording
from parlour.ui.menus.modes import start_game
from parlour.ui.tetraswap.daily.medals import medal_badge, medal_name, streak_words
from parlour.ui.tetraswap.names import LEVEL_NAMES
from parlour.ui.toolkit.dates import daily_date, written_date
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.typesetting import Align
from parlour.ui.toolkit.screens import NARROW_PAGE, Navigator, Page, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, CardButton, Column, Grid, Row, Segments, Spacer, Text, Widget
from parlour.words import shown_name

Option = TypeVar("Option")

DAILY = "daily"  # It is chosen like a mode, and lists the best of each of the latest days.
TABS = {mode: MODES[mode].title for mode in RANKED_MODES} | {DAILY: translatable("Daily")}
INVITATION = translatable("First place is free. Finish one game, and it is yours.")
DAILY_INVITATION = translatable("Everyone gets the same game each day. Your best of each day will be here.")
OTHER_CARRY = translatable("No score here yet. Carry is switched on and off in Settings.")
# Translators: scores from the present rules, which have the bonus called the run, and from the earlier rules.
RULES_NAMES = {False: translatable("With the run"), True: translatable("Before the run")}
LINE_HEIGHT = 23
RANK_WIDTH = 28
# Each column's title, its width, and how its text is aligned. The one without a width takes the rest.
COLUMNS: tuple[tuple[str, float, Align], ...] = (
    ("#", RANK_WIDTH, "right"),
    (translatable("Name"), 0, "left"),
    (translatable("Score"), 84, "right"),
    (translatable("Shapes"), 60, "right"),
    (translatable("Time"), 52, "right"),
    (translatable("Chain"), 48, "right"),
    (translatable("Date"), 100, "right"),
)


class ScoresPage(Screen):
    """The best ten of one table. Choosing a score plays its recording."""

    def __init__(self, navigator: Navigator, services: Services) -> None:
        super().__init__(navigator, services)
        self._games, settings = services.data.games, services.settings
        first = self._first_table(ScoreTable.latest(settings.mode, settings.level, settings.carry))
        self.tab = DAILY if first.day else first.mode
        self.carry = first.carry
        self.earlier = first.rules < len(
            MODES[first.mode].rulesets
        )  # True for the scores from before the run
        self.level = settings.level if self._mode_level else first.level

    @override
    def compose(self) -> Widget:
        rows, trouble = [self._row(*line) for line in self._lines()], self._games.overview.trouble
        invitation = DAILY_INVITATION if self.tab == DAILY else INVITATION
        why_empty = trouble or tr(invitation if self._playable else OTHER_CARRY)
        play = Button(tr("Play now"), self._start_game, "play", strong=True)
        return Page(
            self,
            tr("High scores"),
            self._choices(),
            self._table(rows) if rows else Text(why_empty, colour=theme.DIM, align="centre").grown(),
            aside=Text(self._hint, theme.SMALL, theme.DIM, "centre") if rows else None,
            actions=[play] if self._playable and not (rows or trouble) else [],
            largest=NARROW_PAGE,
        )

    @override
    def load(self) -> None:
        self.services.data.medals.ask_for(
            table.day
            for table in self._days
            if self.tab == DAILY and not self.services.data.medals.of(table.day)
        )

    def _choices(self) -> Widget:
        """Only those that make a difference. They stand one under another, so that up and down reach each."""
        choices: list[Widget] = [Segments(tr("Mode"), _translated(TABS), self.tab, self._choose_tab, share=1)]
        if not self._mode_level:
            choices.append(Segments(tr("Level"), LEVEL_NAMES, self.level, self._choose_level, share=3 / 4))
        if self.services.settings.carry or any(table.carry for table in self._games.overview.scores):
            names = {False: tr_as("carry", "Without"), True: tr_as("carry", "With")}
            choices.append(Segments(tr("Carry"), names, self.carry, self._choose_carry, share=3 / 4))
        if self._table_for(earlier=True) in self._games.overview.scores and self._has_run:
            choices.append(
                Segments(tr("Rules"), _translated(RULES_NAMES), self.earlier, self._choose_rules, share=3 / 4)
            )
        return Column(*(each.sized(height=self.metrics.row) for each in choices), gap=theme.SMALL_GAP)

    def _choose_tab(self, tab: str) -> None:
        self.tab, self.earlier = tab, False
        self.load()

    def _choose_level(self, level: int) -> None:
        self.level, self.earlier = level, False

    def _choose_carry(self, carry: bool) -> None:
        self.carry, self.earlier = carry, False
        self.load()

    def _choose_rules(self, earlier: bool) -> None:
        self.earlier = earlier

    @property
    def _has_run(self) -> bool:
        """Whether the chosen mode was once scored without the run."""
        return self.tab != DAILY and len(MODES[self.tab].rulesets) > 1

    def _table_for(self, *, earlier: bool) -> ScoreTable:
        latest = ScoreTable.latest(DAILY_MODE if self.tab == DAILY else self.tab, self.level, self.carry)
        return latest._replace(rules=1) if earlier else latest

    def _table(self, rows: list[Widget]) -> Widget:
        if self.navigator.area.small:
            return Column(*rows, gap=theme.SMALL_GAP)
        titles = _cells([tr(title).upper() for title, *_ in COLUMNS], theme.LABEL, theme.DIM)
        unfilled = (Spacer() for _ in range(SCORES_SHOWN - len(rows)))
        lines = Grid(*rows, *unfilled, across=1, gap=theme.SMALL_GAP)
        return Column(titles, lines.grown(), gap=theme.SMALL_GAP).grown()

    def _row(self, rank: str, score: HighScore, date: str, medal: Medal | None) -> Widget:
        points = tr_count("{count} point", "{count} points", score.score)
        name = f"{rank or date}: {shown_name(score.name)}, {points}" + (
            f", {medal_name(medal)}" if medal else ""
        )
        row = partial(CardButton, name, partial(self._ask_to_watch, score), radius=theme.RADIUS)
        badge = medal_badge(medal) if medal else None
        if self.navigator.area.small:
            return row(_two_lines(rank, score, date, badge), pad=theme.GAP)
        cells = _cells([rank, shown_name(score.name), *score.figures, date], theme.STRONG, theme.TEXT, badge)
        return row(cells, pad=0).sized(height=LINE_HEIGHT).grown()

    @property
    def _hint(self) -> str:
        streak = streak_words(self.services) if self.tab == DAILY else ""
        return (f"{streak}. " if streak else "") + tr("Choose a score to watch its game.")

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
            usual = ScoreTable.latest(RANKED_MODES[0], usual.level, usual.carry)
        return usual if usual in tables else min(tables, default=usual)

    @property
    def _days(self) -> list[ScoreTable]:
        """The tables of the latest daily games."""
        tables = (table for table in self._games.overview.scores if table.day and table.carry == self.carry)
        return sorted(tables, reverse=True)[:SCORES_SHOWN]

    def _lines(self) -> list[tuple[str, HighScore, str, Medal | None]]:
        """The place, the score, the date and any medal of each line."""
        tables = self._games.overview.scores
        if self.tab == DAILY:
            bests = {table.day: tables[table][0] for table in self._days}
            return [("", best, daily_date(day), self._medal(day, best)) for day, best in bests.items()]
        best = tables.get(self._table_for(earlier=self.earlier), [])
        return [
            (str(rank), score, written_date(score.when), None) for rank, score in enumerate(best, start=1)
        ]

    def _medal(self, day: str, best: HighScore) -> Medal | None:
        medals = self.services.data.medals.of(day)
        return medals.earned(best.score) if medals else None

    def _start_game(self) -> None:
        today = self.services.today().daily
        setup = daily_setup(today) if self.tab == DAILY else timed_setup(self.tab, fresh_seed(), self.level)
        start_game(self.navigator, self.services.settings, setup)

    def _ask_to_watch(self, score: HighScore) -> None:
        self.services.data.fetch(partial(self._games.recording, score.key), self._watch)

    def _watch(self, recording: Recording | None) -> None:
        if recording and self.on_top:
            self.navigator.open(recording)


def _translated(names: dict[Option, str]) -> dict[Option, str]:
    return {option: tr(name) for option, name in names.items()}


def _cells(texts: list[str], style: theme.Style, ink: str, badge: Widget | None = None) -> Widget:
    """One line of the table, or its titles. A `badge` follows the name."""
    rank, name, *figures = (
        Text(text, style, ink, align).sized(width, LINE_HEIGHT).grown(0 if width else 1)
        for text, (_, width, align) in zip(texts, COLUMNS, strict=True)
    )
    right_margin = Widget()  # An empty widget, for the gap before it.
    return Row(rank, name, badge, *figures, right_margin, gap=theme.PAD)


def _two_lines(rank: str, score: HighScore, date: str, badge: Widget | None) -> Widget:
    """A score as a phone shows it, since there is no room for columns."""
    points, _, time, chain = score.figures
    shapes = tr_count("{count} shape", "{count} shapes", score.shapes)
    details = " · ".join([shapes, time, tr("chain {length}", length=chain), date])
    words = Column(
        Row(
            Text(shown_name(score.name), theme.STRONG).sized(0, LINE_HEIGHT).grown(),
            badge,
            Text(points, theme.STRONG),
        ),
        Text(details, theme.SMALL, theme.DIM),
        gap=0,
    )
    place = Text(rank, theme.HEADING, theme.DIM, "centre").sized(RANK_WIDTH) if rank else None
    return Row(place, words.sized(0).grown())
