"""A page that shows how a game is played."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.input import Action, Input, Press
from parlour.ui.toolkit.screens.page import Page
from parlour.ui.toolkit.screens.screen import ScreenStack
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Widget

PAD, TITLE_HEIGHT, ONE_LINE, TWO_LINES, KEYS_HEIGHT = 12, 30, 22, 40, 24  # units


class HelpPanel(NamedTuple):
    """One rule, with its picture."""

    title: str
    text: str
    picture: Callable[[Canvas, Box], None]


class HelpTopic(NamedTuple):
    """A game's help. In all its text, an action's name in braces stands for the key that does it."""

    heading: str
    panels: tuple[HelpPanel, ...]
    keys: tuple[str, ...]


class HelpPage(Page):
    """A topic's panels, two by two, over a line of keys."""

    def __init__(self, stack: ScreenStack, services: Services, topic: HelpTopic) -> None:
        super().__init__(stack, services)
        self.heading = topic.heading
        self._topic = topic
        self._boxes: list[Box] = []
        self._keys, self._text_height = NOWHERE, TWO_LINES

    def handle(self, event: Input) -> None:
        """The key that opened the page also closes it."""
        if isinstance(event, Press) and event.action is Action.HELP:
            self.stack.pop()
        else:
            super().handle(event)

    def fill(self, body: Box) -> list[Widget]:
        """Two by two, or in a tall window one under another, where a single line holds each text."""
        panels, self._keys = body.rows(REST, KEYS_HEIGHT, gap=PAD)
        self._boxes = panels.grid(*((1, 4) if panels.tall else (2, 2)), PAD)
        self._text_height = ONE_LINE if panels.tall else TWO_LINES
        return []

    def draw(self, canvas: Canvas) -> None:
        """The panels and the keys."""
        super().draw(canvas)
        named = self.services.bindings.with_key_names
        for panel, box in zip(self._topic.panels, self._boxes, strict=True):
            canvas.panel(box, theme.PANEL, theme.PANEL_RADIUS)
            picture, title, text = box.inset(PAD).rows(REST, TITLE_HEIGHT, self._text_height, gap=2)
            canvas.layer(panel.picture, picture.rows(REST, theme.SMALL_GAP)[0])
            canvas.text(panel.title, title.inset(theme.SMALL_GAP, 0), theme.HEADING)
            canvas.text(named(panel.text), text.inset(theme.SMALL_GAP, 0), theme.SMALL, theme.DIM, top=True)
        canvas.text(named("   ·   ".join(self._topic.keys)), self._keys, theme.SMALL, align="centre")
