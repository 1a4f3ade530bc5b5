"""The window and everything in it. No other package imports pygame."""

import os

# Both must be set before pygame loads: one silences its greeting on standard output, and without
# the other the first click on an unfocused window is lost.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
