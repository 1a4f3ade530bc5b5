"""A game of War in words: captions, the transcript, and the command that plays it again."""
