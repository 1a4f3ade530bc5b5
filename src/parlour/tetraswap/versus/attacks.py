"""Versus, rules version 2, as one well sees it: chains and big clears attack with pairs of stones.

An attack goes through three stages:

1. It first cancels the pairs that are waiting at its sender's own well. The rest of the attack *flies* for a
   fixed time, unstoppably: attacks in flight pass each other.
2. It arrives, and *waits* beside the other well for the warning time. Now it can be cancelled.
3. Its pairs enter that well one after another, and fall like any others.

A head start scales what flies. It does not change what a clear can cancel.
"""

from fractions import Fraction
from typing import NamedTuple

from parlour.tetraswap.board import SHAPE_SIZE, Colour
from parlour.tetraswap.events import Cleared, Event
from parlour.tetraswap.feed import Pair
from parlour.tetraswap.meter import MeteredWell
from parlour.tetraswap.versus.stones import StoneWell

PAIRS_BY_LINK = (0, 1, 3, 6, 10, 15)  # from link 1 on; later links send as many as the last
EXTRA_ELEMENTS_PER_PAIR = 2  # Each this many elements of a clear, past the first four, send one pair more.
FLIGHT_TICKS = 45
ENTRY_SPACING = 10  # ticks from one pair of stones to the next


class Attack(NamedTuple):
    """Some pairs of stones, and the tick on which they were sent."""

    pairs: int
    sent: int

    @property
    def arrives(self) -> int:
        """The tick on which its flight ends."""
        return self.sent + FLIGHT_TICKS


class AttackSent(Event, frozen=True):
    """Pairs of stones have left this well for the opponent's."""

    pairs: int


class AttackArrived(Event, frozen=True):
    """The opponent's pairs of stones have begun to wait at this well."""

    pairs: int


class AttackCancelled(Event, frozen=True):
    """A clear has done away with pairs of stones that were waiting at this well."""

    pairs: int


def attack_pairs(link: int, elements: int) -> int:
    """The pairs of stones that a clear of that many elements is worth, as that link of a chain."""
    for_link = PAIRS_BY_LINK[min(link, len(PAIRS_BY_LINK)) - 1]
    return for_link + (elements - SHAPE_SIZE) // EXTRA_ELEMENTS_PER_PAIR


class VersusWell(StoneWell, MeteredWell):
    """A well whose clears attack, and which takes in the opponent's stones."""

    attacks: tuple[Attack, ...] = ()  # all that the opponent has ever sent, in order; the match adds to it
    waiting: tuple[Pair, ...] = ()  # the stones that have arrived, and have not yet entered
    _arrived = 0  # how many of `attacks` have ended their flight
    strength = Fraction(1)  # how many pairs fly for each that it earns; a head start changes this
    _unsent = Fraction(0)  # the part of a pair that its last attack left over, which adds to the next

    @property
    def in_flight(self) -> tuple[Attack, ...]:
        """The opponent's attacks that have not yet arrived."""
        return self.attacks[self._arrived :]

    def _on_clear(self, cleared: Cleared) -> list[Event]:
        happened = super()._on_clear(cleared)
        pairs = attack_pairs(cleared.link, len(cleared.cells))
        if cancelled := min(pairs, len(self.waiting)):
            self.waiting = self.waiting[cancelled:]
            happened.append(AttackCancelled(cancelled))
        sent, self._unsent = divmod(self._unsent + (pairs - cancelled) * self.strength, 1)
        if sent:
            happened.append(AttackSent(sent))
        return happened

    def _admit_pairs(self) -> list[Event]:
        """Stones enter after the ordinary pairs. With no room they go on waiting, which does not lose."""
        happened = super()._admit_pairs()
        while (flying := self.in_flight) and flying[0].arrives <= self.ticks:
            happened.append(self._receive(flying[0]))
        while self.waiting and self.waiting[0].due <= self.ticks and self.stack.places():
            pair, self.waiting = self.waiting[0], self.waiting[1:]
            happened += self._enter(pair)
        return happened

    def _receive(self, attack: Attack) -> AttackArrived:
        self._arrived += 1
        due = self.ticks + self.timing.threat_ticks
        for _ in range(attack.pairs):
            if self.waiting:
                due = max(due, self.waiting[-1].due + ENTRY_SPACING)
            self.waiting += (Pair((Colour.STONE, Colour.STONE), due),)
        return AttackArrived(attack.pairs)
