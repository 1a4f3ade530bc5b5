"""Versus with a friend on another machine: hosting, joining, the room, and its rounds."""
