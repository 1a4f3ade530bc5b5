"""The timed rules for one player: the cursor, clears and chains, new pairs, and losing.

Time passes in whole ticks. Commands act at once and take no time, so the cursor and the pairs
never wait for each other.
"""

from copy import copy

from parlour.rng import Generator
from parlour.tetraswap import events
from parlour.tetraswap.board import SHAPE_POINTS, Board, Cell, count_shapes, groups
from parlour.tetraswap.commands import Command, Key, neighbour
from parlour.tetraswap.events import Event, Obstacle
from parlour.tetraswap.feed import Feed, Pair
from parlour.tetraswap.rules import Rules
from parlour.tetraswap.stack import Clear, Stack
from parlour.tetraswap.tally import Tally


class Well:
    """One player's board in play."""

    def __init__(self, rules: Rules, board: Board, feed: Feed | None, places: Generator) -> None:
        self.rules = rules
        self.stack = Stack(board)
        self.feed = feed
        self.threats: tuple[Pair, ...] = ()  # extra pairs that an opponent has sent
        self.cursor = Cell(0, 0)
        self.selected = False  # whether the element under the cursor is
        self.flashing: tuple[Clear, ...] = ()
        self.dropping: tuple[Clear, ...] = ()
        self.ticks = 0
        self.lost = False
        self._places = places
        self._speeds = rules.speeds(rules.stage(0))
        self._tally = Tally()
        self._clears = 0

    def __copy__(self) -> "Well":
        twin = object.__new__(Well)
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
        """For how many ticks the next pair has found no room."""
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

    def obey(self, command: Command) -> list[Event]:
        """Carry out one command."""
        if isinstance(command, Cell):
            return self._move(command)
        if command is Key.SELECT:
            return self._select()
        target = neighbour(self.cursor, command)
        return self._swap(target) if self.selected else self._move(target)

    def tick(self) -> list[Event]:
        """Let a sixtieth of a second pass."""
        happened = self._check(None) if self.ticks == 0 else []  # a given board may hold groups
        happened += self._remove_flashed()
        happened += self._land(self.stack.fall(*self._speeds))
        happened += self._continue_chains()
        happened += self._admit_pairs()
        if self.waited >= (self.rules.longest_wait_ticks if self.clearing else self.rules.wait_ticks):
            self.lost = True
            happened.append(events.Lost())
        self.ticks += 1
        if self.feed and self.ticks % self.rules.speed_up_ticks == 0:
            self._speeds = self.rules.speeds(self.rules.stage(self.ticks))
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
        return [events.Swapped(start, target), *self._check([start, target])]

    def _release_loose_selection(self) -> None:
        """A selection ends when its element starts to clear or fall."""
        self.selected = self.selected and not self.obstacle(self.cursor)

    def _check(self, changed: list[Cell] | None, link: int = 1) -> list[Event]:
        """Make one clear of the groups that the changed cells complete, and score it."""
        found = groups(self.stack.fixed_colours(), changed)
        if not found:
            return []
        self._clears += 1
        clear = Clear(self._clears, link, ends=self.ticks + self.rules.flash_ticks)
        self.flashing += (clear,)
        cells = tuple(cell for group in found for cell in group)
        for cell in cells:
            self.stack[cell] = self.stack[cell]._replace(flashing=clear)
        self._release_loose_selection()
        shapes, tally = count_shapes(found), self._tally
        self._tally = tally._replace(
            shapes=tally.shapes + shapes,
            chain_bonus=tally.chain_bonus + SHAPE_POINTS * shapes * (link - 1),
            longest_chain=max(tally.longest_chain, link),
        )
        return [events.Cleared(cells, link, shapes, points=SHAPE_POINTS * shapes * link)]

    def _remove_flashed(self) -> list[Event]:
        happened: list[Event] = []
        while self.flashing and self.flashing[0].ends <= self.ticks:
            clear, self.flashing = self.flashing[0], self.flashing[1:]
            happened += self.stack.remove(clear)
            self.dropping += (clear,)
            self._release_loose_selection()
        return happened

    def _land(self, cells: list[Cell]) -> list[Event]:
        return [*map(events.Landed, cells), *self._check(cells)] if cells else []

    def _continue_chains(self) -> list[Event]:
        """When all that a clear let fall has landed, the groups that it completes are the next link."""
        happened: list[Event] = []
        for clear in self.dropping:
            cells = self.stack.settle(clear)
            if cells is not None:
                self.dropping = tuple(other for other in self.dropping if other != clear)
                happened += self._check(cells, clear.link + 1)
        return happened

    def _admit_pairs(self) -> list[Event]:
        """Let in every pair that is due, while there is room. The others wait their turn."""
        happened: list[Event] = []
        while self.feed and self.feed.pair.due <= self.ticks and self.stack.places():
            happened += self._enter(self.feed.pair)
            self.feed = self.feed.rest()
        while self.threats and self.threats[0].due <= self.ticks and self.stack.places():
            happened += self._enter(self.threats[0])
            self.threats = self.threats[1:]
        return happened

    def _enter(self, pair: Pair) -> list[Event]:
        places = self.stack.places()
        places = [place for place in places if place[0] == pair.column] or places
        cells = self.stack.add(pair.colours, places[self._places.below(len(places))])
        return self._land([cell for cell in cells if self.stack[cell].fixed])  # on a nearly full column
