"""Watching a recording, with pause, speed and seeking."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from parlour.tetraswap.match import Match
from parlour.tetraswap.modes import MODES
from parlour.tetraswap.replay.playback import Playback
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.ui.tetraswap.drawing.effects import Effects
from parlour.ui.tetraswap.drawing.help import TETRASWAP_HELP
from parlour.ui.tetraswap.match_view import MatchView
from parlour.ui.tetraswap.tick_clock import TickClock
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.input import Action, Input, PointerDown, PointerMoved, PointerUp, Press
from parlour.ui.toolkit.screens import GameScreen, ScreenStack
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import SPEED_WIDTH, Button, speed_choice
from parlour.words import clock

SPEEDS = 0.25, 0.5, 1, 2, 4, 8, 16
KEYS = ("Pause", "{select}"), ("Seek", "{left} {right}"), ("Speed", "{up} {down}")
FOOTER_HEIGHT, WIDEST_BAR, PAUSE_WIDTH, TIME_WIDTH = theme.CONTROL + 12, 900, 56, 104
RAIL_HEIGHT, KNOB_SIZE = 6, 18
JUMP_TICKS = 5 * TICKS_PER_SECOND
SEEK_TICKS_PER_FRAME = 1500  # a far seek is spread over frames, so that the window keeps answering


def export(services: Services, recording: Recording) -> None:
    """Write a recording to a file that can be sent to a friend, and say where."""

    def tell(path: Path | None) -> None:
        if path:
            services.toasts.add(f"Saved as {path}")

    services.data.fetch(partial(services.data.export, recording), tell)


class Viewer(GameScreen):
    """Nothing done here can change the game: the recording alone decides each tick."""

    topic = TETRASWAP_HELP

    def __init__(self, stack: ScreenStack, services: Services, recording: Recording) -> None:
        super().__init__(stack, services)
        self.view = MatchView(self, recording.setup, [Button("Close", stack.pop, "cross")])
        self._clock = TickClock()
        self.playback = Playback(recording)
        self.paused = False
        self.speed: float = 1
        self._length = recording.result.ticks
        self._goal: int | None = None  # the tick being sought
        self._scrubbing = False
        self._pause = Button("", self._toggle_pause, "pause")
        self._speed = speed_choice({speed: speed for speed in SPEEDS}, self, "speed")
        self._track = self._time = NOWHERE
        self.toolbar.widgets += [self._pause, self._speed]

    @property
    def match(self) -> Match:
        """The match as far as it has been played back."""
        return self.playback.match

    @property
    def title(self) -> str:
        """A replay that has ended counts as paused."""
        return self.view.title(self.match, "paused" if self.paused or self.playback.ended else "")

    def arrange(self, area: Box) -> None:
        """The controls run along the bottom."""
        bar = (
            self.view.arrange(area, footer=FOOTER_HEIGHT)
            .rows(REST, theme.CONTROL)[1]
            .middle(WIDEST_BAR, theme.CONTROL)
        )
        self._pause.box, self._track, self._time, self._speed.box = bar.columns(
            PAUSE_WIDTH, REST, TIME_WIDTH, SPEED_WIDTH, gap=theme.WIDE_GAP
        )

    def play(self, event: Input) -> None:
        """Keys, buttons, and dragging along the track."""
        here = self.match.ticks if self._goal is None else self._goal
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
                self._speed.adjust(1 if action is Action.UP else -1)
            case PointerDown(point) if self._track.holds(point):
                self._scrubbing = True
                self._seek_under(point[0])
            case PointerMoved(point) if point and self._scrubbing:
                self._seek_under(point[0])
            case PointerUp():
                self._scrubbing = False

    def update(self, seconds: float) -> bool:
        """Seek, or play."""
        moving = self.view.update(seconds * self.speed)
        self._pause.icon = "play" if self.paused or self.playback.ended else "pause"
        if self._goal is not None:
            self.playback.seek(min(self._goal, self.match.ticks + SEEK_TICKS_PER_FRAME))
            if self.playback.ended or self.match.ticks == self._goal:
                self._goal = None
            return True
        if self.on_top and not (self.paused or self._scrubbing or self.playback.ended):
            for _ in self._clock.ticks_in(seconds * self.speed):
                self.view.show_tick(self.playback.tick())
            return True
        return moving

    def draw_ground(self, canvas: Canvas) -> None:
        """The empty wells."""
        self.view.draw_ground(canvas)

    def draw(self, canvas: Canvas) -> None:
        """The match, and how far through it this is."""
        self.view.draw_standing(canvas, self.match, f"Replay: {MODES[self.match.setup.mode].title}")
        self.view.draw_aids(canvas, self.match, KEYS)
        self.view.draw_wells(canvas, self.match)
        rail = self._track.middle(self._track.w, RAIL_HEIGHT)
        played = rail._replace(w=max(rail.h, rail.w * self.match.ticks / max(1, self._length)))
        canvas.panel(rail, theme.RAISED)
        canvas.panel(played, theme.DIM)
        canvas.panel(Box.around((played.right, rail.centre[1]), KNOB_SIZE, KNOB_SIZE), theme.TEXT)
        times = clock(self.match.ticks / TICKS_PER_SECOND), clock(self._length / TICKS_PER_SECOND)
        canvas.text(" / ".join(times), self._time, theme.STRONG, align="centre")

    def restart(self) -> None:
        """Watch from the start."""
        self.stack.open(self.playback.recording, instead_of=self)

    def menu_extras(self) -> Sequence[Button]:
        """Keeping the recording, and going back to where it was opened."""
        keep = Button("Save as a file", lambda: export(self.services, self.playback.recording))
        return keep, Button("Close the replay", lambda: self.stack.close(self))

    def _toggle_pause(self) -> None:
        if self.playback.ended:
            self.restart()
        else:
            self.paused = not self.paused

    def _seek_under(self, x: float) -> None:
        self._seek(round((x - self._track.x) / self._track.w * self._length))

    def _seek(self, tick: int) -> None:
        self._goal = min(max(tick, 0), self._length)
        for view in self.view.wells:
            view.effects = Effects()
