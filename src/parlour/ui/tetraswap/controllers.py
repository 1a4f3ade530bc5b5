"""Who gives a seat's commands. The play screen treats every controller alike."""

from collections.abc import Callable
from math import dist
from typing import NamedTuple

from typing_extensions import override

from parlour.store.settings.values import Settings
from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Command, Key, direction_between, neighbour
from parlour.tetraswap.modes import is_scored
from parlour.tetraswap.players import Kind
from parlour.tetraswap.search.seating import make_bot
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.well import Well
from parlour.ui.tetraswap.drawing.well_view import WellView
from parlour.ui.toolkit.graphics import Point
from parlour.ui.toolkit.input import Action, Input, PointerDown, PointerMoved, PointerUp, Press, Release

MOVES = {Action.UP: Key.UP, Action.DOWN: Key.DOWN, Action.LEFT: Key.LEFT, Action.RIGHT: Key.RIGHT}
SWAPS = {
    Action.SWAP_UP: Key.UP,
    Action.SWAP_DOWN: Key.DOWN,
    Action.SWAP_LEFT: Key.LEFT,
    Action.SWAP_RIGHT: Key.RIGHT,
}
CARRY_TICKS = 6  # A drag carries its element ten cells a second at most.
# A swipe's direction is plain once the finger has gone this many cells further along one axis than the other.
SWIPE_LEAD = 0.25
LONGEST_SWIPE = 0.75  # After this many cells even a slanting one counts, along its longer axis.


def swipe_direction(start: Point, end: Point, cell_size: float) -> Key | None:
    """The way that a finger has gone, or None while that is not plain."""
    across, down = end[0] - start[0], end[1] - start[1]
    if abs(abs(across) - abs(down)) < SWIPE_LEAD * cell_size and dist(start, end) < LONGEST_SWIPE * cell_size:
        return None
    if abs(across) >= abs(down):
        return Key.RIGHT if across > 0 else Key.LEFT
    return Key.DOWN if down > 0 else Key.UP


class SeatContext(NamedTuple):
    """What a controller is given: its seat in a match, that well's picture, and where to send commands."""

    setup: Setup
    seat: int
    settings: Settings
    view: WellView
    send: Callable[[Command], object]


class Controller:
    """Whoever sends one seat's commands, in answer to an input or just before a tick."""

    def __init__(self, context: SeatContext) -> None:
        self._send = context.send

    def handle(self, event: Input, well: Well) -> None:
        """Act on one input."""

    def before_tick(self, well: Well) -> None:
        """Send whatever commands belong to the coming tick."""

    def deselect(self, well: Well) -> None:
        """End any selection, because the game is paused."""


class BotController(Controller):
    """A bot, which presses at most one key in each tick."""

    def __init__(self, context: SeatContext) -> None:
        super().__init__(context)
        self._bot = make_bot(context.setup, context.seat)

    @override
    def before_tick(self, well: Well) -> None:
        for command in self._bot.commands(well):
            self._send(command)


