"""A button with a picture, a title, a line of explanation, and the player's standing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil

from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.old_widgets import Button, place

PAD, TITLE_HEIGHT, BLURB_HEIGHT, STANDING_HEIGHT = 10, 30, 42, 22  # units
CARDS_ACROSS_WIDE, CARDS_ACROSS_TALL = 4, 2


@dataclass(eq=False)
class PictureCard(Button):
    """A card on a page of choices. Its `icon` stands before its `standing`, which is green once `done`."""

    picture: Callable[[Canvas, Box], None] = field(kw_only=True)
    blurb: str = field(kw_only=True)
    done: bool = field(default=False, kw_only=True)
    standing: str = field(default="", kw_only=True)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """The card, framed if it has the focus."""
        canvas.panel(self.box, theme.RAISED if focused else theme.PANEL, theme.PANEL_RADIUS)
        picture, title, blurb, standing = self.box.inset(PAD).rows(
            REST, TITLE_HEIGHT, BLURB_HEIGHT, STANDING_HEIGHT, gap=2
        )
        canvas.panel(picture, theme.WELL)
        canvas.layer(self.picture, picture.inset(theme.GAP))
        title, blurb, standing = (row.inset(theme.SMALL_GAP, 0) for row in (title, blurb, standing))
        canvas.text(self.label, title, theme.HEADING)
        canvas.text(self.blurb, blurb, theme.SMALL, theme.DIM, top=True)
        colour = theme.GOOD if self.done else theme.TEXT
        if self.icon:
            sign, standing = standing.columns(theme.WIDE_GAP, REST, gap=theme.GAP)
            canvas.icon(self.icon, sign, colour)
        canvas.text(self.standing, standing, theme.LABEL, colour)
        if focused:
            canvas.outline(self.box, theme.ACCENT, theme.PANEL_RADIUS, line=3)


def place_cards(cards: Sequence[PictureCard], body: Box) -> None:
    """Lay cards out in a grid."""
    across = CARDS_ACROSS_TALL if body.tall else CARDS_ACROSS_WIDE
    place(cards, body.grid(across, ceil(len(cards) / across), gap=12))
