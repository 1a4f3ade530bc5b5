"""The part of `browser_scenes` that runs both in a page and on the desktop."""

from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import Mock, patch

from parlour.entropy import Today
from parlour.store.worker import Worker
from parlour.ui.pictures import Sprite
from parlour.ui.platform import Painter, Safekeeping
from tools import screen_driver
from tools.network.offline import OfflineNetwork
from tools.scenes import SCENES

NOW = 1_790_000_000  # in seconds since 1970
TODAY = Today("2026-09-21", local=739_880)
DESKTOP = {"size": (1280, 800)}
PHONE = {"size": (780, 1500), "density": 2, "touch": True}


class PlainPlatform:
    """A `Platform` that has only a painter of its own, so that nothing else can set two runs apart."""

    can_quit = False
    can_fill_screen = True
    safekeeping = Safekeeping()
    edits_text = False
    site_address = None
    choose_file = None

    def __init__(self, painter: Painter) -> None:
        self.painter, self.network = painter, OfflineNetwork()
        self.speaker = Mock(play=lambda *_: 0, start_loops=lambda _: False)
        self.fetch_catalogue = lambda code, then: then(None)
        self.copy = self.paste = self.share = lambda *_: True
        self.announce = self.attract_attention = self.log = lambda *_: True


def play(name: str, painter: Painter, phone: bool) -> list[Sprite]:
    """The last frame of a scene. The date and all that is random are the same on every run."""
    parts: dict[str, Any] = {
        "DesktopPlatform": lambda _: PlainPlatform(painter),
        "ThreadedWorker": Worker,
        "keyboard_layout": dict,
    }
    with (
        TemporaryDirectory() as folder,
        patch.multiple(screen_driver, **parts),
        patch("os.urandom", Random(1).randbytes),
        patch("parlour.net.invitation.SystemRandom", lambda: Random(1)),
        patch("parlour.store.games.times.now", lambda: NOW),
        patch("parlour.ui.toolkit.services.today", lambda: TODAY),
        closing(screen_driver.ScreenDriver(Path(folder), **PHONE if phone else DESKTOP)) as driver,
    ):
        SCENES[name](driver)
        driver.navigator.touching = driver.touch  # The scene may have pressed keys.
        return driver.shell.draw()


def describe(sprites: list[Sprite]) -> list[str]:
    """The kind, the place and any text of each sprite, in a form that can leave a page."""
    return [
        f"{type(each.picture).__name__} {each.shown} {each.alpha} {each.text_info and each.text_info.text}"
        for each in sprites
    ]


def play_in_page(name: str, painter: Any, phone: bool) -> tuple[list[str], list[tuple[str, str, int, int]]]:
    """Play a scene and paint it. Returns its sprites, and each measured text with its font and width."""
    widths = []

    def text_width(text: str, font: Any) -> int:
        widths.append((text, *font, width := painter.text_width(text, font)))
        return width

    sprites = play(name, Mock(wraps=painter, text_width=text_width), phone)
    painter.resize(sprites[0].picture.size, density=1)
    painter.repaint(sprites)
    return describe(sprites), widths
