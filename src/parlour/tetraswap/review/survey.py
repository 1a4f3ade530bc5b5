"""Playing a recording through once, and noting all that a review needs to know about one seat."""

from collections.abc import Iterator
from itertools import repeat
from math import inf
from statistics import median_low
from typing import NamedTuple, Self

from msgspec import Struct

from parlour.tetraswap.board import Board
from parlour.tetraswap.events import Cleared, Event, Landed, SpedUp, Swapped
from parlour.tetraswap.match import Match
from parlour.tetraswap.meter import swaps_left
from parlour.tetraswap.replay.playback import BOOKMARK_TICKS, COMMANDS_PER_STEP, Playback
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.review.figures import GameFigures
from parlour.tetraswap.search.incremental import Steps
from parlour.tetraswap.stack import Clear
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.tetraswap.well import Well

MOST_SWAPS = 2  # that a chance may need
ASSUMED_CLEARS = 5  # see `GameSurvey.usual_links`
# A node is about the work of trying one swap. Other work is counted in nodes too, so that frames stay even.
NODES_PER_WELL_TICK = 2
NODES_PER_BOARD = 8


def spend(nodes: int) -> Iterator[None]:
    """Count some work as that many nodes of a search."""
    return repeat(None, nodes)


class Chain(Struct):
    """A chain that was played. A single clear is a chain of one link."""

    tick: int
    by_swap: bool  # False if a pair set it off by landing
    links: int = 1


class Stretch(NamedTuple):
    """How a well stood from the tick `start` until the next stretch began."""

    start: int
    board: Board | None  # every element where it will come to rest; None while a clear is under way
    fixed: tuple[int, ...] = ()  # for each column, how many of its elements have landed
    swaps_allowed: int = 0  # by the swap meter, up to MOST_SWAPS

    @classmethod
    def of(cls, well: Well) -> Self:
        """The stretch that begins with a well as it is now."""
        if well.clearing:
            return cls(well.ticks, None)
        fixed = tuple(sum(not element.lift for element in column) for column in well.stack.columns)
        return cls(well.ticks, well.stack.board(), fixed, _swaps_allowed(well))


class GameSurvey:
    """What happened in one seat's game. The lists grow while `watch` runs, and can be shown meanwhile."""

    def __init__(self, recording: Recording, seat: int) -> None:
        self.playback, self.seat = Playback(recording), seat
        self.ticks = 0  # how many have been watched
        self.ended = False
        self.fullness: list[float] = []  # the share of the well that was filled, once a second
        self.chains: list[Chain] = []
        self.swaps: list[int] = []  # the tick of each
        self.speed_ups: list[int] = []
        self.stretches: list[Stretch] = []
        self.figures = GameFigures()
        self._running: dict[Clear, Chain] = {}  # each clear under way, and the chain that it is a link of
        self._summary: tuple[int, bool, int] | None = None  # When this changes, a new stretch begins.
        self._note_well(self.playback.match.wells[seat], [])

    @property
    def usual_links(self) -> int:
        """The median length of the chains that the player's swaps have begun so far.

        A few single clears are counted in, so that some luck in a short game does not pass for skill.
        """
        return median_low([1] * ASSUMED_CLEARS + [chain.links for chain in self.chains if chain.by_swap])

    def watch(self, until: float = inf) -> Steps[GameFigures]:
        """Watch on to a tick, or to the end."""
        yield from self.go_to(self.ticks)
        while self.ticks < until and not self.ended:
            applied = self.playback.applied
            happened = self.playback.tick()[self.seat]
            well = self.playback.match.wells[self.seat]
            if happened or self._running:
                self._note_events(well, happened)
            if well.ticks > self.ticks or self.playback.ended:
                began = self._note_well(well, happened)
            else:  # This tick has more commands to come. Those so far may have changed the board.
                began, self._summary = False, None
            yield from spend(self._step_nodes(applied) + began * NODES_PER_BOARD)
        return self.figures

    def go_to(self, tick: int) -> Steps[Match]:
        """The match at a tick that has been watched already. It is the playback's own, and not a copy."""
        playback = self.playback
        bookmark = tick - tick % BOOKMARK_TICKS
        if not bookmark <= playback.match.ticks <= tick:
            playback.seek(bookmark, COMMANDS_PER_STEP)  # A bookmark is reached without any playing.
        while playback.match.ticks < tick:
            applied = playback.applied
            playback.tick()
            yield from spend(self._step_nodes(applied))
        return playback.match

    def _step_nodes(self, applied: int) -> int:
        """The work of the playback's last step, before which it had `applied` that many commands."""
        return NODES_PER_WELL_TICK * len(self.playback.match.wells) + self.playback.applied - applied

    def _note_well(self, well: Well, happened: list[Event]) -> bool:
        """Note how the well stands after a tick, and say whether a new stretch has begun."""
        self.ticks, self.ended = well.ticks, self.playback.ended
        elements = sum(map(len, well.stack.columns))  # A pair enters without an event, but this changes.
        if well.ticks % TICKS_PER_SECOND == 0 or self.ended:
            self.fullness.append(elements / (len(well.stack.columns) * well.stack.height))
            self.figures = GameFigures.of(well.tally, len(self.swaps))
        before, self._summary = self._summary, (elements, well.clearing, _swaps_allowed(well))
        if before == self._summary and not any(isinstance(event, Swapped | Landed) for event in happened):
            return False
        self.stretches.append(Stretch.of(well))
        return True

    def _note_events(self, well: Well, happened: list[Event]) -> None:
        """Note what happened in the tick that is being watched."""
        tick = self.ticks
        by_swap = []  # for each clear that began, whether it came straight after a swap
        for before, event in zip([None, *happened], happened, strict=False):
            match event:
                case Swapped():
                    self.swaps.append(tick)
                case SpedUp():
                    self.speed_ups.append(well.ticks)
                case Cleared():
                    by_swap.append(isinstance(before, Swapped))
        # Chains can run side by side. A later link follows a clear that has ended in this very tick.
        ended = [clear for clear in self._running if clear not in well.flashing + well.dropping]
        chain_by_link = {clear.link: self._running.pop(clear) for clear in ended}
        begun = [clear for clear in well.flashing if clear not in self._running]
        # A game that was left can end with a swap after its last tick. Its clear comes with no event.
        for clear, swapped in zip(begun, by_swap, strict=False):
            if clear.link == 1:
                self.chains.append(chain := Chain(tick, swapped))
            else:
                chain = chain_by_link[clear.link - 1]
                chain.links = clear.link
            self._running[clear] = chain


def _swaps_allowed(well: Well) -> int:
    left = swaps_left(well)
    return MOST_SWAPS if left is None else min(left, MOST_SWAPS)
