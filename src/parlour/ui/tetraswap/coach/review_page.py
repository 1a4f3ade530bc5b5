"""The review of one game."""

from collections.abc import Hashable

from typing_extensions import override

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
from parlour.ui.tetraswap.names import YOU, player_names
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import Navigator, Page, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Chart, Column, Grid, Icon, Panel, Plot, Row, Text, Widget
from parlour.ui.toolkit.widgets.chart import SYMBOL_SIZE, Bars, Curve, Marker, Symbol, sampled
from parlour.words import clock, counted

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
            onward = Button("The other side", lambda: navigator.open(other, instead_of=self))
        elif self._recording.result.tallies[0].longest_chain <= SHORT_CHAIN:
            onward = Button("Learn chains", lambda: navigator.open(Place.CHAIN_LESSONS), strong=True)
        else:
            onward = Button("Endless puzzles", lambda: navigator.open(Place.ENDLESS))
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
            "Review",
            *parts,
            corner=Text(self._summary(), theme.STRONG, theme.DIM),
            actions=[onward, Button("Your progress", lambda: navigator.open(Place.PROGRESS))],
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
        games = self._history.of_mode(self._recording.setup.mode) if self._who == YOU else []
        others = [game for game in games if game.recording.result != self._recording.result][:GAMES_AVERAGED]
        return GameFigures.total([game.figures for game in others])

    def _summary(self) -> str:
        setup, tally = self._recording.setup, self._recording.result.tallies[self._seat]
        who = [] if self._who == YOU else [self._who]
        result = f"{counted(tally.score, 'point')} in {clock(tally.seconds)}"
        return "  ·  ".join([MODES[setup.mode].title, *who, result])

    def _invitation(self) -> str:
        if self.review.chances:
            ask = "Tap one to try it." if self.navigator.touching else "Choose one, and try to find it."
            return f"{self._who} missed these chains. {ask}"
        if self.review.finished:
            return "Nothing to show: no missed chain stayed open for a whole second."
        return "Looking for missed chains…"

    def _chart(self) -> Widget:
        title = Text("HOW FULL THE WELL WAS", theme.LABEL, theme.DIM)
        key = Icon("triangle", theme.ALERT, SYMBOL_SIZE), Text("Speed-up", theme.SMALL, theme.DIM)
        heading = Row(title.grown(), *(key if self.review.survey.speed_ups else ()), gap=theme.SMALL_GAP)
        return Panel(heading, Chart("How full the well was", self._plot()).grown(), gap=theme.SMALL_GAP)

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
            scale=("", "Half", "Full"),
            axis=tuple(clock(share * length / TICKS_PER_SECOND) for share in (0, 0.5, 1)),
            strip=Bars(chains, theme.GOOD),
            strip_label="Chains",
        )

    def _comparison(self, measure: measures.Measure) -> Widget:
        """One of this game's figures, and whether it is better than the recent games'."""
        value, usual = measure.of(self.review.survey.figures), measure.of(self._recent)
        if usual is None:
            note, ink = "More is better", theme.DIM
        elif value is None or measure.text(value) == measure.text(usual):
            note, ink = f"Your average is {measure.text(usual)}", theme.DIM
        elif value > usual:
            note, ink = f"Better than your usual {measure.text(usual)}", theme.GOOD
        else:
            note, ink = f"Worse than your usual {measure.text(usual)}", theme.ALERT
        words = Column(
            Text(measure.label.upper(), theme.LABEL, theme.DIM), Text(note, theme.SMALL, ink), gap=0
        )
        return Panel(Row(words.grown(), Text(measure.text(value), theme.FIGURE)))


def _note(chance: Chance) -> str:
    swaps = counted(len(chance.puzzle.swaps), "swap")
    return f"At {clock(chance.tick / TICKS_PER_SECOND)}, {swaps} away"
