"""Playing or watching one round over the network."""

from parlour.net.client.round import NetworkRound
from parlour.net.client.session import RoomSession
from parlour.net.protocol import COUNTDOWN
from parlour.tetraswap.commands import Command, Concession, Key
from parlour.tetraswap.events import Event
from parlour.tetraswap.match import Match
from parlour.tetraswap.players import PLAYERS
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.tetraswap.well import Well
from parlour.ui.destinations import Place
from parlour.ui.tetraswap.controllers import CONTROLLERS, Controller, SeatContext
from parlour.ui.tetraswap.drawing.countdown import COUNT_SECONDS, COUNTS, Countdown
from parlour.ui.tetraswap.drawing.panels import Figures
from parlour.ui.tetraswap.match_view import SWAP_KEYS, MatchView
from parlour.ui.tetraswap.online.drawing import draw_words
from parlour.ui.tetraswap.online.round_ending import RoundEnding
from parlour.ui.tetraswap.online.wording import rounds_text, seat_label, waiting_notice
from parlour.ui.tetraswap.tick_clock import TickClock
from parlour.ui.toolkit.graphics import Box, Canvas
from parlour.ui.toolkit.input import Action, Input, Press
from parlour.ui.toolkit.old_screens import Dialog, GameScreen, ScreenStack
from parlour.ui.toolkit.old_widgets import Button
from parlour.ui.toolkit.services import Services

MENU_KEY = "Menu", "{pause}"
NOTICEABLE_WAIT = 0.25  # seconds. A shorter wait for the other side's commands goes unremarked.


