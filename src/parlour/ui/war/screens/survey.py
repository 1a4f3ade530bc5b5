"""What usually happens: a thousand games of the chosen rules or cards, charted while they are played."""

from collections.abc import Hashable, Iterator
from functools import partial

from typing_extensions import override

from parlour.entropy import fresh_seed
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import Navigator, Page, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import (
    Button,
    Chart,
    Column,
    Drawing,
    Grid,
    Icon,
    Panel,
    Plot,
    Row,
    Text,
    Widget,
)
from parlour.ui.toolkit.widgets.chart import Bars
from parlour.ui.war.choices import Choices
from parlour.ui.war.drawing.plates import draw_meter
from parlour.ui.war.drawing.seating import MARKS
from parlour.war.commentary.odds import percent
from parlour.war.game import STANDARD_RULES
from parlour.war.study.plan import WarStudy
from parlour.war.study.summary import EXTREMES, answer, histogram
from parlour.war.study.survey import Survey
from parlour.words import counted

GAMES = 1000
STEPS_PER_FRAME = 220  # a few milliseconds' worth
REDRAW_SECONDS = 0.35  # Figures that changed in every frame could not be read.
MOST_BARS = 24
FEWEST_BARS = 8  # The chart has room for at least this many, so that none is very wide.
BAR_SHARE = 0.9  # of the room for a bar

# These sizes are in units.
ANSWER_HEIGHT = 84  # The answer has its room beforehand, so that the charts stay still while it changes.
NARROWEST_PANEL = 280
LOWEST_CHART = 120
METER_HEIGHT = 12


class SurveyPage(Screen):
    """The page of charts. Making it raises `DeckError` if the chosen cards cannot be played."""

    def __init__(self, navigator: Navigator, services: Services, choices: Choices) -> None:
        super().__init__(navigator, services)
        first = fresh_seed()
        study = WarStudy(choices.named(choices.cards()), choices.rules, reshuffle=True)
        self.survey = Survey(study, range(first, first + GAMES))
        self._age = 0.0

    @property
    @override
    def state(self) -> Hashable:
        return self._age // REDRAW_SECONDS, self.survey.done

    @override
    def compose(self) -> Widget:
        area, study, totals = self.navigator.area, self.survey.study, self.survey.totals
        style = theme.STRONG if area.small else theme.HEADING._replace(weight="Semibold")
        told = Text(answer(study, totals) if totals.games else "Playing…", style, top=True)
        winners = Panel(Text("Who wins", theme.STRONG, theme.DIM), *self._winners(), gap=theme.PAD)
        lengths = Panel(
            Text("How many rounds it takes", theme.STRONG, theme.DIM),
            Chart("Lengths of the games", self._lengths()).sized(height=LOWEST_CHART).grown(),
        )
        charts: Widget
        if area.tall:
            charts = Column(winners, lengths.grown())
        else:
            charts = Row(winners.sized(NARROWEST_PANEL).grown(2), lengths.sized(NARROWEST_PANEL).grown(3))
        return Page(
            self,
            "What usually happens?",
            told if area.small else told.sized(height=ANSWER_HEIGHT),
            charts.grown(),
            Grid(*map(self._watch_button, range(len(EXTREMES))), across=2, least=NARROWEST_PANEL),
            aside=Text(self._progress(), theme.SMALL, theme.DIM, "right"),
        )

    @override
    def update(self, seconds: float) -> bool:
        if self.survey.done:
            return False
        self.survey.advance(STEPS_PER_FRAME)
        self._age += seconds
        return True

    def _progress(self) -> str:
        study = self.survey.study
        cards = "random deals" if study.model.numbered else "games, each pack shuffled"
        rules = "" if study.rules == STANDARD_RULES else ", by your house rules"
        so_far = "" if self.survey.done else f"{self.survey.totals.games:,} of "
        return f"{so_far}{GAMES:,} {cards}{rules}"

    def _winners(self) -> Iterator[Widget]:
        study, totals = self.survey.study, self.survey.totals
        games = max(1, totals.games)
        for seat in range(study.players):
            yield _winner(study.model.name(seat), totals.wins[seat] / games, *MARKS[seat])
        if undecided := totals.games - totals.wins.total():
            yield _winner("Nobody", undecided / games, "cross", theme.DIM)

    def _lengths(self) -> Plot:
        """A histogram of the games that were won. Each bar stands over the rounds that it counts."""
        if not self.survey.totals.lengths:
            return Plot(span=1)
        bars = histogram(self.survey.totals, MOST_BARS)
        width, tallest = bars[0].last, max(bar.games for bar in bars)
        # The axis runs a little past the last bar, to an even number of bars, so that its middle is round.
        span = width * max(FEWEST_BARS, len(bars) // 2 * 2 + 2)
        tops = tuple(((bar.first + bar.last) / 2, bar.games / tallest) for bar in bars)
        return Plot(
            span, bars=(Bars(tops, theme.GOOD, width * BAR_SHARE),), axis=("0", f"{span // 2:,}", f"{span:,}")
        )

    def _watch_button(self, extreme: int) -> Button:
        records = self.survey.totals.records
        length = f": {counted(records[extreme].rounds, 'round')}" if records else ""
        name = f"Watch the {EXTREMES[extreme]}{length}"
        if not records:
            return Button(name, lambda: None, "play", enabled=False)
        return Button(name, partial(self._watch, records[extreme].seed), "play")

    def _watch(self, seed: int) -> None:
        self.navigator.open(self.survey.study.game(seed))


def _winner(name: str, fraction: float, shape: str, colour: str) -> Widget:
    """A name, and its share of the games as a figure and as a bar."""
    return Column(
        Row(Icon(shape, colour), Text(name, theme.STRONG).grown(), Text(percent(fraction), theme.STRONG)),
        Drawing(draw_meter, fraction, colour).sized(height=METER_HEIGHT),
        gap=theme.SMALL_GAP,
    )
