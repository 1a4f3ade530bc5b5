"""One game's half of the launcher."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.language import tr
from parlour.ui.menus.living_pictures import TetraswapPicture, WarPicture
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.widgets import Animation, Button, CardButton, Panel, Row, Text, Widget

LOWEST_PICTURE = 72


class CardWords(NamedTuple):
    """A game's name, and the names of its card's controls. All are `translatable`."""

    name: str
    play: str
    go_on: str
    help: str
    picture: str


class GameCard:
    """A game on the launcher: its living picture, its name, and the buttons to `play` it and for `help`."""

    def __init__(
        self,
        words: CardWords,
        picture: WarPicture | TetraswapPicture,
        play: Callable[[], object],
        help: Callable[[], object],
    ) -> None:
        self.words = words
        self.picture = picture
        # These three are as they were last composed, since the language may change.
        self.panel, self.play, self.help = Widget(), Button("", play), Button("", help)

    def compose(
        self,
        metrics: theme.Metrics,
        note: Widget,
        options: Widget,
        second: Button | None,
        *,
        autofocus: bool = False,
    ) -> Widget:
        """The card, with a `note` beside the name, and any `second` way to play beside the first.

        The picture takes whatever height the rest leaves.
        """
        self.play = Button(tr(self.words.play), self.play.action, "play", strong=True, autofocus=autofocus)
        self.help = Button(tr(self.words.help), self.help.action, "question", icon_only=True)
        line = metrics.main_button
        picture = CardButton(
            tr(self.words.picture),
            self.play.action,
            Animation(self.picture.draw),
            pad=0,
            radius=theme.RADIUS,
            pointer_only=True,
        )
        self.panel = Panel(
            picture.sized(height=LOWEST_PICTURE).grown(),
            Row(Text(tr(self.words.name), metrics.figure), note.grown(), gap=theme.WIDE_GAP),
            Row(
                self.play.squeezed().sized(height=line).grown(),
                second and second.sized(height=line),
                self.help.sized(line, line),
            ),
            options,
            pad=metrics.pad,
        )
        return self.panel
