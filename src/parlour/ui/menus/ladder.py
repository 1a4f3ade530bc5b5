"""The ladder of opponents in versus. Beating one opens the next."""

from functools import partial
from itertools import pairwise

from parlour.tetraswap.players import LADDER, Rung
from parlour.ui.destinations import Place
from parlour.ui.menus.modes import start_game
from parlour.ui.menus.picture_card import PictureCard, place_cards
from parlour.ui.tetraswap.contests import LADDER_FIRST_TO, versus
from parlour.ui.tetraswap.names import LEVEL_NAMES, face_of, level_note
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.old_screens import Page, ScreenStack
from parlour.ui.toolkit.old_widgets import OPTIONS_SHARE, Button, Segments, Widget
from parlour.ui.toolkit.services import Services

LEVEL_WIDTH = 270  # units
LOCKED_VEIL = 0.72  # how much of a locked opponent's face is hidden


class LadderPage(Page):
    """A card for each opponent. The focus starts on the highest one that can be played."""

    heading = "Choose an opponent"

    def __init__(self, stack: ScreenStack, services: Services) -> None:
        super().__init__(stack, services)
        self._cards = [
            PictureCard(
                rung.name,
                partial(self._challenge, number),
                picture=partial(_draw_face, rung, locked=False),
                blurb=rung.manner,
            )
            for number, rung in enumerate(LADDER)
        ]
        self.buttons = [Button("Learn about stones", partial(stack.open, Place.VERSUS_LESSON))]
        self._level = Segments("Level", LEVEL_NAMES, services.settings, "level", share=OPTIONS_SHARE)
        self._open = 0  # how many rungs can be played

    def load(self) -> None:
        """Mark who is beaten, and who is still locked."""
        beaten = self.services.data.games.overview.beaten
        highest = _highest_open(beaten, self.services.settings.against)
        if self._open != highest + 1:
            self._open, self.form.focus = highest + 1, self._cards[highest]
        for number, (rung, card) in enumerate(zip(LADDER, self._cards, strict=True)):
            locked = number >= self._open
            card.picture, card.done = partial(_draw_face, rung, locked=locked), rung.key in beaten
            if locked:
                card.icon, card.standing = "lock", f"After {LADDER[number - 1].name}"
            elif card.done:
                card.icon, card.standing = "tick", "Beaten"
            else:
                card.icon, card.standing = "play", "Your next opponent" if number == highest else "Open"

    def fill(self, body: Box) -> list[Widget]:
        """A grid of cards, and the level beside the heading."""
        place_cards(self._cards, body)
        self._level.box = self.header.columns(REST, LEVEL_WIDTH)[1].middle(LEVEL_WIDTH, theme.CONTROL)
        return [*self._cards, self._level]

    def draw(self, canvas: Canvas) -> None:
        """The cards, and the terms of a match."""
        super().draw(canvas)
        terms = f"First to {LADDER_FIRST_TO} rounds. {level_note(self.services.settings.level)}"
        canvas.text(terms, self.aside, theme.SMALL, theme.DIM, "centre")

    def _challenge(self, number: int) -> None:
        settings = self.services.settings
        if number < self._open:
            start_game(self.stack, settings, versus(LADDER[number].key, settings.level))
        else:
            self.services.toasts.add(f"Beat {LADDER[self._open - 1].name} first.", brief=True)


def _highest_open(beaten: frozenset[str], granted: str) -> int:
    """The number of the highest rung that is just above a beaten one, or is `granted` by the settings."""
    opened = (
        number
        for number, (below, rung) in enumerate(pairwise(LADDER), start=1)
        if below.key in beaten or rung.key == granted
    )
    return max(opened, default=0)


def _draw_face(rung: Rung, canvas: Canvas, box: Box, *, locked: bool) -> None:
    face = box.middle(box.h, box.w)
    canvas.picture(face_of(rung.key), face)
    if locked:
        canvas.panel(face.inset(-1), theme.WELL, radius=0, opacity=LOCKED_VEIL)
