"""The review of one game."""

from collections.abc import Hashable

from typing_extensions import override

from parlour.language import tr, tr_as, tr_count
from parlour.tetraswap.modes import MODES
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.review.chances import Chance
from parlour.tetraswap.review.figures import GameFigures
from parlour.tetraswap.review.game_review import NODES_PER_FRAME, GameReview
from parlour.tetraswap.review.practice import Exercise
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.ui.destinations import Place, Review
from parlour.ui.tetraswap.coach import measures
from parlour.ui.tetraswap.coach.chance_cards import card_name, chance_cards
from parlour.ui.tetraswap.coach.history import GameHistory
from parlour.ui.tetraswap.coach.practice_book import PracticeBook
from parlour.ui.tetraswap.names import player_names
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import Navigator, Page, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Chart, Column, Grid, Icon, Panel, Plot, Row, Text, Widget
from parlour.ui.toolkit.widgets.chart import SYMBOL_SIZE, Bars, Curve, Marker, Symbol, sampled
from parlour.words import clock

MEASURES = measures.CHAINS, measures.PACE
GAMES_READ = 20  # the latest games of any mode
GAMES_AVERAGED = 10  # of those, in this game's mode
CHART_STEPS = 20  # While a game is surveyed the page grows in so many steps, since each is built anew.
SHORT_CHAIN = 3  # A player with no longer chain than this is pointed to the lessons on building.
TALLEST_CHAIN = 5  # A chain of this many links fills the height of the chart's strip.
# These sizes are in units.
LEAST_CHART = 360, 196
FIGURES_WIDTH = 290


