"""How the player's games have gone over time."""

from parlour.tetraswap.modes import MODES
from parlour.ui.tetraswap.coach.drawing import measures
from parlour.ui.tetraswap.coach.history import GameHistory, PlayedGame
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.old_screens import Page, ScreenStack
from parlour.ui.toolkit.old_widgets import Segments, Widget, day
from parlour.ui.toolkit.services import Services
from parlour.words import counted

GAMES_READ = 100
MODE_TITLES = {name: mode.title for name, mode in MODES.items() if mode.timed}
TITLE_WIDTH, LEGEND_HEIGHT = 220, 22  # units


class ProgressPage(Page):
    """The page that charts one mode's games. It opens on the mode that was played last."""

    heading = "Progress"

    def __init__(self, stack: ScreenStack, services: Services) -> None:
        super().__init__(stack, services)
        self._history = GameHistory(services.data, GAMES_READ)
        self._chosen_mode: str | None = None
        self._modes = Segments("", MODE_TITLES, self, "mode", share=1)
        self._charts_box = self._legend_box = NOWHERE

    @property
    def mode(self) -> str:
        """The mode on show."""
        latest = (game.recording.setup.mode for game in self._history.games)
        return self._chosen_mode or next((mode for mode in latest if mode in MODE_TITLES), "classic")

    @mode.setter
    def mode(self, mode: str) -> None:
        self._chosen_mode = mode

    def update(self, seconds: float) -> bool:
        """Count the swaps of games that have not been counted before."""
        return self._history.count_swaps(self._history.of_mode(self.mode))

    def fill(self, body: Box) -> list[Widget]:
        """The choice of mode stands beside the heading."""
        self._modes.box = self.header.columns(TITLE_WIDTH, REST)[1].middle(self.header.w, theme.CONTROL)
        self._charts_box, self._legend_box = body.rows(REST, LEGEND_HEIGHT, gap=theme.SMALL_GAP)
        return [self._modes]

    def draw(self, canvas: Canvas) -> None:
        """The charts, or why there are none."""
        super().draw(canvas)
        games = self._history.of_mode(self.mode)[::-1]
        if games:
            self._draw_charts(canvas, games)
        elif self._history.loaded:
            nothing = f"Finish a game of {MODE_TITLES[self.mode]}, and your progress will show here."
            canvas.text(nothing, self.body, theme.HEADING, theme.DIM, "centre")

    def _draw_charts(self, canvas: Canvas, games: list[PlayedGame]) -> None:
        # Every game with a time limit lasts as long as any other.
        middle = measures.CHAINS if MODES[self.mode].rulesets[-1].time_limit else measures.TIME
        shown = measures.SCORE, middle, measures.SWAPS
        for measure, box in zip(shown, self._charts_box.grid(1, len(shown), theme.GAP), strict=True):
            values = tuple(
                None if measure is measures.SWAPS and game.swaps is None else measure.of(game.figures)
                for game in games
            )
            canvas.layer(measures.draw_trend, box, measure, values)
        left, right = self._legend_box.columns(REST, REST)
        span = f"{counted(len(games), 'game')} since {day(games[0].when)}, the latest on the right"
        canvas.text(f"The line is the average of {measures.TREND_GAMES} games.", left, theme.SMALL, theme.DIM)
        canvas.text(span, right, theme.SMALL, theme.DIM, "right")
