"""A page that shows how a game is played."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from typing_extensions import override

from parlour.language import tr
from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.input import Action, Input, Press
from parlour.ui.toolkit.screens.page import Page
from parlour.ui.toolkit.screens.screen import Navigator, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Drawing, Grid, Panel, Text, Widget

LOWEST_PICTURE = 110
NARROWEST_PANEL = 280


class HelpPanel(NamedTuple):
    """One rule, with its picture. `by_touch` replaces a text that names keys or the mouse."""

    title: str
    text: str
    picture: Callable[[Canvas, Box], None]
    by_touch: str = ""


class HelpTopic(NamedTuple):
    """A game's help. Its texts are `translatable`, and an action's name in braces stands for its key."""

    heading: str
    panels: tuple[HelpPanel, ...]
    keys: tuple[str, ...]


class HelpPage(Screen):
    """A topic's panels, in two rows or on a phone one under another, and a line of keys."""

    def __init__(self, navigator: Navigator, services: Services, topic: HelpTopic) -> None:
        super().__init__(navigator, services)
        self._topic = topic

    def actions(self) -> list[Button]:
        """The buttons that stand opposite Back."""
        return []

    @override
    def compose(self) -> Widget:
        panels = map(self._panel, self._topic.panels)
        keys = self.services.bindings.with_key_names("   ·   ".join(map(tr, self._topic.keys)))
        return Page(
            self,
            tr(self._topic.heading),
            Grid(
                *panels,
                across=ceil(len(self._topic.panels) / 2),
                upright=2,
                least=NARROWEST_PANEL,
                gap=theme.PAD,
            ).grown(),
            None if self.navigator.touching else Text(keys, theme.SMALL, align="centre"),
            actions=self.actions(),
        )

    @override
    def handle(self, event: Input) -> None:
        """The key that opened the page also closes it."""
        if isinstance(event, Press) and event.action is Action.HELP:
            self.back()
        else:
            super().handle(event)

    def _panel(self, panel: HelpPanel) -> Widget:
        text = tr((self.navigator.touching and panel.by_touch) or panel.text)
        return Panel(
            Drawing(panel.picture).sized(height=LOWEST_PICTURE).grown(),
            Text(tr(panel.title), theme.HEADING),
            Text(self.services.bindings.with_key_names(text)),
            gap=theme.SMALL_GAP,
        )
