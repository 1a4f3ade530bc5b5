"""The window, and the loop that feeds the screens with input and time."""

import os
from collections.abc import Callable

import pygame

from parlour.store.settings.values import WINDOW_SIZES, Settings
from parlour.ui.toolkit.graphics import Canvas, Point
from parlour.ui.toolkit.graphics.art import Art
from parlour.ui.toolkit.input import Input, Interrupted, PointerMoved, controls
from parlour.ui.toolkit.input.event_mapper import EventMapper
from parlour.ui.toolkit.stderr import silence_stderr
from parlour.ui.window.frame_clock import FRAME, FrameClock
from parlour.ui.window.shell import Shell

SETTLING = 0.5  # seconds in which a new window gains and loses the focus and the pointer by itself
SMALLEST_WINDOW = 320, 240
UNSEEN_DRIVERS = "offscreen", "dummy", "evdev"


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def open_window(settings: Settings) -> pygame.Window:
    """Connect to the display, and open a window of the size that the player left it."""
    try:
        with silence_stderr():
            pygame.display.init()
        # With no display SDL falls back on a driver that shows nothing, and the game would run unseen.
        driver = pygame.display.get_driver()
        if driver in UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
            raise NoDisplayError
        if driver == "x11":  # without a GPU the default is five times slower; Wayland needs it, though
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        desktop = pygame.display.get_desktop_sizes()[0]
        size = min(settings.window_width, desktop[0]), min(settings.window_height, desktop[1])
        window = pygame.Window("Parlour", size, resizable=True, allow_high_dpi=True)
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
        self._stale = True  # whether the screens may look different from what was last drawn
        self._exposed = False
        self._fullscreen = False
        self._focused = False
        self._age = 0.0
        self._title = window.title
        self.services.bindings.use_layout(controls.keyboard_layout())
        self.stack.resize(self.canvas.area)

    def run(self, stopped: Callable[[], bool]) -> None:
        """Show frames until the last screen closes, or the program is `stopped` from outside."""
        self.frame(0)
        self.finish_opening()
        pace, seconds = FrameClock(), FRAME
        while self.stack.screens and not stopped():
            seconds = pace.wait(moving=self.frame(seconds))

    def finish_opening(self) -> None:
        """What can wait until the first picture shows."""
        self.window.set_icon(self.canvas.art.picture("icon", (128, 128)))
        self.services.sound.open()
        self._event_mapper.gamepads.open()

    def frame(self, seconds: float) -> bool:
        """Take the input, let time pass, and draw. Says whether anything is in motion."""
        self._age += seconds
        for repeat in self._event_mapper.held.update(seconds):
            self._deliver(repeat)
        for event in pygame.event.get():
            self._take(event)
        self._follow_pointer(pygame.mouse.get_pos() if pygame.mouse.get_focused() else None)
        self._follow_focus()
        moving = self.shell.update(seconds) or self._stale or bool(self._event_mapper.held)
        if self.stack.screens:
            self._follow_size()
            if moving or self._stale:
                self._draw()
            else:
                self.stack.top.prepare(self.canvas)
        self._stale = False
        return moving

    def _take(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.stack.close_all()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._exposed = self._stale = True
        elif event.type == pygame.MOUSEMOTION:  # a quick drag needs every point of its way
            self._follow_pointer(event.pos)
        elif self.stack.screens:
            for meaning in self._event_mapper.translate(event, self.stack.top.listening, self._units):
                self._deliver(meaning)

    def _deliver(self, event: Input) -> None:
        self._stale = True
        self.shell.handle(event)

    @property
    def _units(self) -> float:
        """Layout units in one unit of the window, which on a HiDPI display is more than a pixel."""
        return self.canvas.area.w / self.window.size[0]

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

    def _follow_size(self) -> None:
        settings = self.services.settings
        if self._fullscreen != settings.fullscreen:
            self._fullscreen = settings.fullscreen
            if self._fullscreen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        size = self.window.get_surface().size
        if size != self.canvas.size:
            self.canvas = Canvas(size, self.canvas.art)
            self.stack.resize(self.canvas.area)
            self._stale = True
            if not self._fullscreen and all(extent in WINDOW_SIZES for extent in self.window.size):
                settings.window_width, settings.window_height = self.window.size

    def _draw(self) -> None:
        if self._exposed:
            self.canvas.forget_last_frame()
            self._exposed = False
        self.shell.draw(self.canvas)
        if self.canvas.present(self.window.get_surface()):
            self.window.flip()
        if self._title != (title := self.shell.title):
            self._title = self.window.title = title
