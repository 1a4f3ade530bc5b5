"""War's screens."""
