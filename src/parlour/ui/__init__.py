"""The window and everything in it. No other package imports pygame."""

import os

# These must be set before pygame loads.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # or it would print a greeting
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # or an unfocused window would lose a click
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # or Windows would enlarge a blurred picture
