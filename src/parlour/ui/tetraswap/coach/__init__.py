"""The screens that help a player to improve: review, practice, progress and the puzzle maker."""