class HumanController(Controller):
    """A person, whose keys, mouse or finger become commands at once, and so show in the very next frame.

    A drag or a swipe makes one swap, like a selection and a direction. With the setting Carry on,
    an element that is dragged, or moved with select held, is selected again after each swap until it is
    let go.

    There is one cursor, so one finger at a time has it: the last to come down on the well. A finger that
    loses the cursor before it has swiped waits, and takes the cursor back as soon as it does swipe.
    """

    def __init__(self, context: SeatContext, untimed: bool = False) -> None:
        super().__init__(context)
        self._context = context
        # In an untimed game a drag needs no speed limit, but it stops at a clear to let the board settle.
        self._untimed = untimed
        self._target: Cell | None = None  # the cell toward which a drag is carrying its element
        self._next_carry = 0  # the first tick on which it may make another swap
        self._swipe_start: Point | None = None  # where a finger came down, until it is a cell away
        self._tapped: Cell | None = None  # a neighbour of the selected element, under a finger that is still
        self._finger = 0  # the one that has the cursor
        self._waiting: dict[int, Point] = {}  # where each waiting finger came down
        self._carrying = False
        self._dragging = False
        self._deselect_on_release = False  # A plain click or tap leaves the element selected.

    @property
    def _may_carry(self) -> bool:
        """A game that is ranked keeps the setting that it began with, since each has its own high scores."""
        setup = self._context.setup
        return setup.carry if is_scored(setup) else self._context.settings.carry

    @override
    def handle(self, event: Input, well: Well) -> None:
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
                self._carrying, self._deselect_on_release = self._may_carry and well.selected, False
            case PointerUp(finger) if finger != self._finger:
                self._waiting.pop(finger, None)
            case Release(Action.SELECT) | PointerUp():
                if self._tapped:
                    self._grab(self._tapped, well)
                self._let_go(well)
            case PointerDown(point, touch) if well.contains(cell := self._context.view.cell_at(well, point)):
                self._change_finger(event.finger, well)
                self._swipe_start = point if touch else None
                if touch and well.selected and direction_between(well.cursor, cell):
                    self._tapped = cell  # This may be the second of two taps, or the start of a swipe.
                else:
                    self._grab(cell, well)
            case PointerMoved(point, finger=finger) if finger != self._finger:
                if point and finger in self._waiting:
                    self._follow_waiting_finger(finger, point, well)
            case PointerMoved(point) if point and self._swipe_start:
                self._swipe(self._swipe_start, point, well)
            case PointerMoved(point) if point and self._dragging:
                self._target = self._context.view.cell_at(well, point)
                self._drag(well)

    @override
    def before_tick(self, well: Well) -> None:
        """Carry a dragged element on, if it has yet to catch up with the pointer."""
        self._drag(well)

    @override
    def deselect(self, well: Well) -> None:
        self._deselect_on_release = True
        self._waiting.clear()
        self._let_go(well)

    def _move(self, direction: Key, well: Well) -> None:
        """Send a direction. If that swapped an element which is being carried, select it again."""
        carried = well.selected and (self._carrying or (self._dragging and self._may_carry))
        start = well.cursor
        self._send(direction)
        if carried and well.cursor != start and not well.obstacle(well.cursor):
            self._send(Key.SELECT)
            self._deselect_on_release = True

    def _grab(self, cell: Cell, well: Well) -> None:
        """Act on a press of the mouse or of a finger.

        On a neighbour of the selected element it swaps the two. On any other element it selects that one,
        and starts a drag. A press on the selected one starts a drag, whose end deselects.
        """
        if well.selected and (direction := direction_between(well.cursor, cell)):
            self._send(direction)
            return
        self._deselect_on_release = well.selected and cell == well.cursor
        if not self._deselect_on_release:
            self._send(cell)
            self._send(Key.SELECT)
        self._dragging, self._target = well.selected, None

    def _change_finger(self, finger: int, well: Well) -> None:
        if self._target:  # An element that was being carried is put down.
            self._let_go(well)
        elif self._swipe_start:
            self._waiting[self._finger] = self._swipe_start
        self._waiting.pop(finger, None)
        self._finger = finger
        self.cancel_drag()

    def _follow_waiting_finger(self, finger: int, point: Point, well: Well) -> None:
        start, view = self._waiting[finger], self._context.view
        if swipe_direction(start, point, view.cell_size(well)):
            self._change_finger(finger, well)
            self._swipe_start, self._tapped = start, view.cell_at(well, start)
            self._swipe(start, point, well)

    def _swipe(self, start: Point, point: Point, well: Well) -> None:
        """Swap as soon as a finger's direction is plain, which may be well before it leaves its cell."""
        view = self._context.view
        size = view.cell_size(well)
        if not (direction := swipe_direction(start, point, size)):
            return
        if tapped := self._tapped:  # It is a swipe after all, so the earlier selection gives way to this one.
            self._tapped = None
            if well.selected:
                self._send(Key.SELECT)
            self._grab(tapped, well)
        if dist(start, point) >= size:  # From here on, an element that is carried follows the finger.
            self._swipe_start = None
        if self._dragging:
            self._target = neighbour(view.cell_at(well, start), direction)
            self._drag(well)

    def _drag(self, well: Well) -> None:
        """Swap toward the pointer, a cell at a time, for as long as the element stays in hand."""
        while self._target and self._target != well.cursor and well.selected and self._may_drag(well):
            across, up = self._target.column - well.cursor.column, self._target.row - well.cursor.row
            if abs(across) >= abs(up):
                self._move(Key.RIGHT if across > 0 else Key.LEFT, well)
            else:
                self._move(Key.UP if up > 0 else Key.DOWN, well)
            self._next_carry = well.ticks + CARRY_TICKS
            if not well.selected:  # The next swap needs another press.
                self.cancel_drag()

    def _may_drag(self, well: Well) -> bool:
        """Whether a drag may make its next swap now."""
        if self._untimed:
            return not well.clearing
        return not self._may_carry or well.ticks >= self._next_carry

    def _let_go(self, well: Well) -> None:
        if self._deselect_on_release and well.selected:
            self._send(Key.SELECT)
        self.cancel_drag()

    def cancel_drag(self) -> None:
        """Stop dragging or carrying, without sending anything."""
        self._carrying = self._dragging = self._deselect_on_release = False
        self._target = self._tapped = self._swipe_start = None


CONTROLLERS: dict[Kind, type[Controller]] = {"person": HumanController, "bot": BotController}
