"""Versus, rules version 1: chains and big clears send the opponent extra pairs of ordinary elements."""

from parlour.rng import Generator
from parlour.tetraswap.board import SHAPE_SIZE
from parlour.tetraswap.commands import Command
from parlour.tetraswap.events import Cleared, Event
from parlour.tetraswap.feed import Feed, Pair, random_colours
from parlour.tetraswap.match import Match
from parlour.tetraswap.setup import Setup, streams
from parlour.tetraswap.well import Well

PAIRS_PER_LINK = 2
THREAT_SPACING = 10  # ticks between the pairs of one attack


class Threatened(Event, frozen=True):
    """The opponent has sent some pairs, which will enter after a warning."""

    pairs: int


def attack(clear: Cleared) -> int:
    """The pairs that a clear is worth: two for each link after the first, one for each element past four."""
    return PAIRS_PER_LINK * (clear.link - 1) + len(clear.cells) - SHAPE_SIZE


class ExtraPairsWell(Well):
    """A well whose clears attack, and which takes in the opponent's pairs."""

    threats: tuple[Pair, ...] = ()  # the pairs that the opponent has sent and that have not yet entered
    outgoing = 0  # how many pairs this well has earned since its match last passed them on
    colour_state = 0  # the state of the generator that gives the threats their colours

    def apply(self, command: Command) -> list[Event]:
        """Carry out one command."""
        return self._count_attacks(super().apply(command))

    def tick(self) -> list[Event]:
        """Play one tick."""
        return self._count_attacks(super().tick())

    def threaten(self, pairs: int) -> Threatened:
        """Queue the opponent's pairs, to enter one after another once the warning time is over."""
        generator, due = Generator(self.colour_state), self.ticks + self.timing.threat_ticks
        for _ in range(pairs):
            if self.threats:
                due = max(due, self.threats[-1].due + THREAT_SPACING)
            self.threats += (Pair(random_colours(generator), due),)
        self.colour_state = generator.state
        return Threatened(pairs)

    def _count_attacks(self, happened: list[Event]) -> list[Event]:
        """Each shape cancels one coming pair. The clear's own attack is still sent in full."""
        for event in happened:
            if isinstance(event, Cleared):
                self.threats = self.threats[event.shapes :]
                self.outgoing += attack(event)
        return happened

    def _admit_pairs(self) -> list[Event]:
        happened = super()._admit_pairs()
        while self.threats and self.threats[0].due <= self.ticks and self.stack.places():
            happened += self._enter(self.threats[0])
            self.threats = self.threats[1:]
        return happened


class ExtraPairsMatch(Match):
    """Two wells that pass their attacks to each other."""

    well_type = ExtraPairsWell
    wells: list[ExtraPairsWell]  # type: ignore[assignment]

    def __init__(self, setup: Setup, feed: Feed | None) -> None:
        super().__init__(setup, feed)
        for well in self.wells:
            well.colour_state = streams(setup.seed).attacks

    def tick(self) -> list[list[Event]]:
        """Pairs cross only once both wells have moved, so that neither side has the first move."""
        happened = super().tick()
        for well, opponent, events in zip(self.wells, self.wells[::-1], happened, strict=True):
            if opponent.outgoing:
                events.append(well.threaten(opponent.outgoing))
                opponent.outgoing = 0
        return happened
