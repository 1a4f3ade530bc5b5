"""The desktop's answers to what the screens ask of a platform."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame

from parlour import res
from parlour.language import first_known, tr
from parlour.net.network import Network
from parlour.platforms.desktop.mixer import Mixer
from parlour.platforms.desktop.painting.painter import SurfacePainter
from parlour.platforms.desktop.stderr import tell_terminal
from parlour.ui.platform import Safekeeping, Wishes


class DesktopPlatform:
    """The desktop's `Platform`. `replacements` is the folder of the player's own pictures, if any."""

    can_quit = True
    can_fill_screen = True
    safekeeping = Safekeeping()
    edits_text = False
    site_address: str | None = None
    choose_file = None  # SDL has no chooser, so files are dropped on the window.

    def __init__(self, network: Network, replacements: Path | None = None) -> None:
        self.painter = SurfacePainter(replacements)
        self.speaker = Mixer()
        self.network = network
        self.window: pygame.Window | None = None
        self.wishes = Wishes(first_known(each["language"] for each in pygame.system.get_pref_locales()))

    def fetch_catalogue(self, language: str, then: Callable[[bytes | None], object]) -> None:
        """Read a language's messages from the package."""
        path = res.catalogue(language)
        then(path.read_bytes() if path.exists() else None)

    def hand_over(self, path: Path, then: Callable[[str], object]) -> None:
        """The file is already where the player can reach it."""
        then(tr("Saved as {path}", path=path))

    def copy(self, text: str) -> bool:
        """Put text on the clipboard, and say whether that worked."""
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True

    def share(self, text: str) -> bool:
        """Do nothing, since SDL cannot."""
        return False

    def paste(self, then: Callable[[str], object]) -> None:
        """Hand the clipboard's text to `then`. It is empty where there is no clipboard."""
        text = ""
        with suppress(pygame.error, UnicodeError):
            text = pygame.scrap.get_text()
        then(text)

    def upgrade(self, link: str) -> None:
        """Do nothing, since the player does the installing."""

    def announce(self, text: str) -> None:
        """Do nothing, since SDL has no way to a screen reader."""

    def attract_attention(self) -> None:
        """Flash the window's place in the task bar."""
        if self.window and not self.window.focused:
            with suppress(pygame.error):  # Not every display can.
                self.window.flash(pygame.FLASH_UNTIL_FOCUSED)

    def log(self, text: str) -> None:
        """Write a line in the terminal."""
        tell_terminal(text)
