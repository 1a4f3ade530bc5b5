"""Every screen, the toolkit that they are made with, and the shell that runs them on any platform."""
