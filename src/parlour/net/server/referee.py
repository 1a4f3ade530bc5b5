"""A round as the server sees it: two logs of commands, and the time that each player has wasted."""

from collections.abc import Mapping

from msgspec.structs import replace

from parlour.net.command_log import CommandLog
from parlour.net.protocol import ALLOWANCE, COMMAND_NUMBERS, COUNTDOWN, MOST_TICKS, SILENCE, Play, RoundStart
from parlour.net.reasons import ProtocolError
from parlour.tetraswap.commands import Concession
from parlour.tetraswap.versus.attacks import FLIGHT_TICKS
from parlour.tetraswap.versus.match import SEATS

FORFEIT = COMMAND_NUMBERS[Concession.FORFEIT]
GRACE_SECONDS = 10  # after a stall of the server, for the players to dial again and count down


class Referee:
    """The judge of a round. It keeps the players within an attack's flight, and declares forfeits."""

    def __init__(self, start: RoundStart, now: float) -> None:
        self.number = start.round
        self.logs = [CommandLog(self.number, seat) for seat in SEATS]
        self.allowances = [float(ALLOWANCE) for _ in SEATS]
        self.forfeited: set[int] = set()
        self._start = start
        self._paid_until: dict[int, float] = {}  # for each seat that is away
        self._now = now
        self._counted_down_at = now + COUNTDOWN
        self._excused_until = float("-inf")

    @property
    def start(self) -> RoundStart:
        """The message that introduces this round to a visitor."""
        return replace(self._start, received=(self.logs[0].end, self.logs[1].end))

    def accept(self, play: Play) -> None:
        """Add a player's commands. Raises `ProtocolError` if they could not have been played honestly."""
        if play.seat in self.forfeited:
            return
        if any(number == FORFEIT for _, number in play.commands):
            raise ProtocolError("garbled")
        # The last tick of all is kept free for a forfeit.
        if play.end > self.logs[1 - play.seat].end + FLIGHT_TICKS or play.end == MOST_TICKS:
            raise ProtocolError("future")
        self.logs[play.seat].add(play)

    def forfeit(self, seat: int) -> None:
        """Make a seat lose on its next tick, unless it has finished."""
        log = self.logs[seat]
        if not log.last:
            log.extend([(log.end, FORFEIT)], log.end + 1, check=None)
            log.last = True
            self.forfeited.add(seat)

    def excuse(self, now: float) -> None:
        """Charge nobody for a while, since it is the server that has kept them waiting."""
        self._excused_until = now + GRACE_SECONDS

    def advance(self, now: float, away_since: Mapping[int, float]) -> None:
        """Charge the time since the last call to whoever kept the other waiting.

        That is any seat that is away, or that answers but does not play. An absence costs at least
        `SILENCE`, or a player could force countdown after countdown with very short ones.
        """
        seconds, self._now = now - self._now, now
        away = {seat: since for seat, since in away_since.items() if not self.logs[seat].last}
        if away:
            self._counted_down_at = now + COUNTDOWN
        for seat in SEATS:
            if seat in away:
                paid_until = self._paid_until.get(seat, away[seat])
                self._paid_until[seat] = max(now, self._paid_until.get(seat, away[seat] + SILENCE))
                self._charge(seat, self._paid_until[seat] - paid_until)
            else:
                self._paid_until.pop(seat, None)
                if now > self._counted_down_at and self._holds_up(seat):
                    self._charge(seat, seconds)

    def _charge(self, seat: int, seconds: float) -> None:
        if self._now < self._excused_until:
            return
        self.allowances[seat] -= seconds
        if self.allowances[seat] <= 0:
            self.forfeit(seat)

    def _holds_up(self, seat: int) -> bool:
        """Whether the other player can do nothing more until this one plays on."""
        log, other = self.logs[seat], self.logs[1 - seat]
        return not log.last and (other.last or other.end >= log.end + FLIGHT_TICKS)
