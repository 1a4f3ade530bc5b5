"""Who gives a seat's commands. The play screen treats every controller alike."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.store.settings.values import Settings
from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Command, Key, direction_between
from parlour.tetraswap.players import Kind
from parlour.tetraswap.search.bot import Bot
from parlour.tetraswap.well import Well
from parlour.ui.tetraswap.drawing.well_view import WellView
from parlour.ui.toolkit.input import Action, Input, PointerDown, PointerMoved, PointerUp, Press, Release

MOVES = {Action.UP: Key.UP, Action.DOWN: Key.DOWN, Action.LEFT: Key.LEFT, Action.RIGHT: Key.RIGHT}
SWAPS = {
    Action.SWAP_UP: Key.UP,
    Action.SWAP_DOWN: Key.DOWN,
    Action.SWAP_LEFT: Key.LEFT,
    Action.SWAP_RIGHT: Key.RIGHT,
}


class SeatLink(NamedTuple):
    """What a controller is given: who plays, the picture of their well, and where to send their commands."""

    player: str
    settings: Settings
    view: WellView
    send: Callable[[Command], object]


class Controller:
    """Sends one seat's commands, in answer to an input or just before a tick."""

    takes_input = False  # True for a person at this machine

    def __init__(self, link: SeatLink) -> None:
        self._send = link.send

    def handle(self, event: Input, well: Well) -> None:
        """Act on one input."""

    def before_tick(self, well: Well) -> None:
        """Send whatever commands belong to the coming tick."""

    def put_down(self, well: Well) -> None:
        """End any selection, because the game is paused."""


class BotController(Controller):
    """A bot, which presses at most one key in each tick."""

    def __init__(self, link: SeatLink) -> None:
        super().__init__(link)
        self._bot = Bot(link.player)

    def before_tick(self, well: Well) -> None:
        """Send the bot's key, if it has one."""
        for command in self._bot.commands(well):
            self._send(command)


class HumanController(Controller):
    """Turns a person's keys and mouse into commands at once, so a key shows in the very next frame.

    Dragging with the mouse and carrying with select held are the same thing: after each swap the
    element is selected again, until it is let go.
    """

    takes_input = True

    def __init__(self, link: SeatLink, patient: bool = False) -> None:
        super().__init__(link)
        self._settings, self._view = link.settings, link.view
        self._patient = patient  # True if a drag stops at a clear, to let the board settle
        self._carrying = False
        self._dragging = False
        self._drops = False  # True if letting go ends the selection. A plain click or tap leaves it.

    def handle(self, event: Input, well: Well) -> None:
        """Act on one input."""
        match event:
            case Press(action, repeated=repeated) if action in MOVES:
                if not (repeated and well.selected):  # only a fresh press may swap
                    self._move(MOVES[action], well)
            case Press(action) if action in SWAPS:
                if not well.selected:
                    self._send(Key.SELECT)
                if well.selected:
                    self._move(SWAPS[action], well)
            case Press(Action.SELECT):
                self._send(Key.SELECT)
                self._carrying, self._drops = self._settings.carry and well.selected, False
            case Release(Action.SELECT) | PointerUp():
                self._let_go(well)
            case PointerDown(point) if well.contains(cell := self._view.cell_at(well, point)):
                self._grab(cell, well)
            case PointerMoved(point) if point and self._dragging:
                self._drag(self._view.cell_at(well, point), well)

    def put_down(self, well: Well) -> None:
        """End any selection, as when the game is paused."""
        self._drops = True
        self._let_go(well)

    def _move(self, direction: Key, well: Well) -> None:
        carried, start = well.selected and (self._carrying or self._dragging), well.cursor
        self._send(direction)
        if carried and well.cursor != start and not well.obstacle(well.cursor):
            self._send(Key.SELECT)
            self._drops = True

    def _grab(self, cell: Cell, well: Well) -> None:
        if well.selected and (direction := direction_between(well.cursor, cell)):
            self._send(direction)
            return
        self._drops = well.selected and cell == well.cursor
        if not self._drops:
            self._send(cell)
            self._send(Key.SELECT)
        self._dragging = well.selected

    def _drag(self, target: Cell, well: Well) -> None:
        """Swap toward the pointer, cell by cell, for as long as the element stays in hand."""
        while well.selected and target != (start := well.cursor):
            across, up = target.column - start.column, target.row - start.row
            if abs(across) >= abs(up):
                self._move(Key.RIGHT if across > 0 else Key.LEFT, well)
            else:
                self._move(Key.UP if up > 0 else Key.DOWN, well)
            if well.cursor == start or (self._patient and well.clearing):
                break

    def _let_go(self, well: Well) -> None:
        if self._drops and well.selected:
            self._send(Key.SELECT)
        self.forget_grip()

    def forget_grip(self) -> None:
        """Stop dragging or carrying, without sending anything."""
        self._carrying = self._dragging = self._drops = False


CONTROLLERS: dict[Kind, type[Controller]] = {"person": HumanController, "bot": BotController}
