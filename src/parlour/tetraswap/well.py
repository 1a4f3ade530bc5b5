"""The player selects a fixed element and swaps it with a neighbour, and loses when a pair finds no room.

Time passes in whole ticks, sixty to the second, and `Well.tick` lists what happens in one. Commands
act at once and take no time, so the cursor and the pairs never wait for each other.

A clear goes through three stages:

1. A swap or a landing completes a group. It scores at once, and *flashes* while it still holds up
   whatever stands on it.
2. The flash ends. The group is removed, and the elements above it *drop*.
3. The last of those lands, and all become fixed together. If they complete a group, that is a new
   clear: the next *link* of the chain.

`board.py` says what a group is, and `stack.py` how elements fall.
"""

from copy import copy
from typing import Self

from parlour.rng import Generator
from parlour.tetraswap import events
from parlour.tetraswap.board import SHAPE_POINTS, Board, Cell, count_shapes, groups
from parlour.tetraswap.commands import Command, Concession, Key, neighbour
from parlour.tetraswap.events import Event, Obstacle
from parlour.tetraswap.feed import Feed, Pair
from parlour.tetraswap.score import Tally
from parlour.tetraswap.stack import Clear, Stack
from parlour.tetraswap.timing import Timing


class Well:
    """One player's board in play."""

    def __init__(self, timing: Timing, board: Board, feed: Feed | None, places: Generator) -> None:
        self.timing = timing
        self.stack = Stack(board)
        self.feed = feed
        self.cursor = Cell(0, 0)
        self.selected = False  # True while the player holds the element under the cursor
        self.flashing: tuple[Clear, ...] = ()  # the clears in their first stage, oldest first
        self.dropping: tuple[Clear, ...] = ()  # the clears in their second stage
        self.ticks = 0
        self.lost = False
        self.conceded: Concession | None = None  # A player who gives up loses on the next tick.
        self._places = places  # chooses where each pair enters
        self._speeds = timing.speeds(timing.stage(0))
        self._tally = Tally()
        self._clears = 0  # how many there have been

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), stack=copy(self.stack), _places=copy(self._places))
        return twin

    @property
    def tally(self) -> Tally:
        """The score and its parts."""
        return self._tally._replace(ticks=self.ticks)

    @property
    def clearing(self) -> bool:
        """Whether a clear is flashing or dropping."""
        return bool(self.flashing or self.dropping)

    @property
    def waited(self) -> int:
        """For how many ticks the next pair has been due without finding room."""
        return max(0, self.ticks - self.feed.pair.due) if self.feed else 0

    def contains(self, cell: Cell) -> bool:
        """Whether `cell` is on the board."""
        return 0 <= cell.column < len(self.stack.columns) and 0 <= cell.row < self.stack.height

    def obstacle(self, cell: Cell) -> Obstacle | None:
        """Why `cell` cannot be selected or swapped; None if it holds a fixed element."""
        if not self.contains(cell):
            return "edge"
        if cell.row < len(self.stack.columns[cell.column]) and self.stack[cell].fixed:
            return None
        return "moving" if self.stack.covers(cell) else "empty"

    def apply(self, command: Command) -> list[Event]:
        """Carry out one command."""
        if isinstance(command, Cell):
            return self._move(command)
        if isinstance(command, Concession):
            self.conceded = command
            return []
        if command is Key.SELECT:
            return self._select()
        target = neighbour(self.cursor, command)
        return self._swap(target) if self.selected else self._move(target)

    def tick(self) -> list[Event]:
        """Let a sixtieth of a second pass. The player's commands for this tick have already been applied.

        1. Clears whose flash has ended are removed.
        2. Everything in the air falls, and halves of pairs that land are checked for groups.
        3. Where all that a clear dropped has landed, it is checked for the chain's next link.
        4. The pairs that are due enter, if there is room.
        5. The game is lost if a pair has waited too long, or the player has given up.
        6. The pace quickens, if that is due.

        The order matters. Removing comes before falling, so that nothing hangs in the air for a tick.
        Pairs enter after both, so that they get the room that was just made. Losing is judged last, so
        that a clear at the very last moment still saves the player. Recordings depend on this order.
        """
        # A board that the player gave may hold groups from the start. They clear before anything else.
        happened = self._clear_groups(around=None) if self.ticks == 0 else []
        happened += self._remove_flashed()
        happened += self._land(self.stack.fall(*self._speeds))
        happened += self._continue_chains()
        happened += self._admit_pairs()
        # A clear under way may yet make room, so it earns the waiting pair more time.
        longest_wait = self.timing.longest_wait_ticks if self.clearing else self.timing.wait_ticks
        if self.waited >= longest_wait or self.conceded:
            self.lost = True
            happened.append(events.Lost())
        self.ticks += 1
        if self.feed and self.ticks % self.timing.speed_up_ticks == 0:
            self._speeds = self.timing.speeds(self.timing.stage(self.ticks))
            happened.append(events.SpedUp())
        return happened

    def _move(self, target: Cell) -> list[Event]:
        if target == self.cursor or not self.contains(target):
            return []
        self.cursor, self.selected = target, False
        return [events.Moved()]

    def _select(self) -> list[Event]:
        if obstacle := self.obstacle(self.cursor):
            return [events.Refused(obstacle, swapping=False)]
        self.selected = not self.selected
        return [events.Selected()] if self.selected else []

    def _swap(self, target: Cell) -> list[Event]:
        self.selected = False
        if obstacle := self.obstacle(target):
            return [events.Refused(obstacle, swapping=True)]
        start, self.cursor = self.cursor, target
        self.stack[start], self.stack[target] = self.stack[target], self.stack[start]
        return [events.Swapped(start, target), *self._clear_groups([start, target])]

    def _release_loose_selection(self) -> None:
        """A selection ends when its element starts to clear or fall."""
        self.selected = self.selected and not self.obstacle(self.cursor)

    def _clear_groups(self, around: list[Cell] | None, link: int = 1) -> list[Event]:
        """Start one clear of all groups that touch the cells `around` (or with None, any), and score it."""
        found = groups(self.stack.fixed_colours(), around)
        if not found:
            return []
        self._clears += 1
        clear = Clear(self._clears, link, ends=self.ticks + self.timing.flash_ticks)
        self.flashing += (clear,)
        cells = tuple(cell for group in found for cell in group)
        for cell in cells:
            self.stack[cell] = self.stack[cell]._replace(flashing=clear)
        self._release_loose_selection()
        shapes = count_shapes(found)
        return self._on_clear(events.Cleared(cells, link, shapes, points=SHAPE_POINTS * shapes * link))

    def _on_clear(self, cleared: events.Cleared) -> list[Event]:
        """Score a clear that has just begun. A mode in which clears do more extends this."""
        tally = self._tally
        self._tally = tally._replace(
            shapes=tally.shapes + cleared.shapes,
            chain_bonus=tally.chain_bonus + SHAPE_POINTS * cleared.shapes * (cleared.link - 1),
            longest_chain=max(tally.longest_chain, cleared.link),
        )
        return [cleared]

    def _remove_flashed(self) -> list[Event]:
        happened: list[Event] = []
        while self.flashing and self.flashing[0].ends <= self.ticks:
            clear, self.flashing = self.flashing[0], self.flashing[1:]
            happened += self.stack.remove(clear)
            self.dropping += (clear,)
            self._release_loose_selection()
        return happened

    def _land(self, cells: list[Cell]) -> list[Event]:
        return [*map(events.Landed, cells), *self._clear_groups(cells)] if cells else []

    def _continue_chains(self) -> list[Event]:
        """When all that a clear let fall has landed, the groups that it completes are the next link."""
        happened: list[Event] = []
        for clear in self.dropping:
            cells = self.stack.settle(clear)
            if cells is not None:
                self.dropping = tuple(other for other in self.dropping if other != clear)
                happened += self._clear_groups(cells, clear.link + 1)
        return happened

    def _admit_pairs(self) -> list[Event]:
        """Let in every pair that is due, while there is room. The others wait their turn."""
        happened: list[Event] = []
        while self.feed and self.feed.pair.due <= self.ticks and self.stack.places():
            happened += self._enter(self.feed.pair)
            self.feed = self.feed.rest()
        return happened

    def _enter(self, pair: Pair) -> list[Event]:
        """Start a pair at a random place with room. A lesson may name the column instead."""
        places = self.stack.places()
        places = [place for place in places if place[0] == pair.column] or places
        cells = self.stack.add(pair.colours, places[self._places.below(len(places))])
        # Over a nearly full column a half has nowhere to fall, and so lands as it enters.
        return self._land([cell for cell in cells if self.stack[cell].fixed])
