"""A round as the server sees it: two logs of commands, and the time that each player has wasted."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.net.command_log import CommandLog
from parlour.net.protocol import ALLOWANCE, COMMAND_NUMBERS, COUNTDOWN, MOST_TICKS, SILENCE, Play, RoundStart
from parlour.net.reasons import ProtocolError
from parlour.tetraswap.commands import Concession
from parlour.tetraswap.versus.attacks import FLIGHT_TICKS
from parlour.tetraswap.versus.match import SEATS

FORFEIT = COMMAND_NUMBERS[Concession.FORFEIT]


class Referee:
    """Keeps the players within an attack's flight of each other, and declares forfeits."""

    def __init__(self, start: RoundStart, now: float) -> None:
        self.number = start.round
        self.logs = [CommandLog(self.number, seat) for seat in SEATS]
        self.allowances = [float(ALLOWANCE) for _ in SEATS]
        self.forfeited: set[int] = set()
        self._start = start
        self._away: set[int] = set()
        self._now = now
        self._counted_down_at = now + COUNTDOWN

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

    def advance(self, now: float, away: Sequence[bool]) -> None:
        """Charge the time since the last call to whoever kept the other waiting.

        That is anyone who is away, or else anyone who answers but does not play. Going away costs
        `SILENCE` at once. That is the time it takes to notice a silent player, and it also stops one
        from forcing countdown after countdown with very short absences.
        """
        seconds, self._now = now - self._now, now
        were_away, self._away = (
            self._away,
            {seat for seat in SEATS if away[seat] and not self.logs[seat].last},
        )
        if self._away:
            self._counted_down_at = now + COUNTDOWN
        late = {seat for seat in SEATS if now > self._counted_down_at and self._holds_up(seat)}
        for seat in self._away | late:
            self.allowances[seat] -= SILENCE if seat in self._away - were_away else seconds
            if self.allowances[seat] <= 0:
                self.forfeit(seat)

    def _holds_up(self, seat: int) -> bool:
        """Whether the other player can do nothing more until this one plays on."""
        log, other = self.logs[seat], self.logs[1 - seat]
        return not log.last and (other.last or other.end >= log.end + FLIGHT_TICKS)
