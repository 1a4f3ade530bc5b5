"""Learning from a recorded game: its missed chances, practising them, and making puzzles."""