class ReviewPage(Screen):
    """The page with a game's chart, figures and missed chances. All fill in as they are found."""

    def __init__(
        self, navigator: Navigator, services: Services, recording: Recording, seat: int | None, today: int
    ) -> None:
        super().__init__(navigator, services)
        self._recording = recording
        self._length = max(1, recording.result.ticks)
        self._seat = recording.shown_seat if seat is None else seat
        self._is_own = self._seat == recording.own_seat
        self._who = player_names(recording)[self._seat]
        self.review = GameReview(recording, self._seat)
        self._history = GameHistory(services.data, GAMES_READ)
        self._book = PracticeBook(services.data, today)

    @override
    def compose(self) -> Widget:
        navigator, area = self.navigator, self.navigator.area
        figures = Grid(*map(self._comparison, MEASURES), across=1)
        notes = {Exercise(chance.puzzle): _note(chance) for chance in self.review.chances}
        if len(self._recording.setup.players) > 1:
            other = Review(self._recording, 1 - self._seat)
            onward = Button(tr("The other side"), lambda: navigator.open(other, instead_of=self))
        elif self._recording.result.tallies[0].longest_chain <= SHORT_CHAIN:
            onward = Button(tr("Learn chains"), lambda: navigator.open(Place.CHAIN_LESSONS), strong=True)
        else:
            onward = Button(tr("Endless puzzles"), lambda: navigator.open(Place.ENDLESS))
        chart = self._chart().sized(*LEAST_CHART).grown(5)
        chances = (
            Text(self._invitation(), theme.STRONG),
            chance_cards(self, self._book, notes, complete=self.review.finished),
        )
        # On a phone the order is such that the first cards show without scrolling.
        story = Row(chart, figures.sized(FIGURES_WIDTH).grown(2))
        parts = [*chances, story] if area.small else [story, *chances]
        return Page(
            self,
            tr("Review"),
            *parts,
            corner=Text(self._summary(), theme.STRONG, theme.DIM),
            actions=[onward, Button(tr("Your progress"), lambda: navigator.open(Place.PROGRESS))],
        )

    @property
    @override
    def state(self) -> Hashable:
        review, survey = self.review, self.review.survey
        step = CHART_STEPS * survey.ticks // self._length
        return step, survey.ended, len(review.chances), review.finished

    @override
    def update(self, seconds: float) -> bool:
        """Do a frame's share of the review."""
        if self.review.finished:
            return False
        self.review.advance(NODES_PER_FRAME)
        if self.review.finished:
            self.services.platform.announce(self._invitation())
        return True

    @property
    def _recent(self) -> GameFigures:
        """The player's other games in this mode, added together. Nobody else's game is set against it."""
        games = self._history.of_mode(self._recording.setup.mode) if self._is_own else []
        others = [game for game in games if game.recording.result != self._recording.result][:GAMES_AVERAGED]
        return GameFigures.total([game.figures for game in others])

    def _summary(self) -> str:
        setup, tally = self._recording.setup, self._recording.result.tallies[self._seat]
        who = [] if self._is_own else [self._who]
        result = tr_count(
            "{count} point in {time}", "{count} points in {time}", tally.score, time=clock(tally.seconds)
        )
        return "  ·  ".join([tr(MODES[setup.mode].title), *who, result])

    def _invitation(self) -> str:
        if self.review.chances:
            own, other = tr("You missed these chains."), tr("{name} missed these chains.", name=self._who)
            tap, choose = tr("Tap one to try it."), tr("Choose one, and try to find it.")
            return f"{own if self._is_own else other} {tap if self.navigator.touching else choose}"
        if self.review.finished:
            return tr("Nothing to show: no missed chain stayed open for a whole second.")
        return tr("Looking for missed chains…")

    def _chart(self) -> Widget:
        name = tr("How full the well was")
        title = Text(name.upper(), theme.LABEL, theme.DIM)
        key = Icon("triangle", theme.ALERT, SYMBOL_SIZE), Text(tr("Speed-up"), theme.SMALL, theme.DIM)
        heading = Row(title.grown(), *(key if self.review.survey.speed_ups else ()), gap=theme.SMALL_GAP)
        return Panel(heading, Chart(name, self._plot()).grown(), gap=theme.SMALL_GAP)

    def _plot(self) -> Plot:
        """The game as far as the survey has come. Across the plot is the time, in ticks."""
        survey, length = self.review.survey, self._length
        fullness = tuple(
            (min(second * TICKS_PER_SECOND, length), survey.fullness[second])
            for second in sampled(len(survey.fullness) - 1)
        )
        chains = tuple(
            (chain.tick, min(1, chain.links / TALLEST_CHAIN)) for chain in survey.chains if chain.links > 1
        )
        return Plot(
            length,
            lines=(Curve(fullness, shaded=True),),
            symbols=tuple(Symbol((tick, 0), "triangle", theme.ALERT) for tick in survey.speed_ups),
            markers=tuple(
                Marker(chance.tick, number=number, lit_with=card_name(number))
                for number, chance in enumerate(self.review.chances, start=1)
            ),
            scale=("", tr_as("how full a well is", "Half"), tr_as("how full a well is", "Full")),
            axis=tuple(clock(share * length / TICKS_PER_SECOND) for share in (0, 0.5, 1)),
            strip=Bars(chains, theme.GOOD),
            strip_label=tr("Chains"),
        )

    def _comparison(self, measure: measures.Measure) -> Widget:
        """One of this game's figures, and whether it is better than the recent games'."""
        value, usual = measure.of(self.review.survey.figures), measure.of(self._recent)
        if usual is None:
            note, ink = tr("More is better"), theme.DIM
        elif value is None or measure.text(value) == measure.text(usual):
            note, ink = tr("Your average is {figure}", figure=measure.text(usual)), theme.DIM
        elif value > usual:
            note, ink = tr("Better than your usual {figure}", figure=measure.text(usual)), theme.GOOD
        else:
            note, ink = tr("Worse than your usual {figure}", figure=measure.text(usual)), theme.ALERT
        words = Column(
            Text(tr(measure.label).upper(), theme.LABEL, theme.DIM), Text(note, theme.SMALL, ink), gap=0
        )
        return Panel(Row(words.grown(), Text(measure.text(value), theme.FIGURE)))


def _note(chance: Chance) -> str:
    swaps, time = len(chance.puzzle.swaps), clock(chance.tick / TICKS_PER_SECOND)
    # Translators: when in the game a chain was missed, and how many swaps would have begun it. Keep it short.
    return tr_count("At {time}, {count} swap away", "At {time}, {count} swaps away", swaps, time=time)
