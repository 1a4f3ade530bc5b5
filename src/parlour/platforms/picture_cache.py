"""The pictures that a platform has made, kept for as long as there is room."""

from collections.abc import Callable, Sequence
from math import prod
from typing import Generic, TypeVar

from parlour.ui.pictures import Picture, Sprite

Image = TypeVar("Image")

SCREENFULS = 3  # The cache may hold this many windows' worth of pixels.


class PictureCache(Generic[Image]):
    """A platform's own image for each described picture. `make` is called for one that is missing."""

    def __init__(self, make: Callable[[Picture], Image]) -> None:
        self._make = make
        self._images: dict[Picture, Image] = {}  # from the least recently used to the most
        self._pixels = 0

    def __getitem__(self, picture: Picture) -> Image:
        if (image := self._images.pop(picture, None)) is None:
            image = self._make(picture)
            self._pixels += prod(picture.size)
        self._images[picture] = image
        return image

    def trim(self, frame: Sequence[Sprite]) -> list[Image]:
        """If the cache is full, drop and return the images used least lately. Those in `frame` stay."""
        screenful = prod(frame[0].picture.size)  # A frame begins with its ground.
        if self._pixels <= SCREENFULS * screenful:
            return []
        showing, dropped = {sprite.picture for sprite in frame}, []
        for picture in [picture for picture in self._images if picture not in showing]:
            if self._pixels <= (SCREENFULS - 1) * screenful:
                break
            dropped.append(self._images.pop(picture))
            self._pixels -= prod(picture.size)
        return dropped
