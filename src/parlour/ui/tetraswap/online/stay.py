"""The player's stay in a room: its session, the note of their seat, and calling them back to the window."""

from enum import IntEnum
from functools import partial

from parlour.language import tr, translatable
from parlour.net.client.session import RoomSession
from parlour.net.protocol import Identity, Intent, Options, Terms, Wins
from parlour.store.seats import HeldSeat
from parlour.ui.destinations import RoomVisit
from parlour.ui.tetraswap.online.wording import name_of
from parlour.ui.toolkit.services import Services

NOTE_INTERVAL = 60  # seconds from one note on the disk that the seat is still held to the next


class Call(IntEnum):
    """How much the room is waiting for this player. They are called whenever it rises."""

    NONE = 0
    COMPANY = 1  # A newcomer has the other seat, or for a watcher, a seat is free.
    OPPONENT_READY = 2


class Stay:
    """One player's time in one room, over as many sessions as it takes. The room's screens share it."""

    def __init__(self, services: Services, visit: RoomVisit, *, hosting: bool) -> None:
        self.session: RoomSession | None = None  # None until the disk has given the profile key
        self._services = services
        self._visit = visit
        self._hosting = hosting
        self._options = Options(visit.first_to, visit.head_start)
        self._call: Call | None = None  # None until a session has heard how the room stands
        self._since_note: float | None = None  # None while no seat is noted
        self._left = False
        self.connect("resume" if visit.returning else "open" if visit.may_open else "join")

    @property
    def seat_is_free(self) -> bool:
        """Whether somebody could sit down."""
        session = self.session
        return bool(session and session.status and not session.ended and None in session.status.seats)

    @property
    def news(self) -> str:
        """A sentence on what is waiting for the player, or nothing."""
        if not ((session := self.session) and session.opponent and session.seat is not None):
            return tr(self._news_message)
        return tr(self._news_message, name=name_of(session.opponent.identity, 1 - session.seat))

    @property
    def news_for_title(self) -> str:
        """The `news` in English, since scripts read the window's title."""
        opponent = self.session and self.session.opponent
        return self._news_message.format(name=opponent and opponent.identity.name)

    @property
    def score(self) -> Wins | None:
        """The score in rounds that the next round will go on from, unless that begins a new match."""
        if not ((session := self.session) and (last := session.round) and session.options) or self._newcomer:
            return None
        return last.wins if last.start.score_goes_on(last.wins, session.options) else None

    @property
    def match_goes_on(self) -> bool:
        """Whether the last round has left a match to some number of rounds undecided."""
        return bool(self.score and self.session and self.session.options and self.session.options.first_to)

    @property
    def _news_message(self) -> str:
        if not (self._call and self.session):
            return ""
        if not self.session.opponent:
            return translatable("A seat is free.")
        if self._call is Call.COMPANY:
            return translatable("{name} is here.")
        if self._newcomer:
            return translatable("{name} is here, and ready.")
        if self.match_goes_on:
            return translatable("{name} is ready for the next round.")
        return translatable("{name} wants a rematch!")

    @property
    def _newcomer(self) -> bool:
        """Whether the seats are held by any but the two players of the last round."""
        status = self.session and self.session.status
        return not (status and all(seat and seat.in_round for seat in status.seats))

    def connect(self, intent: Intent) -> None:
        """Begin a new session, in place of any other. A room that it opens gets the last one's options."""
        if self.session:
            self._options = self.session.options or self._options
            self.session.leave()
        self.session = self._call = None
        data = self._services.data
        data.fetch(partial(data.seats.profile_key, *self._visit.invitation), partial(self._dial, intent))

    def update(self, seconds: float) -> None:
        """Keep the session going."""
        if session := self.session:
            had_ended = session.ended
            session.update(seconds)
            if session.ended == "version" and not had_ended:
                link = self._visit.invitation.link(self._services.platform.site_address or "")
                self._services.platform.upgrade(link.partition("#")[2])
            self._note_seat(session, seconds)
            if session.status:
                self._follow_room(session)

    def leave(self) -> None:
        """Go for good."""
        self._left = True
        if self.session:
            self.session.leave()
        if self._since_note is not None:
            self._services.data.seats.hold(None)

    def _dial(self, intent: Intent, profile: str) -> None:
        visit, services = self._visit, self._services
        if not self._left:
            self.session = RoomSession(
                partial(services.network.dial, visit.invitation.url),
                visit.invitation.code,
                intent,
                Identity(services.settings.name, visit.player),
                Terms(visit.level, visit.seed),
                options=self._options,
                profile=profile,
                ready=visit.ready,
            )

    def _note_seat(self, session: RoomSession, seconds: float) -> None:
        """Keep the note that leads a restarted program back. A host's own server would end with it."""
        if self._hosting or session.seat is None:
            return
        self._since_note = NOTE_INTERVAL if self._since_note is None else self._since_note + seconds
        if self._since_note >= NOTE_INTERVAL and session.connected:
            self._since_note = 0
            self._services.data.seats.hold(HeldSeat(*self._visit.invitation))

    def _follow_room(self, session: RoomSession) -> None:
        before, self._call = self._call, self._call_of(session)
        if before is not None and self._call > before:
            services = self._services
            services.sound.call("solved")
            services.toasts.add(self.news, brief=session.ready)
            services.platform.announce(self.news)
            services.platform.attract_attention()

    def _call_of(self, session: RoomSession) -> Call:
        if session.ended or not session.between_rounds:
            return Call.NONE
        if session.seat is None:
            return Call.COMPANY if self.seat_is_free else Call.NONE
        if session.opponent and session.opponent.ready:
            return Call.OPPONENT_READY
        return Call.COMPANY if session.opponent and self._newcomer else Call.NONE
