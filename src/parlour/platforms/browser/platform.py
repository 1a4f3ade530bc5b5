"""The browser's answers to what the screens ask of a platform."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import js

from parlour.language import first_known, tr, translatable
from parlour.net.network import Network
from parlour.platforms.browser.painter import CanvasPainter
from parlour.platforms.browser.speaker import WebSpeaker
from parlour.ui.platform import Safekeeping, Wishes

# By how `handOver` in `page/tab.js` ended. No page can learn whether a download has arrived.
HANDED_OVER = {
    "shared": translatable("Passed on as {name}"),
    "declined": translatable("You closed the sheet, so the file was not saved."),
    "download": translatable("Look for {name} among your downloads."),
}


class BrowserPlatform:
    """The browser's `Platform`. `page` holds the JavaScript objects that `page/main.js` makes."""

    can_quit = False
    edits_text = True

    def __init__(self, page: Any, site_address: str, network: Network) -> None:
        self.painter = CanvasPainter(page.painter)
        self.speaker = WebSpeaker(list(page.files))
        self.network = network
        self.site_address = site_address
        self.can_fill_screen = bool(getattr(js.document, "fullscreenEnabled", False))
        self.wishes = Wishes(first_known(page.wishes.languages.split()), page.wishes.textScale)
        self.wants_attention = False
        self.take_clipboard: Callable[[str], object] = lambda text: None  # whoever last asked for its text
        self._tab = page.tab
        self._mirror = page.mirror
        self._page_wishes = page.wishes

    @property
    def safekeeping(self) -> Safekeeping:
        """Only iOS has `standalone`, and only there does an installed site have a storage of its own."""
        install = self._install if self._tab.installable else None
        return Safekeeping(self._tab.refusedToPersist, install, getattr(js.navigator, "standalone", False))

    def fetch_catalogue(self, language: str, then: Callable[[bytes | None], object]) -> None:
        """Fetch a language's messages from the site."""
        self._page_wishes.fetchCatalogue(language).then(lambda data: then(data.to_bytes() if data else None))

    def choose_file(self) -> None:
        """Open the browser's file chooser."""
        self._tab.chooseFile()

    def hand_over(self, path: Path, then: Callable[[str], object]) -> None:
        """Offer the file on a phone's sheet for sharing, or else as a download."""
        outcome = self._tab.handOver(str(path), path.name)
        outcome.then(lambda how: then(tr(HANDED_OVER[how], name=path.name)))
        path.unlink()  # The page has taken a copy.

    def copy(self, text: str) -> bool:
        """Put text on the clipboard, and say whether that worked."""
        return bool(self._tab.copy(text))

    def share(self, text: str) -> bool:
        """Open the device's sheet for sharing, which a browser has only in a secure context."""
        return bool(self._tab.share(text))

    def paste(self, then: Callable[[str], object]) -> None:
        """Ask for the clipboard's text. The browser may first ask the player."""
        self.take_clipboard = then
        self._tab.readClipboard()

    def upgrade(self, link: str) -> None:
        """Reload the page at a link, once a newer version of the site has come."""
        self._tab.upgrade(link)

    def announce(self, text: str) -> None:
        """Have a screen reader say something."""
        self._mirror.announce(text)

    def attract_attention(self) -> None:
        """Have the tab's title marked, until the player comes back to it."""
        self.wants_attention = True

    def log(self, text: str) -> None:
        """Write a line in the browser's console."""
        print(text)

    def _install(self) -> None:
        self._tab.install()
