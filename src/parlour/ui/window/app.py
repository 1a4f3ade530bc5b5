"""The window, and the loop that feeds the screens with input and time."""

import gc
import os
from collections.abc import Callable

import pygame

from parlour.store.settings.values import Settings
from parlour.ui.toolkit.graphics import Canvas, Point
from parlour.ui.toolkit.graphics.art import Art
from parlour.ui.toolkit.input import Input, Interrupted, PointerMoved, controls
from parlour.ui.toolkit.input.event_mapper import EventMapper
from parlour.ui.toolkit.stderr import silence_stderr
from parlour.ui.window.frame_clock import FRAME, FrameClock
from parlour.ui.window.placement import TITLE_BAR, Placement, first_place, work_area
from parlour.ui.window.shell import Shell

SETTLING = 0.5  # seconds in which a new window gains and loses the focus and the pointer by itself
AWAKE_SECONDS = 30  # how long the display is kept from sleeping after the last input or motion in a game
SMALLEST_WINDOW = 320, 240
UNSEEN_DRIVERS = "offscreen", "dummy", "evdev"


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def open_window(settings: Settings) -> pygame.Window:
    """Connect to the display, and open the window as the player left it."""
    try:
        with silence_stderr():
            pygame.display.init()
        # With no display SDL falls back on a driver that shows nothing, and the game would run unseen.
        driver = pygame.display.get_driver()
        if driver in UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
            raise NoDisplayError
        if driver == "x11":  # without a GPU the default is five times slower; Wayland needs it, though
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        place = first_place(settings, work_area())
        if driver == "x11":  # Here a new window's position is that of its frame, not of its contents.
            place.y -= TITLE_BAR
        window = pygame.Window(
            "Parlour",
            place.size,
            place.topleft,
            resizable=True,
            maximized=settings.window_maximised and driver != "wayland",  # See `Placement.finish_opening`.
            allow_high_dpi=True,
        )
        window.minimum_size = SMALLEST_WINDOW
        window.get_surface()
    except pygame.error as error:
        raise NoDisplayError from error
    return window


