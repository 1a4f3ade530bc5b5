"""The player's saves, finished games and scores, and the SQLite file that keeps them."""
