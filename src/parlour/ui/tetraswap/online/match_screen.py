"""Playing or watching one round over the network."""

from collections.abc import Callable, Hashable
from functools import partial

from typing_extensions import override

from parlour.language import tr, tr_count, translatable
from parlour.net.protocol import COUNTDOWN
from parlour.tetraswap.commands import Concession
from parlour.tetraswap.events import Event
from parlour.tetraswap.match import Match
from parlour.tetraswap.players import HUMAN
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.ui.tetraswap.match_loop import MatchLoop
from parlour.ui.tetraswap.match_page import MatchPage
from parlour.ui.tetraswap.match_saver import board_text
from parlour.ui.tetraswap.match_view import SWAP_KEYS, MatchScreen, MatchView
from parlour.ui.tetraswap.online.round_ending import RoundEnding
from parlour.ui.tetraswap.online.stay import Stay
from parlour.ui.tetraswap.online.wording import WellNotice, seat_label, waiting_notice
from parlour.ui.toolkit.graphics import Box, Canvas, Timer, theme
from parlour.ui.toolkit.input import Action, Input, Press
from parlour.ui.toolkit.screens import AUTOSAVE_SECONDS, Navigator
from parlour.ui.toolkit.screens.game_screen import GameMenu
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Widget

MENU_KEY = translatable("Menu"), "{pause}"
# These are seconds of waiting for the other side's commands, over a connection that seems sound.
NOTICEABLE_WAIT = 0.25  # A shorter wait goes unremarked.
LONG_WAIT = 5  # After this long, the round may be called off.
NOTICE_HEIGHTS = 44, 68, 88  # of the sign, the words and the note in a hidden well


