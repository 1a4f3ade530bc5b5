"""Watching a recording, with pause, speed and seeking."""

from collections.abc import Hashable
from functools import partial

from typing_extensions import override

from parlour.language import tr, tr_as, translatable
from parlour.tetraswap.match import Match
from parlour.tetraswap.modes import MODES
from parlour.tetraswap.replay.playback import COMMANDS_PER_FRAME, Playback
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.review.take_over import last_seconds, take_over
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.ui.destinations import Contest, Destination, Review, race
from parlour.ui.tetraswap.daily.challenge import can_be_raced, ways_to_send
from parlour.ui.tetraswap.drawing.effects import Effects
from parlour.ui.tetraswap.match_page import MatchPage
from parlour.ui.tetraswap.match_view import MatchScreen, MatchView
from parlour.ui.tetraswap.names import seat_names
from parlour.ui.tetraswap.replay_bar import ReplayBar
from parlour.ui.tetraswap.tick_clock import TickClock
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.input import Action, Input, PointerDown, PointerMoved, PointerUp, Press
from parlour.ui.toolkit.screens import Navigator, ask
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import (
    Button,
    Centred,
    Choice,
    Column,
    Grid,
    Row,
    Widget,
    speed_choice,
)

SPEEDS = 0.25, 0.5, 1, 2, 4, 8, 16
KEYS = (
    (translatable("Pause"), "{select}"),
    # Translators: go back or forward in a replay.
    (translatable("Seek"), "{left} {right}"),
    (translatable("Swap by swap"), "{swap_left} {swap_right}"),
    (translatable("Speed"), "{up} {down}"),
)
WIDEST_FOOTER = 900  # units
NARROWEST_WAYS_ON = 340  # With less room beside the controls, these buttons go under them.
JUMP_TICKS = 5 * TICKS_PER_SECOND
SEEK_TICKS_PER_FRAME = 1500  # A far seek is spread over frames, so that the window keeps answering.


