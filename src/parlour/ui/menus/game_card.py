"""One game's half of the launcher."""

from collections.abc import Callable, Sequence

from parlour.ui.menus.living_pictures import TetraswapPicture, WarPicture
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.old_widgets import Button, Widget, place

PAD, NAME_HEIGHT, PLAY_HEIGHT, EXTRAS_HEIGHT = 14, 48, 56, 38  # units


class GameCard:
    """A living picture, the game's name, one big button to play it, and a row of lesser `extras`."""

    def __init__(
        self,
        picture: WarPicture | TetraswapPicture,
        name: str,
        blurb: str,
        play: Callable[[], None],
        help: Callable[[], None],
        extras: Sequence[Widget],
    ) -> None:
        self.picture, self.picture_box = picture, NOWHERE
        self.play = Button(f"Play {name}", play, "play", strong=True)
        self.help = Button("", help, "question")
        self.widgets = [self.play, self.help, *extras]
        self._name, self._blurb, self._extras = name, blurb, extras
        self._box = self._words = NOWHERE

    def arrange(self, box: Box) -> None:
        """The picture takes whatever height the rest leaves."""
        self._box = box
        self.picture_box, self._words, buttons, extras = box.inset(PAD).rows(
            REST, NAME_HEIGHT, PLAY_HEIGHT, EXTRAS_HEIGHT, gap=theme.GAP
        )
        self.picture.arrange(self.picture_box)
        self.play.box, self.help.box = buttons.columns(REST, PLAY_HEIGHT, gap=theme.GAP)
        place(self._extras, extras.grid(len(self._extras), 1, theme.GAP))

    def draw(self, canvas: Canvas, note: str) -> None:
        """All but the widgets, which the launcher's form draws. A `note` stands in for the blurb."""
        canvas.panel(self._box, theme.PANEL, theme.PANEL_RADIUS)
        self.picture.draw(canvas)
        name, blurb = self._words.columns(canvas.width_of(self._name, theme.FIGURE), REST, gap=PAD)
        canvas.text(self._name, name, theme.FIGURE)
        canvas.text(note or self._blurb, blurb, theme.SMALL, theme.DIM, "right")
