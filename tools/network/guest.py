"""A visitor to a room with no window, played by a bot or by nobody."""

from collections.abc import Callable

from parlour.net.client.link import ServerLink
from parlour.net.client.session import RoomSession
from parlour.net.protocol import Identity, Intent, Options, Terms
from parlour.tetraswap.players import HUMAN
from parlour.tetraswap.replay.recording import Entry
from parlour.tetraswap.search.seating import make_bot
from parlour.ui.tetraswap.tick_clock import TickClock

CODE = "K7M2QX"


class Guest:
    """Drives a session as the window does. A `player` of "human" presses no key. It is ready at once."""

    def __init__(
        self,
        dial: Callable[[], ServerLink],
        name: str = "Ann",
        player: str = HUMAN,
        code: str = CODE,
        intent: Intent = "open",
        terms: Terms | None = None,
        *,
        options: Options | None = None,
        profile: str | None = None,
        ready: bool = True,
    ) -> None:
        greeting = code, intent, Identity(name, player), terms or Terms()
        self.session = RoomSession(dial, *greeting, options=options, profile=profile, ready=ready)
        self.given: list[Entry] = []  # the bot's commands in this round
        self.waits = 0  # the ticks on which its well should have moved, and could not
        self._player, self._clock = player, TickClock()
        self._round = self._bot = None

    def frame(self, seconds: float) -> None:
        """Let time pass."""
        session = self.session
        session.update(seconds)
        if not (current := session.round):
            return
        if current is not self._round:
            self._round, self.given = current, []
            plays = self._player != HUMAN and current.seat is not None
            self._bot = make_bot(current.match.setup, current.seat) if plays else None
        for _ in self._clock.ticks_in(seconds * current.speed):
            if current.seat is not None and not (session.countdown or current.logs[current.seat].last):
                self.waits += current.starved
            session.tick(self._press_keys)

    def _press_keys(self) -> None:
        well = self._round.match.wells[self._round.seat]
        for command in self._bot.commands(well) if self._bot else ():
            self.given.append(Entry(well.ticks, self._round.seat, command))
            self._round.apply(command)
