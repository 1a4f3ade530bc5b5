"""Playing or watching one round over the network."""

from collections.abc import Hashable

from typing_extensions import override

from parlour.net.protocol import COUNTDOWN
from parlour.tetraswap.commands import Command, Concession, Key
from parlour.tetraswap.events import Event
from parlour.tetraswap.match import Match
from parlour.tetraswap.players import HUMAN, PLAYERS
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.tetraswap.well import Well
from parlour.ui.tetraswap.controllers import CONTROLLERS, Controller, SeatContext
from parlour.ui.tetraswap.drawing.countdown import COUNT_SECONDS, COUNTS, Countdown
from parlour.ui.tetraswap.drawing.panels import Figures
from parlour.ui.tetraswap.match_page import MatchPage
from parlour.ui.tetraswap.match_saver import board_text
from parlour.ui.tetraswap.match_view import SWAP_KEYS, MatchScreen, MatchView
from parlour.ui.tetraswap.online.round_ending import RoundEnding
from parlour.ui.tetraswap.online.stay import Stay
from parlour.ui.tetraswap.online.wording import WellNotice, seat_label, waiting_notice
from parlour.ui.tetraswap.results import rounds_fact
from parlour.ui.tetraswap.tick_clock import TickClock
from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.input import Action, Input, Press
from parlour.ui.toolkit.screens import Navigator
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Widget

MENU_KEY = "Menu", "{pause}"
NOTICEABLE_WAIT = 0.25  # seconds. A shorter wait for the other side's commands goes unremarked.
NOTICE_HEIGHTS = 44, 68, 66  # of the sign, the words and the note in a hidden well


