"""Playing War yourself: the usual table, at which people lay their own cards."""

from collections.abc import Hashable
from dataclasses import replace
from math import dist

from typing_extensions import override

from parlour.entropy import fresh_seed
from parlour.language import tr
from parlour.store.formats.war_records import Sitting
from parlour.ui.toolkit.graphics import Box, Canvas, Point, theme
from parlour.ui.toolkit.input import Action, Input, PointerDown, Press
from parlour.ui.toolkit.screens import HelpTopic, Navigator
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Column, Row, Spacer, Widget
from parlour.ui.war.drawing.help import war_help
from parlour.ui.war.drawing.seating import Seat, Table, seating, table_in
from parlour.ui.war.drawing.table import draw_moment
from parlour.ui.war.hand_pacing import HandPacing
from parlour.ui.war.pacing import Pacing
from parlour.ui.war.screens.game import WarScreen
from parlour.ui.war.screens.seats_page import SeatsPage
from parlour.ui.war.seats import face_names, sitting_of
from parlour.war import Deal, Game
from parlour.war.study.quick import QUICK, fair_game

# By the number of people, the action and the side of each one's key. They lie across the keyboard in order.
KEYS = {
    2: [(Action.SELECT, 0), (Action.SELECT, 1)],
    3: [(Action.LEFT, 0), (Action.SELECT, 0), (Action.SELECT, 1)],
    4: [(Action.LEFT, 0), (Action.SELECT, 0), (Action.SELECT, 1), (Action.RIGHT, 1)],
}
# These are shares of a pack's width.
FACE_SHARE = 0.7
HAND_SHARE = 0.5
# These sizes are in units.
KEY_HEIGHT = 26
FRAME = 6


def new_hand_game(navigator: Navigator, services: Services, sitting: Sitting | None = None) -> "HandScreen":
    """A fresh deal for the people of a `sitting`, or else for those in the settings.

    The rules are the standard ones, since under some house rules no deal is won in a bearable time.
    """
    sitting = sitting or sitting_of(services.settings)
    names = face_names(sitting.faces)
    deal = replace(Deal.from_seed(fresh_seed(), len(names)), names=names, built_in_names=True)
    game = fair_game(Game(deal), quick=sitting.kind == QUICK)
    return HandScreen(navigator, services, game, sitting=sitting)


class HandScreen(WarScreen):
    """A game that waits for taps. It can be played without reading a word."""

    pacing: HandPacing

    @override
    def _make_pacing(self) -> Pacing:
        return HandPacing(self.game, self._sitting.people)

    @property
    @override
    def topic(self) -> HelpTopic:
        return war_help(self.game.rules, by_hand=True)

    @property
    @override
    def state(self) -> Hashable:
        return self.pacing.over, self._guard.done

    @override
    def compose(self) -> Widget:
        """Apart from the way to play again, nothing stands near the table for a small finger to hit."""
        gap, low = self.metrics.gap, self.navigator.area.low
        players = Button(
            tr("Who plays?"), self._open_seats, "people", icon_only=low, pointer_only=not self._guard.done
        )
        again = Button(
            tr("Play again"), self._deal_again, "play", strong=True, icon_only=low, enabled=self._guard.done
        )
        again.autofocus = again.enabled
        buttons = self.menu_button(), again.grown() if self.pacing.over else Spacer(), players
        if low:
            return Column(Row(self._table, Column(*buttons, gap=gap), gap=gap).grown(), pad=gap)
        return Column(self._table, Row(*buttons, gap=gap), gap=gap, pad=self.metrics.edge)

    @override
    def menu_buttons(self) -> list[Button]:
        return [
            *self._back_and_new_deal(),
            Button(tr("Who plays?"), self._open_seats),
            Button(tr("How to play"), self.open_help),
        ]

    @override
    def restart(self) -> None:
        """Several children may share the keyboard, so no key throws a game in play away."""
        if self.pacing.over:
            self._deal_again()

    @override
    def play(self, event: Input) -> None:
        """One person alone may tap anywhere. Of several, each has the part of the table round their pack."""
        people = self._sitting.people
        match event:
            case PointerDown(point) if self.table.holds(point):
                self.pacing.lay(self._nearest_person(point))
            case Press(Action.PAUSE):
                self.open_menu()
            case Press(action, side, repeated=False) if people > 1 and (action, side) in KEYS[people]:
                self.pacing.lay(KEYS[people].index((action, side)))
            case Press(Action.SELECT, repeated=False):
                self.pacing.lay(0)

    @property
    def _layout(self) -> Table:
        return table_in(self.table, self.navigator.area)._replace(people=self._sitting.people)

    @property
    def _seats(self) -> dict[int, Seat]:
        return seating(self._layout, self.game.positions[self._moment.on_table]).seats

    def _nearest_person(self, point: Point) -> int:
        people = {number: seat for number, seat in self._seats.items() if number < self._sitting.people}
        return min(people, key=lambda number: dist(point, people[number].pack.centre), default=0)

    def _key_name(self, seat: int) -> str:
        if self.navigator.touching:
            return ""
        people = self._sitting.people
        return self.services.bindings.name(*(KEYS[people][seat] if people > 1 else (Action.SELECT, 0)))

    @override
    def _draw_table(self, canvas: Canvas, box: Box) -> None:
        draw_moment(canvas, self._layout, self.game, self._moment)
        if self._moment.phase not in ("deal", "regroup"):  # Then the packs are on the move.
            for number, seat in self._seats.items():
                canvas.layer(_draw_face, seat.pack, self._sitting.faces[number])
                if number in self.pacing.awaited:
                    canvas.layer(_draw_invitation, seat.pack, self._key_name(number))

    def _open_seats(self) -> None:
        self.navigator.return_to(self)
        self.navigator.push(SeatsPage(self.navigator, self.services, self._deal_to_new_seats))

    def _deal_to_new_seats(self) -> None:
        self._saver.drop_false_start()
        self.navigator.replace(self, new_hand_game(self.navigator, self.services))

    @override
    def _deal_again(self) -> None:
        self._saver.drop_false_start()
        self.navigator.replace(self, new_hand_game(self.navigator, self.services, self._next_sitting))


def _draw_face(canvas: Canvas, pack: Box, face: str) -> None:
    canvas.picture(f"face-{face}", pack.middle(pack.w * FACE_SHARE, pack.w * FACE_SHARE))


def _draw_invitation(canvas: Canvas, pack: Box, key: str) -> None:
    """A bright frame round a pack, and on its corner a hand, or the key to press."""
    canvas.outline(pack.inset(-FRAME), theme.ACCENT, theme.RADIUS + FRAME, line=FRAME)
    size = pack.w * HAND_SHARE
    badge = Box.around((pack.centre[0], pack.bottom - size / 4), size, size)
    if key:
        badge = Box.around(badge.centre, canvas.width_of(key, theme.STRONG) + 2 * theme.PAD, KEY_HEIGHT)
    canvas.panel(badge, theme.ACCENT, badge.h / 2)
    if key:
        canvas.text(key, badge, theme.STRONG, theme.GROUND, "centre")
    else:
        canvas.icon("hand", badge.scaled(0.75), theme.GROUND)
