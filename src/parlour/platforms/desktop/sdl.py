"""The calls that pygame lacks, made in the SDL that it has loaded."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import pygame
from pygame import Rect

SdlRect = ctypes.c_int * 4


@cache
def _library() -> ctypes.CDLL:
    # Outside Windows, a library also offers the calls of those that it uses.
    module = Path(pygame.display.__file__)
    library = ctypes.CDLL(str(module.with_name("SDL2.dll") if sys.platform == "win32" else module))
    library.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return library


def usable_bounds() -> Rect:
    """The main screen without its task bar or dock. pygame's `get_desktop_sizes` takes those in."""
    bounds = SdlRect()
    if _library().SDL_GetDisplayUsableBounds(0, bounds):
        raise pygame.error(pygame.get_error())
    return Rect(*bounds)


def show_parts(window: pygame.Window, parts: Sequence[Rect]) -> None:
    """Copy some parts of a window's surface to the screen. `Window.flip` would copy all of it."""
    handle = ctypes.c_void_p(_library().SDL_GetWindowFromID(window.id))
    rects = (SdlRect * len(parts))(*(SdlRect(*part) for part in parts))
    _library().SDL_UpdateWindowSurfaceRects(handle, rects, len(parts))
