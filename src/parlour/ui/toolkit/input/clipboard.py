"""The system's clipboard, where there is one."""

import pygame


def copy(text: str) -> bool:
    """Put text on the clipboard, and say whether that worked."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def paste() -> str:
    """The text on the clipboard, if any."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
