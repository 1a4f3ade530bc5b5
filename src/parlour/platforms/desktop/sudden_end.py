"""The ways in which a system ends the program without an event, an exception or time to react to a signal.

SDL hears of none of them, so each is caught through the system's own library.
"""

import ctypes
import os
import signal
import sys
import time
from collections.abc import Callable

import pygame

from parlour.platforms.desktop.stderr import tell_terminal

# If this name stood in the call, PyInstaller would bundle a copy, and the system's own must be used.
XLIB = "libX11.so.6"

# C holds only the addresses of these functions, so they are kept here from the garbage collector.
_callbacks: list[object] = []


def save_before_sudden_end(window: pygame.Window, save: Callable[[], None]) -> None:
    """See that the game is saved if the display goes away, or Windows logs off or closes the console."""
    if sys.platform == "win32":
        _on_logging_off(window, save)
        _on_closing_console()
    elif pygame.display.get_driver() == "x11":
        _on_losing_x_server(save)


def _on_losing_x_server(save: Callable[[], None]) -> None:
    """Xlib calls this handler when its connection breaks, and allows the program to go no further."""

    def handler(display: int) -> int:
        try:
            save()
            tell_terminal("the display has gone away. Look for your game under Your games.")
        finally:
            os._exit(1)  # An ordinary exit would have SDL close the display, and so end up here again.

    _callbacks.append(callback := ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)(handler))
    ctypes.CDLL(XLIB).XSetIOErrorHandler(callback)


if sys.platform == "win32":
    from ctypes.wintypes import BOOL, DWORD, HWND, LPARAM, UINT, WPARAM

    WM_ENDSESSION = 0x16
    CTRL_CLOSE_EVENT = 2
    CONSOLE_GRACE = 5  # the seconds that Windows allows a program whose console has closed

    def _on_logging_off(window: pygame.Window, save: Callable[[], None]) -> None:
        """Windows sends the window a message, and may end the program as soon as that is answered."""
        controls = ctypes.WinDLL("comctl32")
        controls.DefSubclassProc.argtypes = HWND, UINT, WPARAM, LPARAM
        controls.DefSubclassProc.restype = LPARAM

        @ctypes.WINFUNCTYPE(LPARAM, HWND, UINT, WPARAM, LPARAM, WPARAM, WPARAM)
        def handler(handle: int, message: int, first: int, second: int, *unused: int) -> int:
            if message == WM_ENDSESSION and first:  # `first` is 0 if the user has decided to stay.
                save()
            return int(controls.DefSubclassProc(handle, message, first, second))  # SDL gets every message.

        _callbacks.append(handler)
        controls.SetWindowSubclass(HWND(window.handle), handler, WPARAM(0), WPARAM(0))

    def _on_closing_console() -> None:
        """Windows calls this handler on a new thread, and ends the program when it returns.

        So it asks the main thread to stop as usual, and then waits for that to end the program first.
        """

        @ctypes.WINFUNCTYPE(BOOL, DWORD)
        def handler(event: int) -> bool:
            if event == CTRL_CLOSE_EVENT:
                signal.raise_signal(signal.SIGTERM)
                time.sleep(CONSOLE_GRACE)
            return False  # Ctrl+C is left to Python's own handler.

        _callbacks.append(handler)
        ctypes.WinDLL("kernel32").SetConsoleCtrlHandler(handler, BOOL(1))