class Viewer(MatchScreen):
    """The screen that plays a recording back. The recording never changes: playing on is only practice."""

    def __init__(self, navigator: Navigator, services: Services, recording: Recording) -> None:
        super().__init__(navigator, services)
        self.playback = Playback(recording)
        self.view = MatchView(self)
        self.view.names, self.view.seat = seat_names(recording), recording.shown_seat
        if recording.seat is not None:
            self.view.hear_only(recording.seat)
        self._clock = TickClock()
        self.paused = False
        self.speed: float = 1
        self._length = recording.result.ticks
        self._goal: int | None = None  # the tick being sought
        self._stepping = False  # True if the goal is a swap, which is then to be shown
        self._scrubbing: int | None = None  # the finger that is on the track. The mouse is 0.
        self._bar = ReplayBar(self.playback, recording.shown_seat)

    @property
    @override
    def match(self) -> Match:
        return self.playback.match

    @property
    @override
    def title(self) -> str:
        return self.view.title("paused" if self._stopped else "")

    @property
    @override
    def state(self) -> Hashable:
        return self._stopped

    @property
    def _stopped(self) -> bool:
        return self.paused or self.playback.ended

    @property
    def _here(self) -> int:
        """The tick on show, or the one that soon will be."""
        return self.match.ticks if self._goal is None else self._goal + self._stepping

    @override
    def compose(self) -> Widget:
        close = Button(tr("Close"), self._close, "cross", icon_only=self.navigator.area.small)
        heading = tr("Replay: {mode}", mode=tr(MODES[self.match.setup.mode].title))
        return MatchPage(self, heading, keys=KEYS, buttons=[close], footer=self._footer())

    def _footer(self) -> Widget:
        """The bar, over the controls and the ways to go on from this game."""
        area, gap = self.navigator.area, theme.SMALL_GAP
        name, icon = (tr_as("playback", "Play"), "play") if self._stopped else (tr("Pause"), "pause")
        controls = (
            Button(tr("Previous swap"), partial(self._step_by_swap, -1), "first", icon_only=True),
            Button(name, self._toggle_pause, icon, icon_only=True),
            Button(tr("Next swap"), partial(self._step_by_swap, 1), "last", icon_only=True),
        )
        speed, follow_ups = self._speed_choice(), self._follow_ups()
        if area.low:  # There is no height to spare, and the ways on are in the menu too.
            return Row(*controls, speed, self._bar.grown(), gap=gap)
        ways_on = Grid(*follow_ups, across=len(follow_ups), gap=gap).sized(NARROWEST_WAYS_ON)
        row = Row(Row(*controls, speed.grown(), gap=gap).grown(), ways_on.grown(), gap=gap)
        return Centred(Column(self._bar, row, gap=0), WIDEST_FOOTER)

    @override
    def play(self, event: Input) -> None:
        """Keys, buttons, and dragging along the track."""
        here = self._here
        goals = {
            Action.FIRST: 0,
            Action.LEFT: here - JUMP_TICKS,
            Action.RIGHT: here + JUMP_TICKS,
            Action.LAST: self._length,
        }
        match event:
            case Press(action) if action in goals:
                self._seek(goals[action])
            case Press(Action.SELECT | Action.PAUSE):
                self._toggle_pause()
            case Press(Action.UP | Action.DOWN as action):
                self._speed_choice().adjust(1 if action is Action.UP else -1)
            case Press(Action.SWAP_LEFT | Action.SWAP_RIGHT as action):
                self._step_by_swap(1 if action is Action.SWAP_RIGHT else -1)
            case PointerDown(point) if self._bar.track.holds(point):
                self._scrubbing = event.finger
                self._seek(self._bar.tick_under(point[0]))
            case PointerMoved(point) if point and event.finger == self._scrubbing:
                self._seek(self._bar.tick_under(point[0]))
            case PointerUp(finger) if finger == self._scrubbing:
                self._scrubbing = None

    @override
    def update(self, seconds: float) -> bool:
        """Seek, or play."""
        moving = self.view.update(seconds * self.speed) | self._bar.update()
        if not self.on_top:  # Under a menu, the button's release goes unseen.
            self._scrubbing = None
        if self._goal is not None:
            self._go_on_seeking(self._goal)
            moving = True
        elif self.on_top and not self._stopped and self._scrubbing is None:
            for _ in self._clock.ticks_in(seconds * self.speed):
                self.view.show_tick(self.playback.tick())
            moving = True
        self.follow_match()
        for view in self.view.wells:  # A finished game's outcome takes the place of this caption.
            view.caption = tr("Left unfinished") if self.playback.ended else ""
        return moving

    @override
    def restart(self) -> None:
        self.navigator.open(self.playback.recording, instead_of=self)

    @override
    def menu_buttons(self) -> list[Button]:
        sending = ways_to_send(self, self._bar.checked_recording)
        return [
            *super().menu_buttons(),
            *self._follow_ups(),
            *sending,
            Button(tr("Close the replay"), self._close),
        ]

    def _close(self) -> None:
        self.navigator.close(self)

    def _speed_choice(self) -> Choice[float]:
        return speed_choice({speed: speed for speed in SPEEDS}, self.speed, self._set_speed)

    def _set_speed(self, speed: float) -> None:
        self.speed = speed

    def _toggle_pause(self) -> None:
        if self.playback.ended:
            self.restart()
        else:
            self.paused = not self.paused

    def _follow_ups(self) -> list[Button]:
        """Buttons to review or play this game."""
        recording = self.playback.recording
        mode = MODES[recording.setup.mode]
        buttons = [
            Button(tr("Review"), lambda: self._leave_for(Review(recording)), enabled=mode.timed),
            Button(tr("Play from here"), self._choose_side, enabled=mode.timed),
        ]
        if can_be_raced(recording):
            today = self.services.today
            buttons.append(Button(tr("Race this game"), lambda: self._leave_for(race(recording, today()))))
        return buttons

    def _choose_side(self) -> None:
        """Take over the player's own seat. If neither of two is known to be theirs, ask which they want."""
        recording, names = self.playback.recording, self.view.names
        if len(names) == 1 or recording.own_seat is not None:
            self._take_over(recording.shown_seat)
            return
        sides = [Button(name, partial(self._take_over, seat)) for seat, name in enumerate(names)]
        ask(self.navigator, tr("Which side will you play?"), *sides, Button(tr("Back")))

    def _take_over(self, seat: int) -> None:
        """Nothing is left of a game that is over, so from its end the last seconds are played again."""
        recording = self.playback.recording
        start = last_seconds(recording, seat) if self.match.over else take_over(recording, self._here, seat)
        self._leave_for(Contest(start))

    def _leave_for(self, destination: Destination) -> None:
        self.paused = True
        self.navigator.return_to(self)
        self.navigator.open(destination)

    def _step_by_swap(self, step: int) -> None:
        self.paused = True
        if (tick := self._bar.swap_from(self._here, step)) is not None:
            self._seek(tick)
            self._stepping = True

    def _go_on_seeking(self, goal: int) -> None:
        self.playback.seek(min(goal, self.match.ticks + SEEK_TICKS_PER_FRAME), COMMANDS_PER_FRAME)
        if self.playback.ended or self.match.ticks == goal:
            self._goal = None
            if self._stepping:
                self.view.show_tick(self.playback.tick())

    def _seek(self, tick: int) -> None:
        self._goal, self._stepping = min(max(tick, 0), self._length), False
        for view in self.view.wells:
            view.effects = Effects()
