"""One person at one well without a clock, which is what a puzzle and a lesson have in common."""

from parlour.tetraswap.commands import Command
from parlour.tetraswap.events import Event
from parlour.tetraswap.meter import CAPACITY, swaps_left
from parlour.tetraswap.modes import start_match
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.well import Well


class Session:
    """Play at one well. A subclass adds its rules, and may replace `match` to undo or to begin again."""

    def __init__(self, setup: Setup) -> None:
        self.match = start_match(setup)

    @property
    def well(self) -> Well:
        """The match's one well."""
        return self.match.wells[0]

    @property
    def in_motion(self) -> bool:
        """Whether a tick would change anything. If not, no time needs to pass."""
        airborne = any(column[-1].lift for column in self.well.stack.columns if column)
        recharging = swaps_left(self.well) not in (None, CAPACITY)
        return bool(self.well.clearing or self.well.feed or airborne or recharging)

    def allows(self, command: Command) -> bool:
        """Whether a command may be given now."""
        return True

    def apply(self, command: Command) -> list[Event]:
        """Carry out one command."""
        return self.match.apply(0, command)

    def tick(self) -> list[Event]:
        """Play one tick."""
        return self.match.tick()[0]
