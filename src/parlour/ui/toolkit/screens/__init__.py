"""The stack of screens, and the general kinds of screen."""
