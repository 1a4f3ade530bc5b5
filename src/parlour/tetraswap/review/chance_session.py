"""Trying to find a missed chain: tries, hints, and watching the answer link by link."""

from collections.abc import Iterator
from copy import copy
from itertools import repeat

from parlour.tetraswap.board import Board, Cell
from parlour.tetraswap.commands import Command, Key
from parlour.tetraswap.events import Cleared, Event, Swapped
from parlour.tetraswap.puzzles.building import places_before
from parlour.tetraswap.puzzles.session import Session
from parlour.tetraswap.review.chain_puzzle import ChainPuzzle
from parlour.tetraswap.review.trial import swap_commands
from parlour.tetraswap.search.solver import Swaps
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.timing import Timing

FREE_MISSES = 2  # A player who misses more often than this has not really found the chain.
HINTS = 2  # The first shows what falls together to make the second link, and the last shows the swap.
MISS_TICKS = 35  # how long a miss stays on the board
LOOK_TICKS = 90  # how long each pause in the answer lasts
HELD_FLASH_TICKS = 14  # The answer pauses with this much of a flash to go, when its colour shows best.

Script = Iterator[list[Event]]  # the events of each tick, while the session plays without the player


class ChanceSession(Session):
    """A player's tries at one chance.

    A try ends with a clear, or after as many swaps as the answer has. Any chain that is as long counts.
    """

    def __init__(self, puzzle: ChainPuzzle) -> None:
        tallest = max(map(len, puzzle.board.columns))
        super().__init__(Setup("puzzle", Timing(), 0, Board(puzzle.board.columns, tallest + 1)))
        self.puzzle, self.answer = puzzle, puzzle.chain()
        self.swaps: Swaps = ()  # those of the present try
        self.links = 0  # that the present try has reached
        self.misses: list[int] = []  # the links that each earlier try reached
        self.hints = 0
        self.watching = False  # True from when the answer is asked for until the next try
        self._watched = False
        self._start = copy(self.match)
        self._script: Script | None = None

    @property
    def in_motion(self) -> bool:
        """Whether a chain is running, a miss is on show, or the answer is being played."""
        return self._script is not None or super().in_motion

    @property
    def finished(self) -> bool:
        """Whether the chain has been made, by the player or for them, and has run to its end."""
        return self.links >= self.puzzle.links and not self.in_motion

    @property
    def failed(self) -> bool:
        """Whether the player has needed help or too many tries, or has missed and not yet found it."""
        allowed = FREE_MISSES if self.links >= self.puzzle.links else 0
        return self._watched or self.hints > 0 or len(self.misses) > allowed

    @property
    def swaps_to_come(self) -> Swaps:
        """The rest of the answer. Empty if the player has made other swaps than the answer's."""
        made, answer = self.swaps, self.puzzle.swaps
        on_course = all(set(ours) == set(theirs) for ours, theirs in zip(made, answer, strict=False))
        return answer[len(made) :] if on_course and not self.links else ()

    @property
    def marked_swap(self) -> tuple[Cell, ...]:
        """The swap that the last hint gives away, or that the answer is about to make."""
        shown = self.swaps_to_come and (self.watching or self.hints == HINTS)
        return self.swaps_to_come[0] if shown else ()

    @property
    def hinted_cells(self) -> frozenset[Cell]:
        """What a hint points out: the elements that will make the second link, where they are now."""
        if self.watching or not (self.hints and self.swaps_to_come):
            return frozenset()
        return places_before(self.answer[1].origins, self.swaps_to_come)

    def apply(self, command: Command) -> list[Event]:
        """Carry out a command. Nothing can be selected once a try is over, or while the answer plays."""
        if command is Key.SELECT and (self._script or self.links):
            return []
        happened = self._note(super().apply(command))
        swapped = any(isinstance(event, Swapped) for event in happened)
        if swapped and (self.links or len(self.swaps) == len(self.puzzle.swaps)):
            self._script = self._judge()
        return happened

    def tick(self) -> list[Event]:
        """Play one tick."""
        if self._script and (happened := next(self._script, None)) is not None:
            return happened
        self._script = None
        return self._note(super().tick())

    def start_over(self) -> None:
        """Put the board back, and leave the cursor where it is."""
        cursor, self.match = self.well.cursor, copy(self._start)
        self.match.apply(0, cursor)
        self.swaps, self.links, self.watching, self._script = (), 0, False, None

    def take_hint(self) -> None:
        """Give the next hint. Hints are about the answer, so any other swap is taken back."""
        if not self.in_motion:
            self.hints = min(self.hints + 1, HINTS)
            if self.watching or not self.swaps_to_come:
                self.start_over()

    def watch(self) -> None:
        """Play the answer, with a pause at each swap and each link."""
        self.start_over()
        self.watching = self._watched = True
        self._script = self._demonstrate()

    def _note(self, happened: list[Event]) -> list[Event]:
        for event in happened:
            if isinstance(event, Swapped):
                self.swaps += ((event.start, event.end),)
            elif isinstance(event, Cleared):
                self.links = max(self.links, event.link)
        return happened

    def _judge(self) -> Script:
        """Let the try's chain run out. If the chain was too short, show that briefly and undo the try."""
        while self.well.clearing:
            yield self._note(super().tick())
        if self.links < self.puzzle.links:
            self.misses.append(self.links)
            yield from repeat([], MISS_TICKS)
            self.start_over()

    def _demonstrate(self) -> Script:
        for start, end in self.puzzle.swaps:
            yield from repeat([], LOOK_TICKS)
            commands = swap_commands(self.well, start, end)
            yield self._note([event for command in commands for event in self.match.apply(0, command)])
        while self.well.clearing:
            if any(clear.ends - self.well.ticks == HELD_FLASH_TICKS for clear in self.well.flashing):
                yield from repeat([], LOOK_TICKS)
            yield self._note(super().tick())
