"""The run multiplies the score, and grows for as long as every four swaps make a clear.

Any swap is allowed, so a player could shake the pile without looking. The run is what makes looking pay. It
falls by one at a time, and while it lasts each further link of a chain raises it, so that a long chain is
still worth the swaps that it takes to build.
"""

from msgspec.structs import replace

from parlour.tetraswap.board import Cell
from parlour.tetraswap.events import Cleared, Event
from parlour.tetraswap.match import Match
from parlour.tetraswap.well import Well

HIGHEST_RUN = 5
SWAPS_TO_KEEP = 4


class RunRose(Event, frozen=True):
    """A swap has cleared in time, or a chain has grown, and the multiplier is now `run`."""

    run: int


class RunFell(Event, frozen=True):
    """A swap too many has been made, and the multiplier is now `run`."""

    run: int


class RunWell(Well):
    """A well whose clears score `run` times their points."""

    run = 1
    spare_swaps = SWAPS_TO_KEEP  # One of these must clear. Each further swap takes one off the run.

    def _swap(self, target: Cell) -> list[Event]:
        if self.obstacle(target):
            return super()._swap(target)
        happened: list[Event] = []
        self.spare_swaps -= 1
        if self.spare_swaps < 0 and self.run > 1:
            self.run -= 1
            happened.append(RunFell(self.run))
        happened += super()._swap(target)
        if any(isinstance(event, Cleared) for event in happened):
            happened += self._raise_run() if self.spare_swaps >= 0 else []
            self.spare_swaps = SWAPS_TO_KEEP
        return happened

    def _on_clear(self, cleared: Cleared) -> list[Event]:
        risen = self._raise_run() if cleared.link > 1 and self.run > 1 else []
        self._tally = self._tally._replace(run_bonus=self._tally.run_bonus + cleared.points * (self.run - 1))
        return super()._on_clear(replace(cleared, points=cleared.points * self.run)) + risen

    def _raise_run(self) -> list[Event]:
        if self.run == HIGHEST_RUN:
            return []
        self.run += 1
        return [RunRose(self.run)]


class RunMatch(Match):
    """The game for one, with the run."""

    well_type = RunWell