class OnlineMatchScreen(MatchScreen):
    """The screen of a stay's latest round. Only a broken connection stops it, and no menu does.

    A player's round is stored every few seconds under one key, so it is kept however the program ends.
    """

    runs_covered = True

    def __init__(self, navigator: Navigator, services: Services, stay: Stay) -> None:
        super().__init__(navigator, services)
        assert stay.session
        assert stay.session.round
        self._stay = stay
        self._session = stay.session
        self.round = current = stay.session.round
        self._seats = [] if current.seat is None else [current.seat]  # those that are played here
        self.view = MatchView(self, [seat for seat in self._seats if self.match.setup.players[seat] == HUMAN])
        self.view.seat = current.seat or 0
        self.view.names = [
            seat_label(each, seat, current.seat) for seat, each in enumerate(current.start.identities)
        ]
        for seat in self._seats:
            self.view.hear_only(seat)
        self._loop = MatchLoop(self, self._seats, lambda _, command: current.apply(command), self._tick)
        self._loop.countdown.follow(self._session.countdown / COUNTDOWN)
        self._slot = services.data.games.slot()
        self._autosave = Timer(AUTOSAVE_SECONDS)
        self._starved_for = 0.0
        self._held_up = False  # True while the round waits for somebody, and so may be called off
        self._closed = False  # True once the round has been stored for the last time

    @property
    @override
    def match(self) -> Match:
        return self.round.match

    @property
    @override
    def title(self) -> str:
        """Such as `Tetraswap: Ann v Bo (ready)`. Any news comes first, where a narrow tab shows it."""
        names = " v ".join(each.name for each in self.round.start.identities)
        title = f"{self._stay.news_for_title} Tetraswap: {names}".lstrip()
        counting = self._loop.countdown.left
        states = ("game over", self._closed), ("waiting", self._session.paused), ("ready", counting)
        return next((f"{title} ({state})" for state, holds in states if holds), title)

    @property
    @override
    def state(self) -> Hashable:
        return self._heading, self._ping, self.round.wins

    @override
    def compose(self) -> Widget:
        keys = (*SWAP_KEYS, MENU_KEY) if self.view.people else (MENU_KEY,)
        rounds = self.round.start.options.first_to, self.round.wins
        return MatchPage(self, self._heading, figures=((tr("Ping"), self._ping),), rounds=rounds, keys=keys)

    @property
    @override
    def menu_heading(self) -> str:
        return tr("The round is waiting") if self._held_up else tr("The game goes on")

    @property
    @override
    def menu_message(self) -> str:
        if not self._seats:
            return ""
        if self._held_up:
            return tr("If you call it off or leave, nobody wins it.")
        return tr("A network game cannot be paused. If you leave, you lose the round.")

    @override
    def menu_buttons(self) -> list[Button]:
        if self._held_up:
            buttons = [Button(tr("Go on waiting"), self.resume, "play", strong=True)]
            buttons += [Button(tr("Call the round off"), self._call_off) for _ in self._seats]
        else:
            buttons = [Button(tr("Back to the game"), self.resume, "play", strong=True)]
            buttons += [Button(tr("Resign this round"), partial(self._resign, seat)) for seat in self._seats]
        return [*buttons, Button(tr("How to play"), self.open_help)]

    @override
    def leave_by_menu(self, go: Callable[[], object]) -> None:
        """Give the round up, as the menu has said. Leaving in any other way only calls it off."""
        if self._seats and not (self._held_up or self.match.over):
            self._close(self.round.forfeited_recording())
            self._session.leave(forfeit=True)
        go()

    @override
    def play(self, event: Input) -> None:
        """Pass the input to this side's controller, unless the wells are hidden."""
        if isinstance(event, Press) and event.action is Action.PAUSE:
            self.open_menu()
        elif not self._session.paused:
            self._loop.handle(event)

    @override
    def update(self, seconds: float) -> bool:
        """Play on, or wait. The room's page beneath has already taken in this frame's messages."""
        session, moving = self._session, self.view.update(seconds)
        if self._closed:
            return moving
        if session.paused or not self.on_top:
            self._loop.deselect()
        self._loop.countdown.follow(session.countdown / COUNTDOWN)
        self._loop.run(seconds * self.round.speed)
        self._follow_waiting(seconds)
        self.follow_match()
        self._autosave.age += seconds
        if session.between_rounds:
            self._finish()
        elif self._autosave.done and not session.paused:
            self.save()
        return True

    @override
    def draw_wells(self, canvas: Canvas) -> None:
        """What is in the wells, or else why they are hidden. A miniature has no room for words."""
        session, wells = self._session, self.view.wells
        if self._closed or not session.paused:
            self._loop.draw_countdown(canvas, () if self._closed else self.view.seats)
            self.view.draw_wells(canvas)
            return
        for seat, well in enumerate(wells):
            if not well.miniature:
                notice = waiting_notice(session, self.round, seat, for_both=wells[1 - seat].miniature)
                canvas.layer(_draw_notice, well.box, notice)

    @override
    def save(self) -> None:
        """Store the round so far, unless it is only being caught up on after a restart."""
        self._autosave.age = 0
        if not (self._closed or self._catching_up):
            self._store(self.round.recording(), final=False)

    @override
    def leave(self) -> None:
        if not (self._closed or self._catching_up):
            self._close(self.round.recording())

    @property
    def _catching_up(self) -> bool:
        return self.round.awaits_recap or self.round.backlog >= TICKS_PER_SECOND

    @property
    def _heading(self) -> str:
        watchers = self._session.status.watchers if self._session.status else 0
        level = self.match.setup.level
        if not watchers:
            return tr("Online, level {level}", level=level)
        return tr_count(
            "Level {level} · {count} watching", "Level {level} · {count} watching", watchers, level=level
        )

    @property
    def _ping(self) -> str:
        """The time from one player to the other and back."""
        session = self._session
        if not (session.status and session.connected):
            return "–"
        return tr("{milliseconds} ms", milliseconds=sum(session.status.round_trips))

    def _tick(self) -> list[list[Event]]:
        """What is only being caught up on is neither seen nor heard."""
        happened = self._session.tick(self._loop.before_tick)
        return [] if self._catching_up else happened

    def _follow_waiting(self, seconds: float) -> None:
        """Keep track of any wait, and put a caption on the well that it concerns."""
        session = self._session
        self._starved_for = self._starved_for + seconds if self.round.starved and not session.countdown else 0
        if self._held_up != (session.paused or self._starved_for > LONG_WAIT):
            self._held_up = not self._held_up
            self.save()
            if isinstance(self.navigator.top, GameMenu):  # What that menu offers is no longer true.
                self.resume()
        behind = min(self.round.logs, key=lambda log: log.end).seat
        for seat, well in enumerate(self.view.wells):
            if session.paused or session.between_rounds:
                well.caption = ""
            elif session.countdown:
                well.caption = tr("This is your well") if seat in self._seats else ""
            else:
                waited_for = seat == behind and self._starved_for > NOTICEABLE_WAIT
                well.caption = tr("Waiting for this side…") if waited_for else ""

    def _finish(self) -> None:
        """Show how the round has ended, with a result or without."""
        self._close(recording := self.round.recording())
        if recording.result.finished:
            won = self.round.seat in (None, recording.result.winner)
            self.services.sound.play("victory" if won else "game-over")
        self.navigator.return_to(self)
        self.navigator.push(RoundEnding(self, self._stay, self.round))

    def _close(self, recording: Recording) -> None:
        self._closed = True
        self._store(recording, final=True)
        self.services.data.record(recording)

    def _store(self, recording: Recording, *, final: bool) -> None:
        """A watcher keeps nothing. Two windows on one profile may play each other, so each seat has a key."""
        for seat in self._seats:
            key = f"{self.round.start.key}-{seat}"
            self._slot.keep_round(key, recording, board_text(self.match, recording), final=final)

    def _resign(self, seat: int) -> None:
        self._loop.send(seat, Concession.RESIGN)
        self.resume()

    def _call_off(self) -> None:
        self._session.call_off()
        self.resume()


def _draw_notice(canvas: Canvas, well: Box, notice: WellNotice) -> None:
    inside = well.inset(theme.PAD)
    sign, words, note = inside.middle(inside.w, sum(NOTICE_HEIGHTS)).rows(*NOTICE_HEIGHTS)
    canvas.icon(notice.icon, sign, theme.ALERT if notice.icon == "warning" else theme.DIM)
    canvas.text(notice.words, words, theme.HEADING, align="centre")
    canvas.text(notice.note, note, theme.BODY, theme.DIM, "centre", top=True)
