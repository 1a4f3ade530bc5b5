"""The browser's answers to what the screens ask of a platform."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from parlour.net.network import Network
from parlour.platforms.browser.painter import CanvasPainter
from parlour.platforms.browser.speaker import WebSpeaker


class BrowserPlatform:
    """The browser's `Platform`. `page` holds the JavaScript objects that `page/main.js` makes."""

    can_quit = False
    edits_text = True

    def __init__(self, page: Any, site_address: str, network: Network) -> None:
        self.painter = CanvasPainter(page.painter)
        self.speaker = WebSpeaker(list(page.files))
        self.network = network
        self.site_address = site_address
        self.wants_attention = False
        self.take_clipboard: Callable[[str], object] = lambda text: None  # whoever last asked for its text
        self._tab = page.tab
        self._mirror = page.mirror

    def choose_file(self) -> None:
        """Open the browser's file chooser."""
        self._tab.chooseFile()

    def hand_over(self, path: Path) -> str:
        """Download the file."""
        self._tab.download(str(path), path.name)
        return f"Downloaded as {path.name}"

    def copy(self, text: str) -> bool:
        """Put text on the clipboard, and say whether that worked."""
        return bool(self._tab.copy(text))

    def share(self, text: str) -> None:
        """Open the device's sheet for sharing, which a browser has only in a secure context."""
        self._tab.share(text)

    def paste(self, then: Callable[[str], object]) -> None:
        """Ask for the clipboard's text. The browser may first ask the player."""
        self.take_clipboard = then
        self._tab.readClipboard()

    def announce(self, text: str) -> None:
        """Have a screen reader say something."""
        self._mirror.announce(text)

    def attract_attention(self) -> None:
        """Have the tab's title marked, until the player comes back to it."""
        self.wants_attention = True

    def log(self, text: str) -> None:
        """Write a line in the browser's console."""
        print(text)
