"""Saving all that the player has as one file, and adding such a file to what they have."""
