"""The page about the game on the table: its chart and its log, its pace, and what to do with its deal."""

from collections.abc import Callable
from functools import partial

from typing_extensions import override

from parlour.language import listed, tr
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import Page, Screen
from parlour.ui.toolkit.sending import send_link
from parlour.ui.toolkit.widgets import Button, Column, Panel, Row, Text, Widget
from parlour.ui.war import status
from parlour.ui.war.pacing import Pacing
from parlour.ui.war.panels.chart import chart_panel
from parlour.ui.war.panels.log import Rounds
from parlour.ui.war.panels.playback_controls import ask_to_skip, pace_choice
from parlour.ui.war.panels.result import facts_panel
from parlour.ui.war.panels.timeline import Timeline

# These sizes are in units.
NARROWEST_COLUMN = 290
CHART_PANEL_HEIGHT = 300
LOWEST_CHART_PANEL = 240


class ThisGamePage(Screen):
    """A page over the `table`, whose game waits meanwhile.

    It has the chart and the log for a table that does not show them, and lets a keyboard reach their choices.
    """

    def __init__(
        self, table: Screen, pacing: Pacing, timeline: Timeline, restart: Callable[[], object]
    ) -> None:
        super().__init__(table.navigator, table.services)
        self._pacing = pacing
        self._timeline = timeline
        self._restart = restart

    @override
    def compose(self) -> Widget:
        settings, timeline, over = self.services.settings, self._timeline, self._pacing.over
        chart = chart_panel(timeline, settings, self._go_to_round)
        skip = partial(self._back_at, self._pacing.go_to_end)
        choices = Column(
            chart.sized(height=max(LOWEST_CHART_PANEL, CHART_PANEL_HEIGHT * self.metrics.pictures)),
            facts_panel(timeline) if over else pace_choice(settings),
            Row(
                Button(tr("Same cards"), self._restart).grown(),
                Button(
                    tr("To the result"), partial(ask_to_skip, self.navigator, skip), enabled=not over
                ).grown(),
                Button(tr("Send its link"), self._send_link).grown(),
            ),
        )
        log = Panel(Rounds(timeline, self._go_to_round), pad=theme.GAP, radius=theme.RADIUS)
        return Page(
            self,
            tr("This game"),
            Row(choices.sized(NARROWEST_COLUMN).grown(3), log.sized(NARROWEST_COLUMN).grown(2)),
            corner=Text(status.deal_told(timeline.game), theme.SMALL, theme.DIM),
        )

    def _go_to_round(self, number: int) -> None:
        self._back_at(partial(self._pacing.go_to, self._timeline.ends[number]))

    def _back_at(self, jump: Callable[[], object]) -> None:
        """Move the game to another step, and show that on the table."""
        jump()
        self.back()

    def _send_link(self) -> None:
        """The link holds the players' names, so the words before it show them."""
        game = self._timeline.game
        if names := listed([name for name in game.deal.names if name]):
            # Translators: a link follows. {names} cannot be inflected, so "(players: {names})" would do.
            send_link(self, game, tr("A game of War for you, with {names}:", names=names))
        else:
            send_link(self, game, tr("A game of War for you:"))
