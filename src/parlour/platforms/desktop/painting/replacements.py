"""The pictures that a player gives with `--res`: checking the files, and reading them."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import pygame
from PIL import ExifTags, Image, ImageOps
from pygame import Surface

from parlour.platforms.desktop.painting.picture_names import picture_name
from parlour.ui.pictures import Size

# A file with any of these suffixes is meant as a picture, so it is either used or named in a notice.
SUFFIXES = {*Image.registered_extensions(), ".svg", ".svgz", ".avif", ".heic", ".heif", ".jxl"}
FORMATS = "PNG", "JPEG", "WEBP", "BMP", "GIF"  # Pillow knows many more, and goes by a file's contents.

MILLION = 1_000_000
# A phone's photograph has 12 to 50 million pixels.
MOST_PIXELS = 100 * MILLION
LONGEST_SIDE = 30_000
MOST_BYTES = 100 * MILLION
MOST_SVG_BYTES = 2 * MILLION
Image.MAX_IMAGE_PIXELS = None  # These limits take the place of Pillow's own.
warnings.filterwarnings("ignore", module="PIL")  # It warns of a camera's faulty notes, and goes on.

# A picture is read once, and kept at no more than this size: enough for a card, or the cloth, at 4K.
KEPT_SIDE = 800
KEPT_COVER_SIDE = 3840
SVG_COVER_SIZE = 2048, 2048  # SDL cannot crop an SVG as it draws, so the cloth is drawn whole, within this.
TRIAL_SIZE = 8, 8
FILES_NAMED = 3  # in one notice

UNREADABLE = "it cannot be read as SVG, PNG, JPEG, WebP, BMP or GIF"
NOT_A_FILE = "it is not an ordinary file"
TAKEN = "another file stands for the same picture"
TOO_LARGE = (
    f"a picture may have {MOST_PIXELS // MILLION} million pixels, {LONGEST_SIDE:,} on a side, "
    f"and {MOST_BYTES // MILLION} MB, or {MOST_SVG_BYTES // MILLION} MB as SVG"
)


class UnusablePictureError(Exception):
    """A file cannot stand for a picture. The message is the reason, for the player."""


class Replacements:
    """A folder of pictures. Only the head of each file is read until its picture is first shown."""

    def __init__(self, folder: Path, names: list[str]) -> None:
        self._paths: dict[str, Path] = {}
        self._kept: dict[str, Image.Image] = {}
        self._refused: dict[str, list[str]] = {}  # the files' names, by reason
        self._names = names
        exact = {name.lower() for name in names}
        files = [path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES and path.name[0] != "."]
        # A file that has exactly a picture's name gets the first chance to stand for it.
        for path in sorted(files, key=lambda path: (path.stem.lower() not in exact, path.name)):
            with self._noting_faults(path):
                name = self._name_for(path)
                _check(path)
                self._paths[name] = path

    def take_faults(self) -> list[str]:
        """A notice for each reason why files have been refused since the last call.

        They answer an option of the command line, and so are in English as it is.
        """
        refused, self._refused = self._refused, {}
        return [f"Not used: {_some_of(files)}, since {reason}." for reason, files in refused.items()]

    def picture(self, name: str, size: Size, cover: bool) -> Surface | None:
        """As large as fits in `size`, or cropped to `cover` it. None if the built-in one is to be used."""
        if not (path := self._paths.get(name)):
            return None
        with self._noting_faults(path):
            if _is_svg(path) and not cover:
                return _from_svg(path, size)
            if name not in self._kept:
                self._kept[name] = _read(path, KEPT_COVER_SIDE if cover else KEPT_SIDE)
            return _scaled(self._kept[name], size, cover)
        self._paths.pop(name, None)
        return None

    def _name_for(self, path: Path) -> str:
        name = picture_name(path.stem, self._names)
        if name is None:
            names = ", ".join(name for name in self._names if name.isalpha() and name.islower())
            raise UnusablePictureError(
                f"a file's name must hold one picture's name: {names}, or one of the 52 cards, such as 10H"
            )
        if name in self._paths:
            raise UnusablePictureError(TAKEN)
        return name

    @contextmanager
    def _noting_faults(self, path: Path) -> Iterator[None]:
        try:
            yield
        except UnusablePictureError as error:
            self._refused.setdefault(str(error), []).append(path.name)
        except (OSError, ValueError, SyntaxError, pygame.error):  # Pillow raises each of the first three.
            self._refused.setdefault(UNREADABLE, []).append(path.name)


def _check(path: Path) -> None:
    """Raise an error for what can be seen to be wrong without decoding a large file."""
    if not path.is_file():  # Reading a pipe or a device might never end.
        raise UnusablePictureError(NOT_A_FILE)
    if path.stat().st_size > (MOST_SVG_BYTES if _is_svg(path) else MOST_BYTES):
        raise UnusablePictureError(TOO_LARGE)
    if _is_svg(path):
        _from_svg(path, TRIAL_SIZE)
        return
    with Image.open(path, formats=FORMATS) as image:
        if image.width * image.height > MOST_PIXELS or max(image.size) > LONGEST_SIDE:
            raise UnusablePictureError(TOO_LARGE)


def _read(path: Path, side: int) -> Image.Image:
    """A picture no larger than a square, and upright: a phone stores its photographs on their side."""
    if _is_svg(path):
        drawn = _from_svg(path, SVG_COVER_SIZE)
        return Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA"))
    with Image.open(path, formats=FORMATS) as file:
        # Pillow would clip the greys of a 16-bit picture to white, instead of scaling them.
        image = file.point(lambda grey: grey / 256).convert("L") if file.mode == "I;16" else file
        image.thumbnail((side, side), reducing_gap=1)  # This decodes a JPEG at a fraction of its size.
        orientation = file.getexif().get(ExifTags.Base.Orientation, 1)
        image = image.convert("RGBA")
    # Turning a picture writes all its tags again, which fails on a mistyped one. So only this one is kept.
    image.info.clear()
    image.getexif()[ExifTags.Base.Orientation] = orientation
    return ImageOps.exif_transpose(image)


def _scaled(image: Image.Image, size: Size, cover: bool) -> Surface:
    if cover:  # This crops first. A thin picture, enlarged first, could take gigabytes.
        image = ImageOps.fit(image, size)
    else:
        factor = min(size[0] / image.width, size[1] / image.height)
        image = image.resize((max(1, round(image.width * factor)), max(1, round(image.height * factor))))
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA").convert_alpha()


def _from_svg(path: Path, size: Size) -> Surface:
    return pygame.image.load_sized_svg(BytesIO(path.read_bytes()), size).convert_alpha()


def _is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def _some_of(files: list[str]) -> str:
    more = len(files) - FILES_NAMED
    return ", ".join(files[:FILES_NAMED]) + (f" and {more:,} more" if more > 0 else "")
