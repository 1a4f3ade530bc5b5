"""The window, and the loop that feeds the screens with input and time."""

import gc
import os
from collections.abc import Callable

import pygame

from parlour.platforms.desktop.events import EventReader, keyboard_layout
from parlour.platforms.desktop.frame_clock import FRAME, FrameClock
from parlour.platforms.desktop.placement import TITLE_BAR, Placement, first_place, work_area
from parlour.platforms.desktop.platform import DesktopPlatform
from parlour.platforms.desktop.sdl import show_parts
from parlour.platforms.desktop.stderr import silence_stderr
from parlour.store.settings.values import Settings
from parlour.ui.pictures import Artwork
from parlour.ui.shell.shell import Shell
from parlour.ui.toolkit.graphics import Point
from parlour.ui.toolkit.input import Input, Interrupted, PointerMoved

SETTLING = 0.5  # seconds in which a new window gains and loses the focus and the pointer by itself
AWAKE_SECONDS = 30  # how long the display is kept from sleeping after the last input or motion in a game
PLAYING_GC_THRESHOLD = 2000  # A search for garbage among this many new objects fits well within a frame.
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
    """The loop that joins the shell to a real window."""

    def __init__(self, window: pygame.Window, shell: Shell, platform: DesktopPlatform) -> None:
        self.window = platform.window = window
        self.shell, self.navigator, self.services = shell, shell.navigator, shell.services
        self._painter, self._mixer = platform.painter, platform.speaker
        self._events = EventReader()
        self._placement = Placement(window, self.services.settings)
        self._clock = FrameClock()
        self._exposed = True  # whether the window may have lost its picture
        self._focused = False
        self._typing: bool | None = None  # what SDL was last told, or None if it must be told again
        self._awake_until = 0.0
        self._age = 0.0
        self._title = window.title
        self.services.bindings.use_layout(keyboard_layout())
        self._follow_size()

    def run(self, stopped: Callable[[], bool]) -> None:
        """Show frames until the last screen closes, or the program is `stopped` from outside."""
        self.shell.follow_data(0)  # A key pressed while the window opened must find the player's games there.
        self.frame(0)
        self.finish_opening()
        self._clock, seconds = FrameClock(), FRAME
        while self.navigator.screens and not stopped():
            seconds = self._clock.wait(moving=self.frame(seconds))

    def finish_opening(self) -> None:
        """What can wait until the first picture shows."""
        self._placement.finish_opening()
        self.window.set_icon(self._painter.art.picture(Artwork((128, 128), "icon")))
        self._mixer.open()
        self._events.watch_gamepads()
        # What start-up has made lasts as long as the program, and searching it for garbage would cost frames.
        gc.freeze()
        gc.set_threshold(PLAYING_GC_THRESHOLD)

    def frame(self, seconds: float) -> bool:
        """Take the input, let time pass, and draw. Says whether anything is in motion."""
        self._age += seconds
        self._take_input()
        for fault in self._painter.art.take_faults():
            self.services.warn(fault)
        self._placement.update(seconds)
        self._follow_size()
        self._mixer.update(seconds)
        self.services.sound.window_hidden = self._placement.minimised
        moving = self.shell.update(seconds) or self._exposed
        self._keep_display_awake(in_play=moving and len(self.navigator.screens) > 1)
        if moving and self.navigator.screens:
            self._draw()
            self._follow_typing()
        return moving

    def _take_input(self) -> None:
        events, stalled = self._clock.take_events()
        if stalled:
            self._deliver(Interrupted())
        for event in events:
            self._take(event)
        self._follow_pointer(self._pointer_position())
        self._follow_focus()

    def _take(self, event: pygame.Event) -> None:
        self._placement.notice(event)
        if event.type == pygame.QUIT:
            self.navigator.close_all()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._exposed = True
        elif event.type == pygame.WINDOWFOCUSGAINED:
            # On Windows, SDL can only switch the input method of a window with the focus.
            self._typing, self._exposed = None, True
        elif event.type == pygame.KEYMAPCHANGED:
            self.services.bindings.use_layout(keyboard_layout())
        elif event.type == pygame.AUDIODEVICEADDED and not event.iscapture:
            self._mixer.open()
        elif event.type == pygame.AUDIODEVICEREMOVED and event.which:  # It is 0 for a device not in use.
            self._mixer.lose_device()
        elif event.type == pygame.MOUSEMOTION:  # a quick drag needs every point of its way
            self._follow_pointer(event.pos)
        elif meaning := self._events.read(event, self._units):
            self._deliver(meaning)

    def _deliver(self, event: Input) -> None:
        if self.shell.handle(event):
            self._awake_until = self._age + AWAKE_SECONDS

    @property
    def _units(self) -> float:
        """Layout units in one unit of the window, which on a HiDPI display is more than a pixel."""
        return self.navigator.area.w / self.window.size[0]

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
        point = point if self.navigator.area.holds(point) else None
        if point != self.navigator.pointer:
            self._deliver(PointerMoved(point, resting=not self.navigator.pointer and self._age <= SETTLING))

    def _follow_focus(self) -> None:
        had, self._focused = self._focused, pygame.key.get_focused()
        if had and not self._focused and self._age > SETTLING:
            self._deliver(Interrupted())

    def _follow_typing(self) -> None:
        """Text input is on only while text is wanted, since an input method would swallow a game's keys."""
        fields = [control for control in self.navigator.top.form.controls if control.role == "textbox"]
        if fields:  # An input method shows its choices beside this.
            pygame.key.set_text_input_rect([edge / self._units for edge in fields[0].box])
        if bool(fields) != self._typing:
            self._typing = bool(fields)
            if fields:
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
        density = size[0] / self.window.size[0]
        if (size, density) != (self.navigator.canvas.size, self.navigator.canvas.density):
            self.shell.resize(size, density)
            self._exposed = True

    def _draw(self) -> None:
        if self._exposed:
            self._painter.forget_last_frame()
            self._exposed = False
        if changed := self._painter.repaint(self.window.get_surface(), self.shell.draw()):
            show_parts(self.window, changed)
        if self._title != (title := self.shell.title):
            self._title = self.window.title = title
