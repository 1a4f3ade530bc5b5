"""The seam between the screens and a platform: every job that the one asks of the other.

In the other direction a platform drives the `Shell`. The platform hands over the window's size, the inputs
and the time that has passed, and paints the sprites that the shell draws.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from parlour.language import ENGLISH
from parlour.net.network import Network
from parlour.ui.pictures import Artwork, Font


class Painter(Protocol):
    """What screens need to know about pictures before they are painted."""

    def text_width(self, text: str, font: Font) -> int:
        """How many pixels wide one line of text is."""

    def edge_colour(self, artwork: Artwork) -> str:
        """The colour at the top edge of a drawing, or its average colour if that edge is transparent."""

    def prepare(self, artworks: Sequence[Artwork]) -> None:
        """Make these drawings in spare time, since they will soon show. This replaces any earlier list."""


class Speaker(Protocol):
    """The player of the files in `res/sounds` and `res/music`. With no device it does nothing."""

    def play(self, effect: str, gain: float, pan: float) -> float:
        """Start an effect, and return its seconds, or 0. `pan` runs from -1 on the left to 1 on the right."""

    def start_loops(self, names: Sequence[str]) -> bool:
        """Start some loops of music silently and in step. False if they are not loaded yet: ask again."""

    def mix_loops(self, levels: Mapping[str, float], gain: float) -> None:
        """Set the level of each loop that is playing, and the gain of them all."""

    def stop_loops(self) -> None:
        """End the music at once."""

    def stop_effects(self) -> None:
        """Cut short every effect."""


class Safekeeping(NamedTuple):
    """What the player should know about where their data is kept. On a disk there is nothing to know."""

    at_risk: bool = False  # True if the platform has refused to promise that it will keep the data
    install: Callable[[], object] | None = None  # the way to install the program, which makes the data safer
    set_apart: bool = False  # True in an installed program that cannot see what the browser has stored


class Wishes(NamedTuple):
    """What the player has asked of the system or the browser. Settings may overrule the first two."""

    language: str = ENGLISH
    text_scale: float = 1  # of the usual size
    zoom: float = 1  # a browser's. The window's density includes it.


class Platform(Protocol):
    """The desktop or a browser. A screen asks what the platform can do, and never which one it is."""

    @property
    def painter(self) -> Painter:
        """Its pictures."""

    @property
    def speaker(self) -> Speaker:
        """Its sound."""

    @property
    def network(self) -> Network:
        """Its way to other players."""

    @property
    def can_quit(self) -> bool:
        """Whether the program can end itself. A browser's tab cannot."""

    @property
    def edits_text(self) -> bool:
        """Whether it lays a field of its own over a `TextField`, and reports each edit as `Rewritten`."""

    @property
    def site_address(self) -> str | None:
        """The address of the page that the program runs in, without its `#` part. The desktop has none."""

    @property
    def choose_file(self) -> Callable[[], object] | None:
        """The way to open a file chooser, if there is one. The file chosen arrives as `Dropped`."""

    @property
    def can_fill_screen(self) -> bool:
        """Whether it has a full screen to offer. An iPhone has none."""

    @property
    def safekeeping(self) -> Safekeeping:
        """How safe the player's data is with it."""

    @property
    def wishes(self) -> Wishes:
        """The player's language, size of text and zoom."""

    def fetch_catalogue(self, language: str, then: Callable[[bytes | None], object]) -> None:
        """Hand a language's compiled messages to `then`, now or soon, or None if they cannot be had."""

    def hand_over(self, path: Path, then: Callable[[str], object]) -> None:
        """Give the player a file that has just been written for them, and tell `then` what came of that."""

    def copy(self, text: str) -> bool:
        """Put text on the clipboard, and say whether that worked."""

    def share(self, text: str) -> bool:
        """Offer text to the device's other programs, such as a chat, and say whether the platform can."""

    def paste(self, then: Callable[[str], object]) -> None:
        """Hand the clipboard's text to `then`, now or once the player has allowed it."""

    def upgrade(self, link: str) -> None:
        """Start again at the part of a link after its `#`, if the platform can get a newer Parlour."""

    def announce(self, text: str) -> None:
        """Have a screen reader say something, where the platform has one."""

    def attract_attention(self) -> None:
        """Make the window noticed, if it is hidden or behind another."""

    def log(self, text: str) -> None:
        """Write a line where it outlasts the window: the terminal, or the browser's console."""
