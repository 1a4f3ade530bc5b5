"""One game's half of the launcher."""

from collections.abc import Callable

from parlour.ui.menus.living_pictures import TetraswapPicture, WarPicture
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.widgets import Animation, Button, CardButton, Panel, Row, Text, Widget

LOWEST_PICTURE = 72


class GameCard:
    """A game on the launcher: its living picture, its name, and the buttons to `play` it and for `help`."""

    def __init__(
        self,
        name: str,
        picture: WarPicture | TetraswapPicture,
        play: Callable[[], object],
        help: Callable[[], object],
    ) -> None:
        self.name = name
        self.picture = picture
        self.panel = Widget()  # as it was last composed
        self.play = Button(f"Play {name}", play, "play", strong=True)
        self.help = Button(f"How to play {name}", help, "question", icon_only=True)

    def compose(self, metrics: theme.Metrics, note: Widget, options: Widget, second: Button | None) -> Widget:
        """The card, with a `note` beside the name, and any `second` way to play beside the first.

        The picture takes whatever height the rest leaves.
        """
        line = metrics.main_button
        picture = CardButton(
            f"Picture of {self.name}",
            self.play.action,
            Animation(self.picture.draw),
            pad=0,
            radius=theme.RADIUS,
            pointer_only=True,
        )
        self.panel = Panel(
            picture.sized(height=LOWEST_PICTURE).grown(),
            Row(Text(self.name, metrics.figure), note.grown(), gap=theme.WIDE_GAP),
            Row(
                self.play.sized(height=line).grown(),
                second and second.sized(theme.CONTROL, line).grown(),
                self.help.sized(line, line),
            ),
            options,
            pad=metrics.pad,
        )
        return self.panel
