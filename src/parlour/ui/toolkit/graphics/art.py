"""The pictures in `res/`, or a player's replacements for them, at any size."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Rect, Surface

from parlour import res
from parlour.store.settings.values import Settings
from parlour.ui.toolkit.graphics.shapes import Size

PICTURES = res.FOLDER / "pictures"
# The built-in cloth has no sharp detail, so it is drawn small and enlarged, which is quicker.
CLOTH_SIZE = 256, 256

# The four-colour deck prints two suits in another ink. By the last letter of a card's name:
FOUR_COLOUR_INKS = {"D": (b"#c62839", b"#1668c9"), "C": (b"#1c2233", b"#14793f")}


class Art:
    """Draws pictures by name, from the folder of `replacements` where that has one."""

    def __init__(self, settings: Settings, replacements: Path | None = None) -> None:
        self._settings = settings
        # Cards are slow to draw, so the latest drawing of each picture is kept.
        self._latest: dict[str, tuple[object, Surface]] = {}
        self._background = ThreadPoolExecutor(1)
        self._ahead: dict[tuple[str, object], Future[Surface]] = {}
        self._replacements = None
        if replacements:
            # This loads Pillow, which few starts need.
            from parlour.ui.toolkit.graphics.replacements import Replacements

            self._replacements = Replacements(
                replacements, sorted(path.stem for path in PICTURES.glob("*.svg"))
            )

    @property
    def variant(self) -> bool:
        """The setting that changes how pictures look. Any cache of pictures must have it in its key."""
        return self._settings.four_colour

    def take_faults(self) -> list[str]:
        """What the player has not yet been told about replacements that cannot be used."""
        return self._replacements.take_faults() if self._replacements else []

    def picture(self, name: str, size: Size, cover: bool = False) -> Surface:
        """The picture, never stretched: as large as fits in `size`, or cropped to `cover` it."""
        if cover:  # These are large and seldom needed, so none is kept.
            return self._drawn(name, size, cover)
        wanted = size, self.variant
        if not self._has(name, wanted):
            ahead = self._ahead.pop((name, wanted), None)
            # One that has not been begun is cancelled, since it would have to wait its turn.
            image = ahead.result() if ahead and not ahead.cancel() else self._drawn(name, size, cover)
            self._latest[name] = wanted, _framed(image, size)
        return self._latest[name][1]

    def draw_ahead(self, names: Iterable[str], size: Size) -> None:
        """Start drawing pictures on another thread, for `picture` to find. This replaces any earlier list."""
        wanted = size, self.variant
        keys = [(name, wanted) for name in names if not self._has(name, wanted)]
        for unwanted in self._ahead.keys() - keys:
            self._ahead.pop(unwanted).cancel()
        for key in keys:
            if key not in self._ahead:
                self._ahead[key] = self._background.submit(self._drawn, key[0], size, cover=False)

    def close(self) -> None:
        """Stop drawing ahead, which must happen before pygame quits."""
        self._background.shutdown(cancel_futures=True)

    def _has(self, name: str, wanted: object) -> bool:
        return name in self._latest and self._latest[name][0] == wanted

    def _drawn(self, name: str, size: Size, cover: bool) -> Surface:
        if self._replacements and (replacement := self._replacements.picture(name, size, cover)):
            return replacement
        svg = (PICTURES / f"{name}.svg").read_bytes()
        if self._settings.four_colour and name[-1] in FOUR_COLOUR_INKS:
            svg = svg.replace(*FOUR_COLOUR_INKS[name[-1]])
        image = pygame.image.load_sized_svg(BytesIO(svg), CLOTH_SIZE if cover else size).convert_alpha()
        if cover:
            middle = Rect((0, 0), size).fit(image.get_rect())
            return pygame.transform.smoothscale(image.subsurface(middle), size)
        return image


def _framed(image: Surface, size: Size) -> Surface:
    """The image centred on a surface of exactly `size`."""
    if image.get_size() == size:
        return image
    frame = Surface(size, pygame.SRCALPHA)
    frame.blit(image, image.get_rect(center=frame.get_rect().center))
    return frame
