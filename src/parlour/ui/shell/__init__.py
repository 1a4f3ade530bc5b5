"""The program as a platform sees it: the shell, and which screen shows what."""
