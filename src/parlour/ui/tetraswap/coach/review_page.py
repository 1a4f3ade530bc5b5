"""The review of one game."""

from parlour.tetraswap.modes import MODES
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.review.chances import Chance
from parlour.tetraswap.review.figures import GameFigures
from parlour.tetraswap.review.game_review import NODES_PER_FRAME, GameReview
from parlour.tetraswap.review.practice import Exercise
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.ui.destinations import Place, Review
from parlour.ui.tetraswap.coach.chance_cards import ChanceCards
from parlour.ui.tetraswap.coach.drawing import measures
from parlour.ui.tetraswap.coach.drawing.game_chart import GameChart, draw_game_chart
from parlour.ui.tetraswap.coach.history import GameHistory
from parlour.ui.tetraswap.coach.practice_book import PracticeBook
from parlour.ui.tetraswap.names import YOU, player_names
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.old_screens import Page, ScreenStack
from parlour.ui.toolkit.old_widgets import Button, Widget
from parlour.ui.toolkit.services import Services
from parlour.words import clock, counted

MEASURES = measures.SWAPS, measures.CHAINS, measures.PACE
GAMES_READ, GAMES_AVERAGED = 20, 10  # the latest games of any mode, and how many of this mode count
CHART_STEPS = 20  # While a game is surveyed its chart grows in so many steps, since each is drawn anew.
# These sizes are in units.
CHART_HEIGHT, FIGURES_WIDTH, FIGURES_HEIGHT, INVITATION_HEIGHT, TITLE_WIDTH = 204, 290, 180, 34, 160


class ReviewPage(Page):
    """The page with a game's chart, figures and missed chances. All fill in as they are found."""

    heading = "Review"

    def __init__(
        self, stack: ScreenStack, services: Services, recording: Recording, seat: int | None, today: int
    ) -> None:
        super().__init__(stack, services)
        self._recording = recording
        self._seat = recording.shown_seat if seat is None else seat
        self._who = player_names(recording)[self._seat]
        self.review = GameReview(recording, self._seat)
        self._history = GameHistory(services.data, GAMES_READ)
        self._cards = ChanceCards(self, PracticeBook(services.data, today))
        self._chart, self._chart_step = GameChart.of(self.review.survey), 0
        self._recent = GameFigures()
        self._chart_box = self._invitation_box = NOWHERE
        self._figure_boxes: list[Box] = []
        self.buttons = [Button("Your progress", lambda: stack.open(Place.PROGRESS))]
        if len(recording.setup.players) > 1:
            other = Review(recording, 1 - self._seat)
            self.buttons.insert(0, Button("The other side", lambda: stack.open(other, instead_of=self)))
        else:
            self.buttons.insert(0, Button("Practice", lambda: stack.open(Place.PRACTICE)))

    @property
    def invitation(self) -> str:
        """The line over the cards."""
        if self.review.chances:
            return f"Chains that {self._subject} missed. Choose one, and try to find it."
        if self.review.finished:
            return "Nothing to show: no missed chain stayed open for a whole second."
        return "Looking for missed chains…"

    @property
    def _subject(self) -> str:
        return "you" if self._who == YOU else "this player"

    def load(self) -> None:
        """Bring the cards up to date."""
        chances = self.review.chances
        exercises = [Exercise(chance.puzzle) for chance in chances]
        self._cards.show(exercises, [_note(chance) for chance in chances], complete=self.review.finished)

    def update(self, seconds: float) -> bool:
        """Do a frame's share of the review, and after that of the recent games' figures."""
        if self.review.finished:
            return self._count_recent_games()
        self.review.advance(NODES_PER_FRAME)
        survey = self.review.survey
        length = max(1, self._recording.result.ticks)
        step = CHART_STEPS if survey.ended else CHART_STEPS * survey.ticks // length
        if step != self._chart_step:
            self._chart, self._chart_step = GameChart.of(survey), step
        self.load()
        return True

    def fill(self, body: Box) -> list[Widget]:
        """The chart, with the figures beside it or beneath it, and then the cards."""
        height = CHART_HEIGHT + (FIGURES_HEIGHT if body.tall else 0)
        above, self._invitation_box, below = body.rows(height, INVITATION_HEIGHT, REST, gap=theme.SMALL_GAP)
        if body.tall:
            self._chart_box, figures = above.rows(CHART_HEIGHT, REST, gap=theme.GAP)
        else:
            self._chart_box, figures = above.columns(REST, FIGURES_WIDTH, gap=theme.GAP)
        self._figure_boxes = figures.grid(1, len(MEASURES), theme.GAP)
        return self._cards.arrange(below)

    def draw(self, canvas: Canvas) -> None:
        """The cards and buttons, then the summary, the chart and the figures."""
        super().draw(canvas)
        canvas.text(
            self._summary(), self.header.columns(TITLE_WIDTH, REST)[1], theme.STRONG, theme.DIM, "right"
        )
        pins = tuple(chance.tick / self._recording.result.ticks for chance in self.review.chances)
        lit = next((index for index, card in enumerate(self._cards.cards) if card is self.form.focus), None)
        canvas.layer(draw_game_chart, self._chart_box, self._chart, pins, lit)
        for measure, box in zip(MEASURES, self._figure_boxes, strict=True):
            canvas.layer(measures.draw_comparison, box, measure, self.review.survey.figures, self._recent)
        canvas.text(self.invitation, self._invitation_box, theme.STRONG)

    def _summary(self) -> str:
        setup, tally = self._recording.setup, self._recording.result.tallies[self._seat]
        who = [] if self._who == YOU else [self._who]
        result = f"{counted(tally.score, 'point')} in {clock(tally.seconds)}"
        return "  ·  ".join([MODES[setup.mode].title, *who, result])

    def _count_recent_games(self) -> bool:
        """The average is of the player's other games in this mode. Nobody else's game is set against it."""
        games = self._history.of_mode(self._recording.setup.mode) if self._who == YOU else []
        others = [game for game in games if game.recording.result != self._recording.result][:GAMES_AVERAGED]
        if self._history.count_swaps(others):
            return True
        before, self._recent = self._recent, GameFigures.total([game.figures for game in others])
        return before != self._recent


def _note(chance: Chance) -> str:
    swaps = counted(len(chance.puzzle.swaps), "swap")
    return f"At {clock(chance.tick / TICKS_PER_SECOND)}, {swaps} away"
