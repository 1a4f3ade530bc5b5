"""A page that shows how a game is played."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.input import Action, Input, Press
from parlour.ui.toolkit.screens.page import Page
from parlour.ui.toolkit.screens.screen import ScreenStack
from parlour.ui.toolkit.services import Services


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

    def handle(self, event: Input) -> None:
        """The key that opened the page also closes it."""
        if isinstance(event, Press) and event.action is Action.HELP:
            self.stack.pop()
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        """The panels and the keys."""
        super().draw(canvas)
        with_key_names = self.services.bindings.with_key_names
        panels, keys = self.body.rows(REST, 24, gap=12)
        for panel, box in zip(
            self._topic.panels, panels.grid(*((1, 4) if panels.tall else (2, 2)), 12), strict=True
        ):
            canvas.panel(box, theme.PANEL, theme.PANEL_RADIUS)
            picture, title, text = box.inset(12).rows(REST, 30, 22 if panels.tall else 40, gap=2)
            canvas.layer(panel.picture, picture.rows(REST, theme.SMALL_GAP)[0])
            canvas.text(panel.title, title.inset(theme.SMALL_GAP, 0), theme.HEADING)
            canvas.text(
                with_key_names(panel.text), text.inset(theme.SMALL_GAP, 0), theme.SMALL, theme.DIM, top=True
            )
        canvas.text(with_key_names("   ·   ".join(self._topic.keys)), keys, theme.SMALL, align="centre")
