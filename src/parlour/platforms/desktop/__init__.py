"""Parlour in a window. No other package imports pygame."""

import os

# These must be set before pygame loads.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # or it would print a greeting
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # or an unfocused window would lose a click
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # or Windows would enlarge a blurred picture
os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")  # or the display would never sleep
os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or an input method on Windows would not show its choices
# Linux desktops find the window's name and icon in parlour.desktop by these.
os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", "parlour")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "parlour")
