"""The drawings in `res/`, or a player's replacements for them, at any size."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Rect, Surface

from parlour import res
from parlour.platforms.desktop.painting.shapes import framed
from parlour.ui.pictures import Artwork

PICTURES = res.FOLDER / "pictures"
# The built-in cloth has no sharp detail, so it is drawn small and enlarged, which is quicker.
CLOTH_SIZE = 256, 256


class Art:
    """The source of every `Artwork`. It prefers the folder of `replacements`, where that has the picture."""

    def __init__(self, replacements: Path | None = None) -> None:
        # Cards are slow to draw, so the latest drawing of each name is kept.
        self._latest: dict[str, tuple[Artwork, Surface]] = {}
        self._background = ThreadPoolExecutor(1)
        self._ahead: dict[Artwork, Future[Surface]] = {}
        self._replacements = None
        if replacements:
            # This loads Pillow, which few starts need.
            from parlour.platforms.desktop.painting.replacements import Replacements

            names = sorted(path.stem for path in PICTURES.glob("*.svg"))
            self._replacements = Replacements(replacements, names)

    def take_faults(self) -> list[str]:
        """What the player has not yet been told about replacements that cannot be used."""
        return self._replacements.take_faults() if self._replacements else []

    def picture(self, artwork: Artwork) -> Surface:
        """The drawing, at exactly the size asked for."""
        if artwork.cover:  # These are large and seldom needed, so none is kept.
            return self._drawn(artwork)
        if not self._has(artwork):
            ahead = self._ahead.pop(artwork, None)
            # One that has not been begun is cancelled, since it would have to wait its turn.
            image = ahead.result() if ahead and not ahead.cancel() else self._drawn(artwork)
            self._latest[artwork.name] = artwork, framed(image, artwork.size)
        return self._latest[artwork.name][1]

    def draw_ahead(self, artworks: Sequence[Artwork]) -> None:
        """Start drawing on another thread, for `picture` to find. This replaces any earlier list."""
        wanted = [artwork for artwork in artworks if not self._has(artwork)]
        for unwanted in self._ahead.keys() - wanted:
            self._ahead.pop(unwanted).cancel()
        for artwork in wanted:
            if artwork not in self._ahead:
                self._ahead[artwork] = self._background.submit(self._drawn, artwork)

    def close(self) -> None:
        """Stop drawing ahead, which must happen before pygame quits."""
        self._background.shutdown(cancel_futures=True)

    def _has(self, artwork: Artwork) -> bool:
        return artwork.name in self._latest and self._latest[artwork.name][0] == artwork

    def _drawn(self, artwork: Artwork) -> Surface:
        name, size, cover = artwork.name, artwork.size, artwork.cover
        if self._replacements and (replacement := self._replacements.picture(name, size, cover)):
            return replacement
        svg = (PICTURES / f"{name}.svg").read_bytes()
        if artwork.reinked:
            old, new = artwork.reinked
            svg = svg.replace(old.encode(), new.encode())
        image = pygame.image.load_sized_svg(BytesIO(svg), CLOTH_SIZE if cover else size).convert_alpha()
        if cover:
            middle = Rect((0, 0), size).fit(image.get_rect())
            return pygame.transform.smoothscale(image.subsurface(middle), size)
        return image
