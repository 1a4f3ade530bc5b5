"""Choosing who plays a game by hand."""

from collections.abc import Callable
from functools import partial

from typing_extensions import override

from parlour.language import tr, tr_as
from parlour.tetraswap.players import BOTS
from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.screens import Navigator, Page, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import (
    Button,
    CardButton,
    Centred,
    Column,
    Drawing,
    Grid,
    Icon,
    Row,
    Segments,
    Text,
    Widget,
)
from parlour.ui.war.seats import face_names, sitting_of
from parlour.war.deal import PLAYERS

LARGEST = 820, 680
LOWEST_FACE = 64
NARROWEST_SEAT = 130


class SeatsPage(Screen):
    """The page of the seats. Choosing a seat gives it the next face that is free."""

    def __init__(self, navigator: Navigator, services: Services, deal: Callable[[], object]) -> None:
        super().__init__(navigator, services)
        self._deal = deal

    @override
    def compose(self) -> Widget:
        settings, sitting = self.services.settings, sitting_of(self.services.settings)
        people, seats = sitting.people, len(sitting.faces)
        counts = {count: str(count) for count in range(1, PLAYERS[-1] + 1)}
        computers = {count - people: str(count - people) for count in PLAYERS if count >= people}
        lengths = {False: tr_as("length of a game", "Quick"), True: tr_as("length of a game", "Full")}
        return Page(
            self,
            tr("Who plays?"),
            Grid(*map(self._seat, range(seats)), across=seats, least=NARROWEST_SEAT).grown(),
            Text(tr("Choose a face to change it."), theme.SMALL, theme.DIM, "centre"),
            Segments(tr("People"), counts, people, self._choose_people, share=0.6),
            Segments(tr("Computer"), computers, seats - people, self._choose_computers, share=0.6),
            Segments(tr("Game"), lengths, settings.hand_full_game, self._choose_length, share=0.6),
            actions=[
                Button(tr_as("deal the cards", "Deal"), self._deal, "play", strong=True, autofocus=True)
            ],
            largest=LARGEST,
        )

    def _seat(self, seat: int) -> Widget:
        sitting = sitting_of(self.services.settings)
        name, icon = tr(face_names(sitting.faces)[seat]), "hand" if seat < sitting.people else "computer"
        face = Column(
            Drawing(_draw_face, sitting.faces[seat]).sized(height=LOWEST_FACE).grown(),
            Centred(Row(Icon(icon, theme.DIM), Text(name, theme.STRONG))),
        )
        label = tr("Seat {number}: {name}", number=seat + 1, name=name)
        return CardButton(label, partial(self._next_face, seat), face, pad=theme.GAP)

    def _next_face(self, seat: int) -> None:
        faces = list(sitting_of(self.services.settings).faces)
        start = BOTS.index(faces[seat])
        faces[seat] = next(face for face in BOTS[start:] + BOTS if face not in faces)
        self.services.settings.hand_faces = faces

    def _choose_people(self, people: int) -> None:
        """Friends play each other, unless they then ask for the computer too."""
        self.services.settings.hand_people, self.services.settings.war_players = (
            people,
            max(people, PLAYERS[0]),
        )

    def _choose_computers(self, computers: int) -> None:
        self.services.settings.war_players = sitting_of(self.services.settings).people + computers

    def _choose_length(self, full: bool) -> None:
        self.services.settings.hand_full_game = full


def _draw_face(canvas: Canvas, box: Box, face: str) -> None:
    canvas.picture(f"face-{face}", box.middle(box.h, box.w))
