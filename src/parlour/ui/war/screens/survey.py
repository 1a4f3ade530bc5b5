"""What usually happens: a thousand games of the chosen rules or cards, charted while they are played."""

from functools import partial

from parlour.entropy import fresh_seed
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.old_screens import Page, ScreenStack
from parlour.ui.toolkit.old_widgets import Button, Widget, place
from parlour.ui.toolkit.services import Services
from parlour.ui.war.choices import Choices
from parlour.ui.war.drawing.bars import WinShare, draw_lengths, draw_shares
from parlour.war.game import STANDARD_RULES
from parlour.war.study.plan import WarStudy
from parlour.war.study.summary import EXTREMES, Bar, answer, histogram
from parlour.war.study.survey import Survey
from parlour.words import counted

GAMES = 1000
STEPS_PER_FRAME = 220  # a few milliseconds' worth
REDRAW_SECONDS = 0.35  # Figures that changed in every frame could not be read.
MOST_BARS = 24
ANSWER_HEIGHT = 84  # units
WINNERS_SHARE = 0.38  # how much of the room the chart of winners takes


class SurveyPage(Page):
    """The page of charts. Making it raises `DeckError` if the chosen cards cannot be played."""

    heading = "What usually happens?"

    def __init__(self, stack: ScreenStack, services: Services, choices: Choices) -> None:
        super().__init__(stack, services)
        first = fresh_seed()
        self.survey = Survey(
            WarStudy(choices.deal(), choices.rules, reshuffle=True), range(first, first + GAMES)
        )
        self._watch = [Button("", partial(self._open, index), "play") for index in range(len(EXTREMES))]
        self._age = 0.0
        self._answer_box = self._shares_box = self._lengths_box = NOWHERE
        # The rest is what the page shows, as `load` last found it.
        self._answer = self._progress = ""
        self._shares: tuple[WinShare, ...] = ()
        self._bars: tuple[Bar, ...] = ()
        self._seeds: list[int] = []

    def load(self) -> None:
        """Take the figures of the games so far."""
        study, totals = self.survey.study, self.survey.totals
        cards = "random deals" if study.model.numbered else "games, each pack shuffled"
        rules = "" if study.rules == STANDARD_RULES else ", by your house rules"
        so_far = "" if self.survey.done else f"{totals.games:,} of "
        self._progress = f"{so_far}{GAMES:,} {cards}{rules}"
        self._answer = answer(study, totals) if totals.games else "Playing…"
        games = max(1, totals.games)
        shares = [
            WinShare(study.model.name(seat), totals.wins[seat] / games, seat) for seat in range(study.players)
        ]
        if undecided := totals.games - totals.wins.total():
            shares.append(WinShare("Nobody", undecided / games))
        self._shares = tuple(shares)
        self._bars = tuple(histogram(totals, MOST_BARS)) if totals.lengths else ()
        self._seeds = [record.seed for record in totals.records]
        for index, (button, name) in enumerate(zip(self._watch, EXTREMES, strict=True)):
            length = f": {counted(totals.records[index].rounds, 'round')}" if totals.records else ""
            button.label, button.enabled = f"Watch the {name}{length}", bool(totals.records)

    def fill(self, body: Box) -> list[Widget]:
        """The answer, the two charts, and the two games to watch."""
        self._answer_box, charts, buttons = body.rows(ANSWER_HEIGHT, REST, theme.CONTROL, gap=theme.GAP)
        if body.tall:
            self._shares_box, self._lengths_box = charts.rows(charts.h * WINNERS_SHARE, REST, gap=theme.GAP)
        else:
            self._shares_box, self._lengths_box = charts.columns(
                charts.w * WINNERS_SHARE, REST, gap=theme.GAP
            )
        place(self._watch, buttons.grid(len(self._watch), 1, theme.GAP))
        return [*self._watch]

    def update(self, seconds: float) -> bool:
        """Play a few more steps."""
        if self.survey.done:
            return False
        self.survey.advance(STEPS_PER_FRAME)
        self._age += seconds
        if self._age >= REDRAW_SECONDS or self.survey.done:
            self._age = 0
            self.load()
        return True

    def draw(self, canvas: Canvas) -> None:
        """The page as `load` left it."""
        super().draw(canvas)
        canvas.text(self._answer, self._answer_box, theme.HEADING._replace(weight="Semibold"), top=True)
        canvas.text(self._progress, self.aside, theme.BODY, theme.DIM, "right")
        canvas.layer(draw_shares, self._shares_box, self._shares)
        canvas.layer(draw_lengths, self._lengths_box, self._bars)

    def _open(self, extreme: int) -> None:
        self.stack.open(self.survey.study.game(self._seeds[extreme]))
