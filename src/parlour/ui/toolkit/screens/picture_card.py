"""A button with a picture, a title, a line of explanation, and the player's standing."""

from collections.abc import Callable

from typing_extensions import override

from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.screens.screen import Screen
from parlour.ui.toolkit.widgets import CardButton, Column, Drawing, Grid, Icon, Row, Text, Widget

PICTURE_WIDTH = 116  # beside the words
LOWEST_PICTURE = 80  # above the words
LOWEST_STACKED = 160  # A lower card has its picture beside its words.
LOWEST_WORDS = 100  # This holds a blurb of two lines, so that the pictures in a row of cards are of one size.
NARROWEST_LISTED = 290  # for a card with its picture beside its words

Picture = Callable[[Canvas, Box], object]


class PictureCard(CardButton):
    """A card on a page of choices. Its `icon` stands before its `standing`, which is green once `done`."""

    def __init__(
        self,
        name: str,
        action: Callable[[], object],
        *,
        picture: Picture,
        blurb: str,
        standing: str = "",
        icon: str = "",
        done: bool = False,
        autofocus: bool = False,
    ) -> None:
        colour = theme.GOOD if done else theme.TEXT
        words = Column(
            Text(name, theme.HEADING),
            Text(blurb, theme.SMALL, theme.DIM, top=True).grown(),
            Row(
                Icon(icon, colour, theme.WIDE_GAP) if icon else None,
                Text(standing, theme.LABEL, colour).grown(),
            ),
            gap=0,
        )
        face = Illustrated(Drawing(_draw_on_plate, picture), words)
        super().__init__(name, action, face, pad=theme.GAP, autofocus=autofocus)


class Illustrated(Widget):
    """Some words under a picture that takes the spare height. In a low card it stands beside them."""

    def __init__(self, picture: Widget, words: Widget) -> None:
        self.children = [picture, words]
        self._picture = picture
        self._words = words

    @override
    def natural_height(self, canvas: Canvas, width: float) -> float:
        if canvas.area.small:
            return self._words.wanted_height(canvas, width - PICTURE_WIDTH - theme.PAD)
        return LOWEST_PICTURE + self._height_below(canvas, width)

    @override
    def arrange(self, canvas: Canvas) -> None:
        if self.box.h < LOWEST_STACKED:
            picture, words = self.box.columns(PICTURE_WIDTH, REST, gap=theme.PAD)
        else:
            picture, words = self.box.rows(REST, self._height_below(canvas, self.box.w))
            words = words.inset(theme.GAP, theme.SMALL_GAP)
        self._picture.place(canvas, picture)
        self._words.place(canvas, words)

    def _height_below(self, canvas: Canvas, width: float) -> float:
        least = LOWEST_WORDS * canvas.metrics.pictures
        return max(least, self._words.wanted_height(canvas, width - 2 * theme.GAP)) + theme.GAP


def card_grid(screen: Screen, *cards: PictureCard, across: int, upright: int = 1) -> Widget:
    """Cards that fill a page, as in a `Grid`, but with no gap in the last row. On a phone they are a list."""
    area = screen.navigator.area
    if area.small:
        return Grid(*cards, across=2, least=NARROWEST_LISTED).grown()
    across = upright if area.tall else across
    rows = (cards[start : start + across] for start in range(0, len(cards), across))
    return Column(
        *(Grid(*row, across=len(row), gap=theme.PAD).grown() for row in rows), gap=theme.PAD
    ).grown()


def _draw_on_plate(canvas: Canvas, box: Box, picture: Picture) -> None:
    canvas.panel(box, theme.WELL)
    picture(canvas, box.inset(theme.GAP))
