"""How the player's games have gone over time."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from statistics import fmean

from typing_extensions import override

from parlour.language import number, tr, tr_count, translatable
from parlour.tetraswap.modes import MAIN_MODE, MODES
from parlour.tetraswap.puzzles.endless import GRADES
from parlour.ui.tetraswap.coach import measures
from parlour.ui.tetraswap.coach.history import GameHistory, PlayedGame
from parlour.ui.toolkit.dates import written_date
from parlour.ui.toolkit.graphics import Point, theme
from parlour.ui.toolkit.screens import Navigator, Page, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Centred, Chart, Column, Panel, Plot, Row, Segments, Text, Widget
from parlour.ui.toolkit.widgets.chart import Bars, Curve

GAMES_READ = 100
PUZZLES = "puzzle"  # This mode charts the grade at endless puzzles.
MODE_TITLES = {name: mode.title for name, mode in MODES.items() if mode.timed} | {
    PUZZLES: translatable("Puzzles")
}
TREND_GAMES = 5  # The line of a trend is the average of this many games.
FEWEST_SLOTS = 10  # A chart has room for at least this many games.
BAR_FILL = 0.62  # the share of its slot that a bar fills
STUB = 0.06  # the height of the bar of a round that was not won, as a share of the chart's
# These sizes are in units.
SUMMARY_WIDTH = 200
NARROWEST_CHART = 280
MODES_WIDTH = 560


class ProgressPage(Screen):
    """The page that charts one mode's games. It opens on the mode that was played last."""

    def __init__(self, navigator: Navigator, services: Services) -> None:
        super().__init__(navigator, services)
        self._history = GameHistory(services.data, GAMES_READ)
        self._chosen_mode: str | None = None
        self._grades: list[float] = []
        services.data.fetch(partial(services.data.games.grades, GAMES_READ), self._grades.extend)

    @override
    def compose(self) -> Widget:
        titles = {mode: tr(title) for mode, title in MODE_TITLES.items()}
        modes = Segments(tr("Mode"), titles, self.mode, self._choose_mode, share=1, autofocus=True)
        games = self._history.of_mode(self.mode)[::-1]
        nothing = tr("Try an endless puzzle, and your grade will show here.")
        if self.mode != PUZZLES:
            nothing = tr("Finish a game in this mode, and your progress will show here.")
        blank = Text(nothing if self._history.loaded else "", theme.HEADING, theme.DIM, "centre").grown()
        body = self._charts(games) if games else [blank]
        if self.mode == PUZZLES and self._grades:
            body = [_grade_chart(self._grades)]
        return Page(self, tr("Progress"), *body, corner=Row(modes.sized(MODES_WIDTH).grown()))

    @property
    def mode(self) -> str:
        """The mode on show."""
        latest = (game.recording.setup.mode for game in self._history.games)
        return self._chosen_mode or next((mode for mode in latest if mode in MODE_TITLES), MAIN_MODE)

    def _choose_mode(self, mode: str) -> None:
        self._chosen_mode = mode

    def _charts(self, games: list[PlayedGame]) -> list[Widget]:
        """Three charts of some games, which come oldest first, and a line that explains them."""
        mode = MODES[self.mode]
        if mode.seats > 1:
            charts = [_wins(games), _trend(measures.SCORE, games)]
        else:
            # Every game with a time limit lasts as long as any other.
            second = measures.CHAINS if mode.rulesets[-1].time_limit else measures.TIME
            charts = [_trend(measures.SCORE, games), _trend(second, games)]
        return [*charts, _trend(measures.PACE, games), Text(_legend(games), theme.SMALL, theme.DIM)]


def _legend(games: Sequence[PlayedGame]) -> str:
    bars = tr_count(
        "{count} game since {date}, the latest on the right.",
        "{count} games since {date}, the latest on the right.",
        len(games),
        date=written_date(games[0].when),
    )
    line = tr_count(
        "The line is the average of {count} game.", "The line is the average of {count} games.", TREND_GAMES
    )
    return f"{bars} {line}"


