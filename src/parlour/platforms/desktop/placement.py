"""Where the window opens and how large, and remembering how the player leaves it.

Sizes here are in the window's own units, which on a HiDPI display are more than a pixel.
"""

import pygame
from pygame import Rect

from parlour.platforms.desktop.sdl import usable_bounds
from parlour.store.settings.values import WINDOW_SIZES, Settings

# No system tells the size of a window's frame before the window opens, so these are generous guesses.
TITLE_BAR = 40
BORDER = 8
WAYLAND_PANEL = 40  # Wayland does not tell how much of the screen its panels take, either.
# The news that a window was maximised can come a little after its new size, so a size has to last this long.
STEADY_SECONDS = 0.25


def work_area() -> Rect:
    """The main screen without its task bar, dock or panels."""
    area = usable_bounds()
    if pygame.display.get_driver() == "wayland":
        area.h -= WAYLAND_PANEL
    return area


def first_place(settings: Settings, area: Rect) -> Rect:
    """The remembered size in the middle of `area`, made smaller if it and its frame would not fit."""
    room = Rect(area.x + BORDER, area.y + TITLE_BAR, area.w - 2 * BORDER, area.h - TITLE_BAR - BORDER)
    size = min(settings.window_width, room.w), min(settings.window_height, room.h)
    return Rect((0, 0), size).move_to(center=room.center)


class Placement:
    """The window's state, kept in step with the settings: full screen, maximised, and its ordinary size."""

    def __init__(self, window: pygame.Window, settings: Settings) -> None:
        self.minimised = False
        self._window = window
        self._settings = settings
        self._left_maximised = settings.window_maximised
        self._fullscreen = False
        self._since_change: float | None = None  # None while there is no new size to remember

    def finish_opening(self) -> None:
        """On Wayland, maximise the window now. One that opens so makes SDL break the protocol."""
        if self._left_maximised and pygame.display.get_driver() == "wayland":
            self._window.maximize()

    def notice(self, event: pygame.Event) -> None:
        """Take note of what the player or the system has done to the window."""
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self.minimised = event.type == pygame.WINDOWMINIMIZED
        if self._fullscreen:
            return
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._settings.window_maximised = event.type == pygame.WINDOWMAXIMIZED
        elif event.type == pygame.WINDOWRESIZED:
            self._since_change = 0

    def update(self, seconds: float) -> None:
        """Enter or leave full screen if the setting has changed, and remember a size that has lasted."""
        if self._fullscreen != self._settings.fullscreen:
            self._fullscreen = self._settings.fullscreen
            if self._fullscreen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        if self._since_change is not None:
            self._since_change += seconds
            if self._since_change >= STEADY_SECONDS:
                self._since_change = None
                self._remember_size()

    def _remember_size(self) -> None:
        settings, size = self._settings, self._window.size
        ordinary = not (self._fullscreen or settings.window_maximised)
        if ordinary and all(extent in WINDOW_SIZES for extent in size):
            settings.window_width, settings.window_height = size
