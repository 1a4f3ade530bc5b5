"""One game's half of the launcher."""

from collections.abc import Callable

from parlour.ui.menus.living_pictures import TetraswapPicture, WarPicture
from parlour.ui.toolkit.graphics import Box, theme
from parlour.ui.toolkit.widgets import Animation, Button, CardButton, Panel, Row, Text, Widget

LOWEST_PICTURE = 72
ROOMY_LINE = 54  # the height of the name and of the big button, except on a phone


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
        self.play = Button(f"Play {name}", play, "play", strong=True)
        self.help = Button(f"How to play {name}", help, "question", icon_only=True)

    def compose(self, area: Box, note: Widget, options: Widget, go_on: Button | None) -> Widget:
        """The card, with a `note` beside the name, and any button to `go_on` with an unfinished game.

        The picture takes whatever height the rest leaves.
        """
        line = theme.CONTROL if area.small else ROOMY_LINE
        picture = CardButton(
            f"Picture of {self.name}",
            self.play.action,
            Animation(self.picture.draw),
            pad=0,
            radius=theme.RADIUS,
            pointer_only=True,
        )
        name = Text(self.name, theme.HEADING if area.small else theme.FIGURE)
        return Panel(
            picture.sized(height=LOWEST_PICTURE).grown(),
            Row(name if area.small else name.sized(height=theme.CONTROL), note.grown(), gap=theme.WIDE_GAP),
            Row(
                self.play.sized(0, line).grown(3),
                go_on and go_on.sized(0, line).grown(2),
                self.help.sized(line, line),
            ),
            options,
            pad=theme.GAP if area.small else theme.PAD,
        )