def _trend(measure: measures.Measure, games: Sequence[PlayedGame]) -> Widget:
    """A bar for each game that tells the figure, with the best one picked out."""
    values = [measure.of(game.figures) for game in games]
    known = {index: value for index, value in enumerate(values) if value is not None}
    best = max(known.values(), default=0)  # Nothing at all is no record to be proud of.
    highest = max(known.values(), default=0) or 1
    points = {index: (_across(index, games), value / highest) for index, value in known.items()}
    best_points = [points[index] for index, value in known.items() if best and value == best]
    note = tr("Your best is {figure}", figure=measure.text(best)) if best else tr("No best yet")
    summary = _summary(tr(measure.label), measure.text(values[-1]), tr("last game"), note)
    return _panel(tr(measure.label), summary, _plot(games, list(points.values()), best_points[-1:]))


def _wins(games: Sequence[PlayedGame]) -> Widget:
    """A tall bar for each round that was won, and a stub for each other."""
    won = [game.recording.result.winner == game.recording.own_seat for game in games]
    points = [(_across(index, games), 1 if win else STUB) for index, win in enumerate(won)]
    run = max((len(list(rounds)) for win, rounds in groupby(won) if win), default=0)
    note = tr_count("Your best run is {count} win", "Your best run is {count} wins", run)
    summary = _summary(
        tr("Rounds won"), str(sum(won)), tr("of {total}", total=len(games)), note if run else tr("No win yet")
    )
    winning = [point for point, win in zip(points, won, strict=True) if win]
    return _panel(tr("Rounds won"), summary, _plot(games, points, winning))


def _grade_chart(grades: list[float]) -> Widget:
    """The grade after each first try, on the whole scale."""
    line = Curve(
        tuple((tries, grade / GRADES[-1]) for tries, grade in enumerate([grades[0], *grades])), shaded=True
    )
    plot = Plot(max(len(grades), FEWEST_SLOTS), (line,), scale=("", str(GRADES[-1] // 2), str(GRADES[-1])))
    note = tr("Your best is {figure}", figure=number(max(grades), 1))
    # Translators: a grade is the player's strength at puzzles. "Of" follows a figure, as in "7.5 of 20".
    summary = _summary(tr("Grade"), number(grades[-1], 1), tr("of {total}", total=GRADES[-1]), note)
    return _panel(tr("Grade"), summary, plot)


def _across(index: int, games: Sequence[PlayedGame]) -> float:
    """The middle of a game's slot, counted in slots. The latest game is always at the right."""
    return max(0, FEWEST_SLOTS - len(games)) + index + 0.5


def _plot(games: Sequence[PlayedGame], points: list[Point], picked_out: list[Point]) -> Plot:
    """A bar up to each point, under a line for their trend."""
    trend = tuple(
        (across, fmean(up for _, up in points[:count][-TREND_GAMES:]))
        for count, (across, _) in enumerate(points, start=1)
    )
    bars = Bars(tuple(points), theme.CHOSEN, BAR_FILL), Bars(tuple(picked_out), theme.ACCENT, BAR_FILL)
    return Plot(max(len(games), FEWEST_SLOTS), (Curve(trend),), bars)


def _summary(label: str, figure: str, beside: str, note: str) -> Widget:
    return Column(
        Text(label.upper(), theme.LABEL, theme.DIM),
        Row(Text(figure, theme.FIGURE), Text(beside, theme.SMALL, theme.DIM)),
        Text(note, theme.SMALL, theme.ACCENT),
        gap=0,
    )


def _panel(name: str, summary: Widget, plot: Plot) -> Widget:
    """A summary beside its chart, or on a phone above it."""
    row = Row(Centred(summary, SUMMARY_WIDTH), Chart(name, plot).sized(NARROWEST_CHART).grown())
    return Panel(row.grown()).grown()
