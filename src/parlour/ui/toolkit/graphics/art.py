"""The pictures in `res/`, or a player's replacements for them, at any size."""

import re
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Surface

from parlour import res
from parlour.store.settings.values import Settings
from parlour.ui.toolkit.graphics.shapes import Size

SUFFIXES = ".svg", ".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif"
PICTURES = res.FOLDER / "pictures"
CLOTH_ENLARGEMENT = 8  # The built-in cloth is drawn this many times too small, which is quicker.
TRIAL_SIZE = 8, 8  # pixels

# The four-colour deck prints two suits in another ink. By the last letter of a card's name:
FOUR_COLOUR_INKS = {"D": (b"#c62839", b"#1668c9"), "C": (b"#1c2233", b"#14793f")}

_ROOT_WITH_VIEW = re.compile(rb"<svg\b[^>]*viewBox[^>]*")


class Art:
    """Draws pictures by name. `faults` tells of each replacement that could not be used."""

    def __init__(self, settings: Settings, replacements: Path | None = None) -> None:
        self.faults: list[str] = []
        self._settings = settings
        self._replacements: dict[str, Path] = {}
        # Cards are slow to draw, so the latest drawing of each picture is kept.
        self._latest: dict[str, tuple[object, Surface]] = {}
        if replacements:
            self._look_in(replacements)

    @property
    def variant(self) -> bool:
        """The setting that changes how pictures look. Any cache of pictures must have it in its key."""
        return self._settings.four_colour

    def picture(self, name: str, size: Size, cover: bool = False) -> Surface:
        """The picture, never stretched: as large as fits in `size`, or cropped to `cover` it."""
        if cover:
            return self._drawn(name, size, cover)  # These are large and seldom needed, so none is kept.
        if self._latest.get(name, (None,))[0] != (wanted := (size, self.variant)):
            self._latest[name] = wanted, self._drawn(name, size, cover)
        return self._latest[name][1]

    def _drawn(self, name: str, size: Size, cover: bool) -> Surface:
        if name in self._replacements and (replaced := self._replaced(name, size, cover)):
            return replaced
        source = (PICTURES / f"{name}.svg").read_bytes()
        if self._settings.four_colour and name[-1] in FOUR_COLOUR_INKS:
            source = source.replace(*FOUR_COLOUR_INKS[name[-1]])
        if cover:  # The built-in cloth has no sharp detail, so it looks the same when enlarged.
            small = size[0] // CLOTH_ENLARGEMENT + 2, size[1] // CLOTH_ENLARGEMENT + 2
            return pygame.transform.smoothscale(_from_svg(source, small, cover), size)
        return _framed(_from_svg(source, size, cover), size)

    def _look_in(self, folder: Path) -> None:
        names = {path.stem.lower(): path.stem for path in PICTURES.iterdir()}
        for path in sorted(folder.iterdir()):
            if path.suffix.lower() not in SUFFIXES or path.name.startswith("."):
                continue
            if name := names.get(path.stem.lower()):
                self._replacements[name] = path
                # Try the file now, so that a bad one is reported at the start and not during a game.
                self._replaced(name, TRIAL_SIZE, cover=False)
            else:
                self.faults.append(f"{path.name} is not used: no built-in picture has that name.")

    def _replaced(self, name: str, size: Size, cover: bool) -> Surface | None:
        path = self._replacements[name]
        try:
            if path.suffix.lower() == ".svg":
                return _framed(_from_svg(path.read_bytes(), size, cover), size)
            return _framed(_scaled(pygame.image.load(path), size, cover), size)
        except (OSError, pygame.error, ZeroDivisionError):
            del self._replacements[name]
            self.faults.append(f"{path.name} cannot be read as a picture, so the built-in one is used.")
            return None


def _scaled(image: Surface, size: Size, cover: bool) -> Surface:
    factor = (max if cover else min)(size[0] / image.width, size[1] / image.height)
    scaled = max(1, round(image.width * factor)), max(1, round(image.height * factor))
    return pygame.transform.smoothscale(image.convert_alpha(), scaled)


def _from_svg(source: bytes, size: Size, cover: bool) -> Surface:
    if not cover:
        return pygame.image.load_sized_svg(BytesIO(source), size).convert_alpha()
    # SDL can only fit a picture inside a size, but SVG itself can crop one that has a view box.
    cropping = b' width="%d" height="%d" preserveAspectRatio="xMidYMid slice"' % size
    cropped = _ROOT_WITH_VIEW.sub(lambda tag: tag[0] + cropping, source, count=1)
    image = pygame.image.load(BytesIO(cropped), "cover.svg")
    return image.convert_alpha() if image.size == size else _scaled(image, size, cover)


def _framed(image: Surface, size: Size) -> Surface:
    """The image centred on a surface of exactly `size`."""
    if image.get_size() == size:
        return image
    frame = Surface(size, pygame.SRCALPHA)
    frame.blit(image, image.get_rect(center=frame.get_rect().center))
    return frame
