"""The browser's answers to what the screens ask of a platform."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from parlour.net.network import Network
from parlour.platforms.browser.painter import CanvasPainter


class WebSpeaker:
    """The browser's `Speaker`, which plays through the `page`'s own."""

    def __init__(self, page: Any) -> None:
        self._page = page
        self._gains: dict[str, float] = {}  # what the page was last told of each loop

    def play(self, effect: str, gain: float, pan: float) -> float:
        """Start an effect, and return its seconds."""
        return float(self._page.play(effect, gain, pan))

    def start_loops(self, names: Sequence[str]) -> bool:
        """Start some loops silently and in step, once they are loaded and the browser allows sound."""
        self._gains = {}
        return bool(self._page.startLoops(json.dumps(names)))

    def mix_loops(self, levels: Mapping[str, float], gain: float) -> None:
        """Set the level of each loop that is playing, and the gain of them all."""
        for name, level in levels.items():
            if self._gains.get(name) != level * gain:
                self._gains[name] = level * gain
                self._page.setLoopGain(name, level * gain)

    def stop_loops(self) -> None:
        """End the music at once."""
        self._page.stopLoops()

    def stop_effects(self) -> None:
        """Cut short every effect."""
        self._page.stopEffects()


class BrowserPlatform:
    """The browser's `Platform`. `page` holds the JavaScript objects that `page/main.js` makes."""

    can_quit = False
    edits_text = True

    def __init__(self, page: Any, site_address: str, network: Network) -> None:
        self.painter = CanvasPainter(page.painter)
        self.speaker = WebSpeaker(page.speaker)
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
