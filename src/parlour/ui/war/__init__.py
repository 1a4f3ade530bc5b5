"""War in the window."""
