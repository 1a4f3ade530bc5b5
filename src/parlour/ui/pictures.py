"""Descriptions of pictures, which a platform turns into pixels. All sizes here are in pixels.

Equal descriptions mean equal pictures, so a platform makes each picture once and keeps it. A colour is
written `#rrggbb`, or `#rrggbbaa` where it may be translucent.
"""

from math import ceil
from typing import NamedTuple

from msgspec import Struct

Size = tuple[int, int]
Rect = tuple[int, int, int, int]  # the left, the top, the width and the height

OPAQUE = 255


LINE_SPACING = 1.257  # the typeface's own, as a multiple of its size


class Font(NamedTuple):
    """A weight and a size of the one typeface."""

    weight: str
    pixels: int

    @property
    def line_height(self) -> int:
        """The height of a line of text."""
        return ceil(LINE_SPACING * self.pixels)


class Picture(Struct, frozen=True, cache_hash=True, tag=True):
    """The base of every description."""

    size: Size


class Svg(Picture, frozen=True):
    """Some SVG elements. Their coordinates span `view`, or else are pixels."""

    body: str
    view: tuple[float, float] | None = None


class Rounded(Picture, frozen=True):
    """A rounded rectangle: filled, or an outline `line` thick."""

    radius: float
    colour: str
    line: float = 0


class Glow(Picture, frozen=True):
    """A rounded rectangle that fades away over the outer 2 × `blur` pixels of its size."""

    radius: float
    blur: int
    colour: str


class Gradient(Picture, frozen=True):
    """A fade from one colour down to another."""

    top: str
    bottom: str


class Lettering(Picture, frozen=True):
    """One line of text."""

    text: str
    font: Font
    colour: str


class Artwork(Picture, frozen=True):
    """A drawing in `res/pictures`. The drawing fits inside `size`, or is cropped to `cover` that."""

    name: str
    reinked: tuple[str, str] | None = None  # a colour of the drawing, and the one to use in its place
    cover: bool = False


class Turned(Picture, frozen=True):
    """Another picture, turned anticlockwise about the centre of both."""

    picture: Picture
    degrees: int


class TextInfo(NamedTuple):
    """What a sprite of text says, its box in units, its size in units, and whether all of it fitted."""

    text: str
    box: tuple[float, float, float, float]
    size: float
    whole: bool


class Sprite(Struct, frozen=True, cache_hash=True):
    """A picture at a place. It is stretched if the place has another size."""

    picture: Picture
    place: Rect
    shown: Rect  # the part of the place that is painted, which is usually all of it
    alpha: int = OPAQUE
    text_info: TextInfo | None = None  # The layout tests read this, and screen readers are told it.


class Layers(Picture, frozen=True):
    """Sprites painted one over another, and then cropped to corners of that `radius`."""

    sprites: tuple[Sprite, ...]
    radius: float = 0


class Ground(Picture, frozen=True):
    """The opaque picture that begins every frame: a fade between two similar colours, with sprites on it."""

    top: str
    bottom: str
    sprites: tuple[Sprite, ...]


def at(picture: Picture, left: int = 0, top: int = 0, opacity: float = 1) -> Sprite:
    """A whole picture at its own size."""
    place = left, top, *picture.size
    return Sprite(picture, place, place, round(opacity * OPAQUE))


def centred(picture: Picture, x: float, y: float, opacity: float = 1) -> Sprite:
    """A whole picture at its own size, around a point."""
    width, height = picture.size
    return at(picture, round(x - width / 2), round(y - height / 2), opacity)


def cropped(sprite: Sprite, frame: Rect) -> Sprite | None:
    """The part of a sprite that lies inside a frame, if any does."""
    (x, y, width, height), (frame_x, frame_y, frame_width, frame_height) = sprite.shown, frame
    left, right = max(x, frame_x), min(x + width, frame_x + frame_width)
    top, bottom = max(y, frame_y), min(y + height, frame_y + frame_height)
    if left >= right or top >= bottom:
        return None
    shown = left, top, right - left, bottom - top
    return Sprite(sprite.picture, sprite.place, shown, sprite.alpha, sprite.text_info)
