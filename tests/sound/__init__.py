"""The effects and the music, as files and as they leave the mixer."""