class OnlineMatchScreen(GameScreen):
    """Only a broken connection stops it: no menu does, and no loss of the focus."""

    runs_covered = True

    def __init__(
        self, stack: ScreenStack, services: Services, session: RoomSession, current: NetworkRound
    ) -> None:
        super().__init__(stack, services)
        self._session, self.round = session, current
        setup, seat = self.match.setup, session.seat
        self.view = MatchView(self, setup)
        self.view.names = [
            seat_label(each, index, seat) for index, each in enumerate(current.start.identities)
        ]
        self._controller: Controller | None = None  # A watcher has none.
        if seat is not None:
            context = SeatContext(setup, seat, services.settings, self.view.wells[seat], self._send)
            self._controller = CONTROLLERS[PLAYERS[setup.players[seat]].kind](context)
            self.view.hear_only(seat)
        self._clock = TickClock()
        self._countdown = Countdown(services.sound)
        self._starved_for = 0.0
        self._ending: RoundEnding | None = None

    @property
    def match(self) -> Match:
        """The match in play."""
        return self.round.match

    @property
    def title(self) -> str:
        """Such as `Tetraswap: Ann v Bo (ready)`."""
        title = "Tetraswap: " + " v ".join(each.name for each in self.round.start.identities)
        states = ("game over", self._ending), ("waiting", self._session.paused), ("ready", self._counting)
        return next((f"{title} ({state})" for state, holds in states if holds), title)

    def play(self, event: Input) -> None:
        """Pass the input to this side's controller, unless the wells are hidden."""
        if isinstance(event, Press) and event.action is Action.PAUSE:
            self.open_menu()
        elif self._controller and not self._session.paused:
            self._controller.handle(event, self._own_well)

    def update(self, seconds: float) -> bool:
        """Play on, or wait. The room's page beneath has already taken in this frame's messages."""
        session, moving = self._session, self.view.update(seconds)
        if self._ending:
            return self._ending.update() or moving
        if session.ended and session.paused:
            self.stack.close(self)  # The room's page says why.
            return True
        if self._controller and (session.paused or not self.on_top):
            self._controller.deselect(self._own_well)
        self._count_down()
        for _ in self._clock.ticks_in(seconds * self.round.speed):
            self._show(session.tick(self._controller.before_tick) if self._controller else session.tick())
        self._starved_for = self._starved_for + seconds if self.round.starved else 0
        self._set_captions()
        self.view.follow(self.match)
        if session.finished:
            self._ending = RoundEnding(self, session, self.round)
        return True

    def arrange(self, area: Box) -> None:
        """The wells and their panels, with a row for the ping."""
        self.view.arrange(area, more_figures=1)

    def draw_ground(self, canvas: Canvas) -> None:
        """The empty wells."""
        self.view.draw_ground(canvas)

    def draw(self, canvas: Canvas) -> None:
        """The panels, and the wells or else why they are hidden."""
        view, person = self.view, self._controller and self._controller.takes_input
        view.draw_standing(canvas, self.match, self._heading, self._figures)
        view.draw_aids(canvas, self.match, (*(SWAP_KEYS if person else ()), MENU_KEY))
        hidden = self._session.paused and not self._ending
        for seat, well in enumerate(view.wells):
            if hidden:
                draw_words(canvas, well.box, *waiting_notice(self._session, self.round, seat))
            elif self._counting:
                self._countdown.draw(canvas, well.box)
        if not hidden:
            view.draw_wells(canvas, self.match)

    def open_menu(self) -> None:
        """Offer the ways out, while the game goes on behind them."""
        stack, playing = self.stack, self._controller is not None
        buttons = [
            Button("Back to the game", stack.pop, "play", strong=True),
            *([Button("Resign this round", self._resign)] if playing else []),
            Button("How to play", self.open_help),
            Button("Settings", lambda: stack.open(Place.SETTINGS)),
            Button("Main menu", stack.go_home),
            Button("Quit", stack.close_all),
        ]
        message = "A network game cannot be paused. If you leave, you lose the round." if playing else ""
        stack.push(Dialog(stack, self.services.sound, "The game goes on", buttons, message))

    def leave(self) -> None:
        """An unfinished round cannot be continued, so it is kept only if `--record` asks for it."""
        if not self._ending:
            self.services.data.record(self.round.recording(self._session.seat))

    @property
    def _own_well(self) -> Well:
        assert self._session.seat is not None
        return self.match.wells[self._session.seat]

    @property
    def _counting(self) -> bool:
        return self._session.countdown > 0 and not self.match.over

    @property
    def _heading(self) -> str:
        watchers = self._session.status.watchers if self._session.status else 0
        level = self.match.setup.level
        return f"Level {level} · {watchers} watching" if watchers else f"Online, level {level}"

    @property
    def _figures(self) -> Figures:
        """The score in rounds, and the time from one player to the other and back."""
        session = self._session
        wins = self.round.wins if self._ending else self.round.start.wins
        trip = f"{sum(session.status.round_trips):,} ms" if session.status and session.connected else "–"
        return ("Rounds", rounds_text(wins)), ("Ping", trip)

    def _count_down(self) -> None:
        """The session keeps the time. The countdown on show is stretched to fit it."""
        if self._session.paused:
            self._countdown.age = 0
        elif self._counting or 0 < self._countdown.left < COUNTS:
            age = (1 - self._session.countdown / COUNTDOWN) * COUNTS * COUNT_SECONDS
            self._countdown.update(age - self._countdown.age)

    def _show(self, happened: list[list[Event]]) -> None:
        """What a watcher is only catching up on is neither seen nor heard."""
        if self.round.backlog < TICKS_PER_SECOND:
            self.view.show_tick(happened)

    def _set_captions(self) -> None:
        behind = min(self.round.logs, key=lambda log: log.end).seat
        for seat, well in enumerate(self.view.wells):
            if self._counting:
                well.caption = "This is your well" if seat == self._session.seat else ""
            else:
                waited_for = seat == behind and self._starved_for > NOTICEABLE_WAIT
                well.caption = "Waiting for this side…" if waited_for else ""

    def _send(self, command: Command) -> None:
        """With nothing selected, nothing can be swapped during a countdown."""
        selecting = command is Key.SELECT and not self._own_well.selected
        if self.round.seat is not None and not (selecting and self._session.countdown):
            self.view.show(self.round.seat, self.round.apply(command))

    def _resign(self) -> None:
        self._send(Concession.RESIGN)
        self.stack.return_to(self)
