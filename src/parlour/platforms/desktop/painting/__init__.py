"""Turning described pictures into pixels, with pygame."""
