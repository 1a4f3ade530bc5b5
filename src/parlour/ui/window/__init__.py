"""The real window: starting it, its frames, and which screen it shows."""
