"""Plays each scene in Chromium and on the desktop, and compares the two: `python -m tools.browser_scenes`.

The page plays first. The two platforms measure a line of text a few pixels apart, which can move a word to
another line, so the desktop is then given the page's measures. It must describe the very same sprites, and
paint nearly the same pixels.
"""

from base64 import b64decode
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import click
import numpy
import pygame
from PIL import Image
from typing_extensions import override

from parlour.platforms.browser.building.folders import read_files
from parlour.platforms.browser.building.toolchain import CHECKOUT, pyodide_folder
from parlour.platforms.desktop.frame_clock import FRAME
from parlour.platforms.desktop.painting.painter import SurfacePainter
from parlour.ui.pictures import Font, Lettering, Picture, Sprite
from tools.browser import BrowserTab, chromium, new_context, served
from tools.browser_scenes_player import describe, play, play_in_page
from tools.scenes import SCENES

# The side of a square in pixels, and how far its mean colour may differ, out of 255. The small square finds
# a mark that is out of place, and the large one a faint panel. The platforms place letters a little apart,
# which alone makes differences of up to 34 and 6.
TOLERANCES = {16: 44, 64: 8}

# The scenes need `unittest.mock`, which the site leaves out. They import the desktop, and make no use of it.
PREPARE = f"""
import sys
sys.path.append("/tmp/python_stdlib.zip")
from unittest.mock import Mock
sys.path[-1] = "/tmp"
sys.modules["pygame"] = Mock()
for module in "events", "frame_clock", "platform", "threaded_worker":
    sys.modules["parlour.platforms.desktop." + module] = Mock(FRAME={FRAME})
from tools.browser_scenes_player import play_in_page
"""


class Drawn(NamedTuple):
    """A scene as one platform has it."""

    sprites: list[str]
    picture: Image.Image


class GuidedPainter(SurfacePainter):
    """The desktop's painter, with each line of text made as wide as a page has measured it."""

    def __init__(self) -> None:
        super().__init__()
        self.widths: dict[tuple[str, Font], int] = {}

    @override
    def text_width(self, text: str, font: Font) -> int:
        return self.widths.get((text, font)) or super().text_width(text, font)

    @override
    def _make(self, picture: Picture) -> pygame.Surface:
        image = super()._make(picture)
        if isinstance(picture, Lettering):
            return pygame.transform.smoothscale(image, (picture.size[0], image.height))
        return image

    def picture_of(self, sprites: list[Sprite]) -> Image.Image:
        """A whole frame."""
        surface = pygame.Surface(sprites[0].picture.size).convert()
        self.forget_last_frame()
        self.repaint(surface, sprites)
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


class SceneStage:
    """A tab and a desktop's painter, both ready to play scenes."""

    def __init__(self, tab: BrowserTab) -> None:
        self.tab, self.painter = tab, GuidedPainter()
        files = read_files(CHECKOUT, "tools/**/*.py") | read_files(CHECKOUT, "tests/fixtures/backup-*")
        tab.put_files(files | read_files(pyodide_folder(), "python_stdlib.zip"), "/tmp")
        tab.run(PREPARE)

    def draw(self, name: str, phone: bool = False) -> tuple[Drawn, Drawn]:
        """A scene in the browser, and on the desktop."""
        call = f"{play_in_page.__name__}({name!r}, services.platform.painter, {phone})"
        (described, widths), address = self.tab.value(f"{call}, js.picture.toDataURL()")
        picture = Image.open(BytesIO(b64decode(address.partition(",")[2]))).convert("RGB")
        self.painter.widths |= {(text, Font(*font)): width for text, *font, width in widths}
        sprites = play(name, self.painter, phone)
        return Drawn(described, picture), Drawn(describe(sprites), self.painter.picture_of(sprites))


def difference(one: Image.Image, other: Image.Image) -> float:
    """How far two pictures differ where they differ most, as a share of what is tolerated."""
    return max(
        numpy.abs(numpy.asarray(one.reduce(side), int) - numpy.asarray(other.reduce(side), int)).max() / most
        for side, most in TOLERANCES.items()
    )


@click.command()
@click.argument("words", nargs=-1)
@click.option("--phone", is_flag=True, help="At a phone's size.")
@click.option("--out", type=click.Path(path_type=Path), default="screenshots/browser", show_default=True)
def main(words: tuple[str, ...], phone: bool, out: Path) -> None:
    """Compare the scenes that have one of WORDS in their name, or all of them. Above 1 they differ."""
    out.mkdir(parents=True, exist_ok=True)
    with served() as site, chromium() as browser:
        stage = SceneStage(BrowserTab(new_context(browser), site.plain_address))
        for name in (name for name in SCENES if not words or any(word in name for word in words)):
            page, desktop = stage.draw(name, phone)
            page.picture.save(out / f"{name}-browser.png")
            desktop.picture.save(out / f"{name}-desktop.png")
            remark = "" if page.sprites == desktop.sprites else ", with other sprites"
            print(f"{difference(page.picture, desktop.picture):5.2f} {name}{remark}", flush=True)


if __name__ == "__main__":
    main()
