"""Many games at once, without a window."""