class OnlineMatchScreen(MatchScreen):
    """The screen of a stay's latest round. Only a broken connection stops it, and no menu does."""

    runs_covered = True

    def __init__(self, navigator: Navigator, services: Services, stay: Stay) -> None:
        super().__init__(navigator, services)
        assert stay.session
        assert stay.session.round
        self._stay = stay
        self._session = stay.session
        self.round = stay.session.round
        setup, seat = self.match.setup, self._session.seat
        self.view = MatchView(self, [seat] if seat is not None and setup.players[seat] == HUMAN else [])
        self.view.seat = seat or 0
        self.view.names = [
            seat_label(each, index, seat) for index, each in enumerate(self.round.start.identities)
        ]
        self._controller: Controller | None = None  # A watcher has none.
        if seat is not None:
            context = SeatContext(setup, seat, services.settings, self.view.wells[seat], self._send)
            self._controller = CONTROLLERS[PLAYERS[setup.players[seat]].kind](context)
            self.view.hear_only(seat)
        self._clock = TickClock()
        self._countdown = Countdown(services.sound)
        self._starved_for = 0.0
        self._finished = False

    @property
    @override
    def match(self) -> Match:
        return self.round.match

    @property
    @override
    def title(self) -> str:
        """Such as `Tetraswap: Ann v Bo (ready)`. Any news comes first, where a narrow tab shows it."""
        names = " v ".join(each.name for each in self.round.start.identities)
        title = f"{self._stay.news} Tetraswap: {names}".lstrip()
        states = ("game over", self._finished), ("waiting", self._session.paused), ("ready", self._counting)
        return next((f"{title} ({state})" for state, holds in states if holds), title)

    @property
    @override
    def state(self) -> Hashable:
        return self._heading, self._figures

    @override
    def compose(self) -> Widget:
        keys = (*SWAP_KEYS, MENU_KEY) if self.view.people else (MENU_KEY,)
        return MatchPage(self, self._heading, figures=self._figures, keys=keys)

    @property
    @override
    def menu_heading(self) -> str:
        return "The game goes on"

    @property
    @override
    def menu_message(self) -> str:
        return (
            "A network game cannot be paused. If you leave, you lose the round." if self._controller else ""
        )

    @override
    def menu_buttons(self) -> list[Button]:
        return [
            Button("Back to the game", self.resume, "play", strong=True),
            *([Button("Resign this round", self._resign)] if self._controller else []),
            Button("How to play", self.open_help),
        ]

    @override
    def play(self, event: Input) -> None:
        """Pass the input to this side's controller, unless the wells are hidden."""
        if isinstance(event, Press) and event.action is Action.PAUSE:
            self.open_menu()
        elif self._controller and not self._session.paused:
            self._controller.handle(event, self._own_well)

    @override
    def update(self, seconds: float) -> bool:
        """Play on, or wait. The room's page beneath has already taken in this frame's messages."""
        session, moving = self._session, self.view.update(seconds)
        if self._finished:
            return moving
        if session.ended and session.paused:
            self.navigator.close(self)  # The room's page says why.
            return True
        if self._controller and (session.paused or not self.on_top):
            self._controller.deselect(self._own_well)
        self._count_down()
        for _ in self._clock.ticks_in(seconds * self.round.speed):
            self._show(session.tick(self._controller.before_tick) if self._controller else session.tick())
        self._starved_for = self._starved_for + seconds if self.round.starved else 0
        self._set_captions()
        self.follow_match()
        if session.finished:
            self._finish()
        return True

    @override
    def draw_wells(self, canvas: Canvas) -> None:
        """What is in the wells, or else why they are hidden. A miniature has no room for words."""
        session, wells = self._session, self.view.wells
        hidden = session.paused and not self._finished
        for seat, well in enumerate(wells):
            if well.miniature:
                continue
            if hidden:
                for_both = wells[1 - seat].miniature and session.connected
                about = session.absent[0] if for_both and session.absent else seat
                canvas.layer(_draw_notice, well.box, waiting_notice(session, self.round, about))
            elif self._counting:
                swipes = self.navigator.touching and seat in self.view.people
                self._countdown.draw(canvas, well.box, "Swipe, or tap two, to swap" if swipes else "")
        if not hidden:
            self.view.draw_wells(canvas)

    @override
    def leave(self) -> None:
        """An unfinished round cannot be continued, so it is kept only if `--record` asks for it."""
        if not self._finished:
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
        wins = self.round.wins if self._finished else self.round.start.wins
        trip = f"{sum(session.status.round_trips):,} ms" if session.status and session.connected else "–"
        return rounds_fact(self.round.start.options.first_to, wins), ("Ping", trip)

    def _finish(self) -> None:
        """Keep the round, unless it was only watched, and show its result."""
        self._finished = True
        data, seat = self.services.data, self._session.seat
        recording = self.round.recording(seat)
        data.record(recording)
        key = (
            ""
            if seat is None
            else data.games.slot().finish(recording, board=board_text(self.match, recording))
        )
        self.services.sound.play("victory" if seat in (None, self.match.winner) else "game-over")
        self.navigator.return_to(self)
        self.navigator.push(RoundEnding(self, self._stay, self.round, key))

    def _count_down(self) -> None:
        """The session keeps the time. The countdown on show is stretched to fit it."""
        if self._session.paused:
            self._countdown.age = 0
        elif self._counting or 0 < self._countdown.left < COUNTS:
            age = (1 - self._session.countdown / COUNTDOWN) * COUNTS * COUNT_SECONDS
            self._countdown.update(age - self._countdown.age)

    def _show(self, happened: list[list[Event]]) -> None:
        """What is only being caught up on is neither seen nor heard."""
        if self.round.backlog < TICKS_PER_SECOND:
            self.view.show_tick(happened)

    def _set_captions(self) -> None:
        behind = min(self.round.logs, key=lambda log: log.end).seat
        for seat, well in enumerate(self.view.wells):
            if self._session.paused:
                well.caption = ""
            elif self._counting:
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
        self.resume()


def _draw_notice(canvas: Canvas, well: Box, notice: WellNotice) -> None:
    inside = well.inset(theme.PAD)
    sign, words, note = inside.middle(inside.w, sum(NOTICE_HEIGHTS)).rows(*NOTICE_HEIGHTS)
    canvas.icon(notice.icon, sign, theme.ALERT if notice.icon == "warning" else theme.DIM)
    canvas.text(notice.words, words, theme.HEADING, align="centre")
    canvas.text(notice.note, note, theme.BODY, theme.DIM, "centre", top=True)
