"""One game's part of the launcher."""

from collections.abc import Callable

from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.screens import HelpPage, HelpTopic, ScreenStack
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Widget, place

PAD = 14
NAME_HEIGHT, OPTION_HEIGHT, BUTTON_HEIGHT = 46, 38, 46
HELP_WIDTH = 150


class GameCard:
    """The game as a picture of itself, over its `options` and two buttons. Each game has a subclass."""

    def __init__(
        self,
        stack: ScreenStack,
        services: Services,
        name: str,
        emblem: Callable[[Canvas, Box], None],
        topic: HelpTopic,
    ) -> None:
        self.stack, self.settings = stack, services.settings
        self.blurb = ""
        self.options: list[Widget] = []
        self.play = Button(f"Play {name}", self.start, "play", strong=True)
        self.help = Button("How to play", lambda: stack.push(HelpPage(stack, services, topic)))
        self._name, self._emblem = name, emblem
        self._box = self._picture = self._words = NOWHERE

    @property
    def widgets(self) -> list[Widget]:
        """All that can have the focus."""
        return [*self.options, self.play, self.help]

    def start(self) -> None:
        """Start the game as it is set up."""

    def refresh(self) -> None:
        """Bring the options up to date with what has been chosen."""

    def arrange(self, box: Box) -> None:
        """The picture takes whatever height the rest leaves."""
        self._box = box
        above, buttons = box.inset(PAD).rows(REST, BUTTON_HEIGHT, gap=theme.WIDE_GAP)
        heights = [OPTION_HEIGHT] * len(self.options)
        self._picture, self._words, *rows = above.rows(REST, NAME_HEIGHT, *heights, gap=6)
        place(self.widgets, rows + buttons.columns(REST, HELP_WIDTH, gap=6))

    def draw(self, canvas: Canvas) -> None:
        """All but the widgets, which the launcher's form draws."""
        canvas.panel(self._box, theme.PANEL, theme.PANEL_RADIUS)
        canvas.layer(self._emblem, self._picture)
        name, blurb = self._words.inset(2, 0).columns(
            canvas.width_of(self._name, theme.FIGURE), REST, gap=PAD
        )
        canvas.text(self._name, name, theme.FIGURE)
        canvas.text(self.blurb, blurb, theme.SMALL, theme.DIM, "right")
