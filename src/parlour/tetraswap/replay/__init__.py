"""Writing a match down, and playing it again."""
