"""How near a well is to being lost. Only a well that is full all over loses, so tall columns do not count."""

from parlour.tetraswap.versus.incoming import incoming
from parlour.tetraswap.well import Well

URGENT = 0.6  # From this much danger on, the warning insists.
# The warning starts when the free cells would last WARNING_SECONDS at the present speed. That point is
# kept between two shares of the well: no earlier than 40% free, and no later than 25%.
WARNING_SECONDS = 14
EARLIEST_FREE = 0.4
LATEST_FREE = 0.25


def fullness(well: Well) -> float:
    """The share of the cells that are taken, or that the opponent's pairs are about to take."""
    taken = sum(map(len, well.stack.columns)) + 2 * len(incoming(well))
    return min(1, taken / (len(well.stack.columns) * well.stack.height))


def danger(well: Well) -> float:
    """0 while there is no reason to warn, and then rising to 1 when the well is full."""
    free = 1 - fullness(well)
    if free >= EARLIEST_FREE or not well.feed:
        return 0
    pairs = WARNING_SECONDS * 1000 / float(well.timing.interval(well.timing.stage(well.ticks)))
    needed = 2 * pairs / (len(well.stack.columns) * well.stack.height)
    return max(0, 1 - free / min(max(needed, LATEST_FREE), EARLIEST_FREE))
