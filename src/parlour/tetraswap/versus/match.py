"""Versus, rules version 2, between the wells: passing attacks on, and deciding who has won.

Nothing but attacks crosses from one well to the other, and an attack flies for `FLIGHT_TICKS`. So a well
can be played up to that many ticks ahead of the other, and still get every attack on time. Network play
relies on this: each side plays its own well at once, and the other's as its commands come in.

The well that is ahead may then play on past the tick on which the other turns out to have lost. So the
match keeps a copy of that well for each tick of its lead, and goes back to the right one at the end.
"""

from copy import copy

from parlour.tetraswap.commands import Command
from parlour.tetraswap.events import Event
from parlour.tetraswap.feed import Feed
from parlour.tetraswap.match import Match, MatchResult
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.versus.attacks import FLIGHT_TICKS, Attack, AttackSent, VersusWell

SEATS = (0, 1)


class VersusMatch(Match):
    """Two wells that attack each other with stones, and that can be played together or one at a time."""

    well_type = VersusWell
    wells: list[VersusWell]  # type: ignore[assignment]

    def __init__(self, setup: Setup, feed: Feed | None) -> None:
        super().__init__(setup, feed)
        # Each well as it stood at the end of a tick, by seat and tick, from the match's tick on.
        self._copies = {(seat, 0): copy(self.wells[seat]) for seat in SEATS}

    def __copy__(self) -> "VersusMatch":
        twin = super().__copy__()
        twin._copies = dict(self._copies)
        return twin

    @property
    def ticks(self) -> int:
        """How many ticks both wells have played."""
        return min(self.wells[0].ticks, self.wells[1].ticks)

    @property
    def winner(self) -> int | None:
        """The last seat standing. If both fell on one tick: whoever did not give up, or scored more."""
        first, second = ((not well.lost, not well.conceded, well.tally.score) for well in self.wells)
        if not self.over or first == second:
            return None
        return 0 if first > second else 1

    @property
    def result(self) -> MatchResult:
        """Where the match stands, as far as both wells have played."""
        tallies = tuple(
            (well if well.ticks == self.ticks else self._copies[seat, self.ticks]).tally
            for seat, well in enumerate(self.wells)
        )
        return MatchResult(self.ticks, self.over, self.winner, tallies)

    def apply(self, seat: int, command: Command) -> list[Event]:
        """Carry out one player's command, as part of that seat's coming tick."""
        if self.wells[seat].lost:
            return []
        return self._pass_on(seat, self.wells[seat].ticks, super().apply(seat, command))

    def tick(self) -> list[list[Event]]:
        """Play one tick in both wells, and return what happened in each."""
        return [self.tick_seat(seat) for seat in SEATS]

    def can_tick(self, seat: int) -> bool:
        """Whether a well is still in play, and every attack that could reach it next tick is known."""
        well, other = self.wells[seat], self.wells[1 - seat]
        return not (self.over or well.lost) and well.ticks < other.ticks + FLIGHT_TICKS

    def tick_seat(self, seat: int) -> list[Event]:
        """Play one tick in one well, if it `can_tick`. A loss counts once both wells have reached it."""
        if not self.can_tick(seat):
            return []
        well, now = self.wells[seat], self.wells[seat].ticks
        happened = self._pass_on(seat, now, well.tick())
        self._copies[seat, well.ticks] = copy(well)
        if self.ticks == well.ticks:  # This well was the one behind, so the match has moved on.
            del self._copies[0, now], self._copies[1, now]
            if any(each.lost and each.ticks == self.ticks for each in self.wells):
                self._finish()
        return happened

    def _pass_on(self, seat: int, now: int, happened: list[Event]) -> list[Event]:
        for event in happened:
            if isinstance(event, AttackSent):
                self.wells[1 - seat].attacks += (Attack(event.pairs, sent=now),)
        return happened

    def _finish(self) -> None:
        """End the match, and take back whatever either seat did after the tick that decided it."""
        self.over, end = True, self.ticks
        for seat in SEATS:
            well = copy(self._copies[seat, end])
            well.attacks = tuple(attack for attack in self.wells[seat].attacks if attack.sent < end)
            self.wells[seat] = well
