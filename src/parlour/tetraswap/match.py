"""A match: one well, or two that send each other extra pairs."""

from copy import copy

from parlour.rng import Generator
from parlour.tetraswap.board import SHAPE_SIZE
from parlour.tetraswap.commands import Command
from parlour.tetraswap.events import Cleared, Event, Threatened
from parlour.tetraswap.feed import Clock, Feed, Pair, Script, random_colours
from parlour.tetraswap.recording import Result
from parlour.tetraswap.setup import Setup, streams
from parlour.tetraswap.well import Well

PAIRS_PER_LINK = 2
THREAT_SPACING = 10  # ticks between the pairs of one attack


def attack(clear: Cleared) -> int:
    """The pairs that a clear is worth: two for each link after the first, one for each element past four."""
    return PAIRS_PER_LINK * (clear.link - 1) + len(clear.cells) - SHAPE_SIZE


class Match:
    """A game in play, wholly decided by its set-up and the commands. `copy.copy` gives an independent one.

    The commands of a tick come first, through `obey`; `tick` then does the rest. Players count from 0.
    """

    def __init__(self, setup: Setup) -> None:
        chance = streams(setup.seed)
        feed: Feed | None = Script(setup.script) if setup.script else None
        if setup.timed:
            feed = Clock.start(setup.rules, chance.colours)
        self.setup = setup
        self.wells = [Well(setup.rules, setup.board, feed, Generator(chance.places)) for _ in setup.players]
        self.over = False
        self._threat_colours = [Generator(chance.threats) for _ in setup.players]
        self._outgoing = [0 for _ in setup.players]

    def __copy__(self) -> "Match":
        twin = object.__new__(Match)
        twin.setup, twin.over, twin._outgoing = self.setup, self.over, list(self._outgoing)
        twin.wells = [copy(well) for well in self.wells]
        twin._threat_colours = [copy(generator) for generator in self._threat_colours]
        return twin

    @property
    def ticks(self) -> int:
        """How many ticks have been played."""
        return self.wells[0].ticks

    @property
    def winner(self) -> int | None:
        """The last player standing. None while the match lasts, in a solo game, and if both fell together."""
        standing = [player for player, well in enumerate(self.wells) if not well.lost]
        return standing[0] if self.over and standing else None

    @property
    def result(self) -> Result:
        """Where it stands."""
        return Result(self.ticks, self.over, self.winner, tuple(well.tally for well in self.wells))

    def obey(self, player: int, command: Command) -> list[Event]:
        """Carry out one player's command, as part of the coming tick."""
        return [] if self.over else self._fight(player, self.wells[player].obey(command))

    def tick(self) -> list[list[Event]]:
        """Play one tick, and return what happened in each well."""
        if self.over:
            return [[] for _ in self.wells]
        happened = [self._fight(player, well.tick()) for player, well in enumerate(self.wells)]
        # Pairs cross only once both wells have moved, so that neither side has the first move.
        for player, well in enumerate(self.wells):
            if pairs := self._outgoing[player]:
                self._outgoing[player] = 0
                happened[1 - player].append(self._threaten(1 - player, pairs))
            self.over |= well.lost
        return happened

    def _fight(self, player: int, happened: list[Event]) -> list[Event]:
        """In versus each shape cancels a coming pair. Attacks do not, or few would ever land."""
        for event in happened:
            if isinstance(event, Cleared) and len(self.wells) > 1:
                well = self.wells[player]
                well.threats = well.threats[event.shapes :]
                self._outgoing[player] += attack(event)
        return happened

    def _threaten(self, player: int, pairs: int) -> Threatened:
        well = self.wells[player]
        due = well.ticks + well.rules.threat_ticks
        for _ in range(pairs):
            if well.threats:
                due = max(due, well.threats[-1].due + THREAT_SPACING)
            well.threats += (Pair(random_colours(self._threat_colours[player]), due),)
        return Threatened(pairs)
