"""The swap meter, which makes swapping at random a poor way to play. Versus and blitz both have it."""

from parlour.tetraswap.board import Cell
from parlour.tetraswap.events import Cleared, Event, Refused
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.tetraswap.well import Well

CAPACITY = 10  # swaps
RECHARGE_TICKS = 3 * TICKS_PER_SECOND  # the time in which one swap comes back
SWAPS_PER_SHAPE = 2
# Trying to swap with an empty meter sets its recharging back, so that hammering the keys earns no swaps.
SETBACK_TICKS = TICKS_PER_SECOND // 3


class MeteredWell(Well):
    """A well where each swap is paid for from a meter, which time and shapes fill again."""

    # The meter is counted in ticks of recharging, so that a swap that is partly back is a whole number too.
    charge = CAPACITY * RECHARGE_TICKS

    @property
    def swaps_left(self) -> int:
        """How many swaps the meter allows now."""
        return self.charge // RECHARGE_TICKS

    def tick(self) -> list[Event]:
        """Play one tick."""
        self._recharge(1)
        return super().tick()

    def _recharge(self, ticks: int) -> None:
        self.charge = min(self.charge + ticks, CAPACITY * RECHARGE_TICKS)

    def _swap(self, target: Cell) -> list[Event]:
        """A swap into an obstacle is refused as ever, and costs nothing."""
        if not self.obstacle(target):
            if not self.swaps_left:
                self.selected, self.charge = False, max(0, self.charge - SETBACK_TICKS)
                return [Refused("meter", swapping=True)]
            self.charge -= RECHARGE_TICKS
        return super()._swap(target)

    def _on_clear(self, cleared: Cleared) -> list[Event]:
        self._recharge(cleared.shapes * SWAPS_PER_SHAPE * RECHARGE_TICKS)
        return super()._on_clear(cleared)


def swaps_left(well: Well) -> int | None:
    """How many swaps any well allows now, or None if it has no meter."""
    return well.swaps_left if isinstance(well, MeteredWell) else None