class App:
    """Joins the shell to a real window."""

    def __init__(self, window: pygame.Window, shell: Shell, art: Art) -> None:
        self.window = window
        self.shell, self.stack, self.services = shell, shell.stack, shell.services
        self.canvas = Canvas(window.get_surface().size, art)
        self._event_mapper = EventMapper(self.services.bindings, self.services.settings)
        self._placement = Placement(window, self.services.settings)
        self._clock = FrameClock()
        self._stale = True  # whether the screens may look different from what was last drawn
        self._exposed = False
        self._focused = False
        self._typing: bool | None = None  # what SDL was last told, or None if it must be told again
        self._awake_until = 0.0
        self._age = 0.0
        self._title = window.title
        self.services.bindings.use_layout(controls.keyboard_layout())
        self.stack.resize(self.canvas.area)

    def run(self, stopped: Callable[[], bool]) -> None:
        """Show frames until the last screen closes, or the program is `stopped` from outside."""
        self.frame(0)
        self.finish_opening()
        self._clock, seconds = FrameClock(), FRAME
        while self.stack.screens and not stopped():
            seconds = self._clock.wait(moving=self.frame(seconds))

    def finish_opening(self) -> None:
        """What can wait until the first picture shows."""
        self._placement.finish_opening()
        self.window.set_icon(self.canvas.art.picture("icon", (128, 128)))
        self.services.sound.open()
        self._event_mapper.gamepads.open()
        # What start-up has made lasts as long as the program, and searching it for garbage would cost frames.
        gc.freeze()

    def frame(self, seconds: float) -> bool:
        """Take the input, let time pass, and draw. Says whether anything is in motion."""
        self._age += seconds
        self._take_input(seconds)
        for fault in self.canvas.art.take_faults():
            self.services.warn(fault)
        moving = self.shell.update(seconds)
        self._keep_display_awake(in_play=moving and len(self.stack.screens) > 1)
        moving = moving or self._stale or bool(self._event_mapper.held)
        if self.stack.screens:
            self._follow_typing()
            self._placement.update(seconds)
            self._follow_size()
            if moving or self._stale:
                self._draw()
        self._stale = False
        return moving

    def _take_input(self, seconds: float) -> None:
        events, stalled = self._clock.take_events()
        if stalled:
            self._deliver(Interrupted())
        for repeat in self._event_mapper.held.update(seconds):
            self._deliver(repeat)
        for event in events:
            self._take(event)
        self._follow_pointer(self._pointer_position())
        self._follow_focus()

    def _take(self, event: pygame.Event) -> None:
        self._placement.notice(event)
        if event.type == pygame.QUIT:
            self.stack.close_all()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._exposed = self._stale = True
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._typing = (
                None  # On Windows, SDL can only switch the input method of a window with the focus.
            )
        elif event.type == pygame.AUDIODEVICEADDED and not event.iscapture:
            self.services.sound.open()
        elif event.type == pygame.AUDIODEVICEREMOVED and event.which:  # It is 0 for a device not in use.
            self.services.sound.lose_device()
        elif event.type == pygame.MOUSEMOTION:  # a quick drag needs every point of its way
            self._follow_pointer(event.pos)
        elif self.stack.screens:
            for meaning in self._event_mapper.translate(event, self.stack.top.listening, self._units):
                self._deliver(meaning)

    def _deliver(self, event: Input) -> None:
        self._stale = True
        self._awake_until = self._age + AWAKE_SECONDS
        self.shell.handle(event)

    @property
    def _units(self) -> float:
        """Layout units in one unit of the window, which on a HiDPI display is more than a pixel."""
        return self.canvas.area.w / self.window.size[0]

    def _pointer_position(self) -> Point | None:
        if pygame.mouse.get_focused():
            return pygame.mouse.get_pos()
        if pygame.display.get_driver() == "cocoa" and not self._focused and not self._placement.minimised:
            # macOS reports the pointer only to the active window, so an inactive one has to ask where it is.
            (x, y), (left, top) = pygame.mouse.get_pos(desktop=True), self.window.position
            return x - left, y - top
        return None

    def _follow_pointer(self, position: Point | None) -> None:
        """SDL's position stays inside after the pointer leaves, and its focus stays during a drag outside."""
        point = (position[0] * self._units, position[1] * self._units) if position else None
        point = point if self.canvas.area.holds(point) else None
        if point != self.stack.pointer:
            self._deliver(PointerMoved(point, resting=not self.stack.pointer and self._age <= SETTLING))

    def _follow_focus(self) -> None:
        had, self._focused = self._focused, pygame.key.get_focused()
        if had and not self._focused and self._age > SETTLING:
            self._deliver(Interrupted())

    def _follow_typing(self) -> None:
        """Text input is on only while text is wanted, since an input method would swallow a game's keys."""
        typing = self.stack.top.listening == "text"
        if typing != self._typing:
            self._typing = typing
            if typing:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def _keep_display_awake(self, in_play: bool) -> None:
        """To the system, someone who watches War or plays on a gamepad looks idle."""
        if in_play:
            self._awake_until = self._age + AWAKE_SECONDS
        may_sleep = self._age >= self._awake_until
        if may_sleep != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(may_sleep)

    def _follow_size(self) -> None:
        size = self.window.get_surface().size
        if size != self.canvas.size:
            self.canvas = Canvas(size, self.canvas.art)
            self.stack.resize(self.canvas.area)
            self._stale = True

    def _draw(self) -> None:
        if self._exposed:
            self.canvas.forget_last_frame()
            self._exposed = False
        self.shell.draw(self.canvas)
        if self.canvas.present(self.window.get_surface()):
            self.window.flip()
        if self._title != (title := self.shell.title):
            self._title = self.window.title = title
