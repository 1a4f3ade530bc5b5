"""The ladder of opponents in versus. Beating one opens the next."""

from functools import partial
from itertools import pairwise

from typing_extensions import override

from parlour.language import tr, tr_as, tr_count
from parlour.tetraswap.players import LADDER, Rung
from parlour.ui.destinations import Place
from parlour.ui.menus.modes import level_choice, start_game
from parlour.ui.tetraswap.contests import LADDER_FIRST_TO, versus
from parlour.ui.tetraswap.names import face_of, level_note
from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.screens import Page, Screen
from parlour.ui.toolkit.screens.picture_card import PictureCard, card_grid
from parlour.ui.toolkit.widgets import Button, Text, Widget

LOCKED_VEIL = 0.72  # how much of a locked opponent's face is hidden


class LadderPage(Screen):
    """The page with a card for each opponent. The focus starts on the highest one that can be played."""

    @override
    def compose(self) -> Widget:
        settings = self.services.settings
        first_to = tr_count("First to {count} round", "First to {count} rounds", LADDER_FIRST_TO)
        terms = f"{first_to}. {level_note(settings.level)}"
        return Page(
            self,
            tr("Choose an opponent"),
            card_grid(self, *map(self._card, range(len(LADDER))), across=4, upright=2),
            corner=level_choice(settings),
            aside=Text(terms, theme.SMALL, theme.DIM, "centre"),
            actions=[Button(tr("Learn about stones"), partial(self.navigator.open, Place.VERSUS_LESSON))],
        )

    @property
    def _beaten(self) -> frozenset[str]:
        return self.services.data.games.overview.beaten

    @property
    def _highest_open(self) -> int:
        """The number of the highest rung that is just above a beaten one, or is granted by the settings."""
        opened = (
            number
            for number, (below, rung) in enumerate(pairwise(LADDER), start=1)
            if below.key in self._beaten or rung.key == self.services.settings.against
        )
        return max(opened, default=0)

    def _card(self, number: int) -> PictureCard:
        rung, highest = LADDER[number], self._highest_open
        if number > highest:
            # Translators: this opponent is locked until the player has beaten {name}.
            icon, standing = "lock", tr("After {name}", name=tr(LADDER[number - 1].name))
        elif rung.key in self._beaten:
            icon, standing = "tick", tr_as("an opponent", "Beaten")
        else:
            icon, standing = (
                "play",
                tr("Your next opponent")
                if number == highest
                else tr_as("an opponent who is not locked", "Open"),
            )
        return PictureCard(
            tr(rung.name),
            partial(self._challenge, number),
            picture=partial(_draw_face, rung, locked=number > highest),
            blurb=tr(rung.manner),
            standing=standing,
            icon=icon,
            done=rung.key in self._beaten,
            autofocus=number == highest,
        )

    def _challenge(self, number: int) -> None:
        settings = self.services.settings
        if number <= self._highest_open:
            start_game(self.navigator, settings, versus(LADDER[number].key, settings.level))
        else:
            self.services.toasts.add(
                tr("Beat {name} first.", name=tr(LADDER[self._highest_open].name)), brief=True
            )


def _draw_face(rung: Rung, canvas: Canvas, box: Box, *, locked: bool) -> None:
    face = box.middle(box.h, box.w)
    canvas.picture(face_of(rung.key), face)
    if locked:
        canvas.panel(face.inset(-1), theme.WELL, radius=0, opacity=LOCKED_VEIL)
