"""Turning described pictures into the few drawing steps that `page/painter.js` knows."""

import re
from collections.abc import Iterable, Sequence
from itertools import count
from math import ceil, radians
from typing import Any

import msgspec

from parlour import res
from parlour.platforms.picture_cache import PictureCache
from parlour.ui import pictures
from parlour.ui.pictures import Artwork, Font, Picture, Rect, Sprite

Step = tuple[object, ...]  # the name of a step, and its arguments

ASCENT = 0.984  # from the top of a line to its baseline, as a multiple of the typeface's size
SHADOW_BLUR = 0.82  # A canvas's shadow with this share of a glow's blur fades as the desktop's glow does.


class CanvasPainter:
    """The browser's `Painter`. It knows each image by a number, and the `page`'s painter holds the pixels."""

    def __init__(self, page: Any) -> None:
        self._page = page
        self._numbers = count(1)
        self._images = PictureCache(self._make)
        self._unsent: list[tuple[int, int, int, list[Step]]] = []  # images that the page has yet to make
        self._painted: list[Sprite] = []

    def text_width(self, text: str, font: Font) -> int:
        """How many pixels wide one line of text is."""
        return ceil(float(self._page.measure(text, css_font(font))))

    def edge_colour(self, artwork: Artwork) -> str:
        """The fill of a drawing's first rectangle. A browser may falsify any pixel that is read back."""
        return str(re.findall(r'<rect [^>]*fill="(#\w{6})"', _source(artwork))[0])

    def prepare(self, artworks: Sequence[Artwork]) -> None:
        """Do nothing, since a canvas draws a card quickly enough when it is first shown."""

    def resize(self, size: pictures.Size, density: float) -> None:
        """Give the canvas another size, which empties it."""
        self._page.resize(*size, density)
        self._painted = []

    def repaint(self, sprites: list[Sprite]) -> None:
        """Bring the canvas up to date, in one call to the page. With nothing changed there is no call."""
        before, self._painted = self._painted, sprites
        if sprites != before:
            # With the same sprites in another order, there is no telling where that shows.
            changed = set(sprites).symmetric_difference(before) or sprites
            self._send(self._numbered(sprites), _patches(changed), self._images.trim(sprites))

    def forget_pictures(self) -> None:
        """Make every picture anew, since the browser may have emptied its canvases."""
        self._images, self._painted = PictureCache(self._make), []
        self._page.forget()

    def _send(self, sprites: Sequence[object], patches: Sequence[Rect], dropped: Sequence[int]) -> None:
        message = {"made": self._unsent, "sprites": sprites, "patches": patches, "dropped": dropped}
        self._unsent = []
        self._page.paint(msgspec.json.encode(message).decode())

    def _numbered(self, sprites: Iterable[Sprite]) -> list[tuple[int, Rect, Rect, int]]:
        images = self._images
        return [(images[sprite.picture], sprite.place, sprite.shown, sprite.alpha) for sprite in sprites]

    def _make(self, picture: Picture) -> int:
        steps = self._steps(picture)  # This makes any parts of it first.
        number, (width, height) = next(self._numbers), picture.size
        self._unsent.append((number, max(1, width), max(1, height), steps))  # An empty canvas is an error.
        return number

    def _steps(self, picture: Picture) -> list[Step]:
        width, height = picture.size
        match picture:
            case pictures.Lettering(_, text, font, colour):
                return [("text", text, css_font(font), colour, ceil(ASCENT * font.pixels))]
            case pictures.Rounded(_, radius, colour, line):
                place = line / 2, line / 2, width - line, height - line
                return [("rounded", place, max(0, radius - line / 2), colour, line)]
            case pictures.Svg(size, body, view):
                across, down = view or size
                document = f'<svg xmlns="http://www.w3.org/2000/svg">{body}</svg>'
                return [("svg", document, width / max(across, 1), height / max(down, 1), 0, 0)]
            case pictures.Glow(_, radius, blur, colour):
                # The shape itself lies off to the left, so that only its shadow falls on the picture.
                shadow = {"shadowColor": colour, "shadowBlur": SHADOW_BLUR * blur, "shadowOffsetX": width}
                place = blur - width, blur, width - 2 * blur, height - 2 * blur
                return [("set", shadow), ("rounded", place, radius, "black", 0)]
            case pictures.Gradient(_, top, bottom):
                return [("fade", top, bottom)]
            case pictures.Turned(_, upright, degrees):
                return [
                    ("turn", -radians(degrees)),
                    ("sprites", self._numbered([pictures.centred(upright, 0, 0)])),
                ]
            case pictures.Layers(_, sprites, radius):
                keep_inside = "set", {"globalCompositeOperation": "destination-in"}
                corners = [keep_inside, ("rounded", (0, 0, width, height), radius, "black", 0)]
                return [("sprites", self._numbered(sprites)), *(corners if radius else ())]
            case pictures.Ground(_, top, bottom, sprites):
                return [("fade", top, bottom), ("sprites", self._numbered(sprites))]
        assert isinstance(picture, Artwork)
        return [_artwork_step(picture)]


def css_font(font: Font) -> str:
    """A font as CSS names it. The system's typeface supplies any letters that ours lacks."""
    return f"{font.pixels}px Parlour-{font.weight}, sans-serif"


def _source(artwork: Artwork) -> str:
    svg = (res.FOLDER / "pictures" / f"{artwork.name}.svg").read_text("utf-8")
    return svg.replace(*artwork.reinked) if artwork.reinked else svg


def _artwork_step(artwork: Artwork) -> Step:
    svg = _source(artwork)
    across, down = map(float, re.findall(r'viewBox="0 0 (\S+) (\S+)"', svg)[0])
    width, height = artwork.size
    scale = (max if artwork.cover else min)(width / across, height / down)
    return "svg", svg, scale, scale, (width - scale * across) / 2, (height - scale * down) / 2


def _patches(sprites: Iterable[Sprite]) -> list[Rect]:
    """Rectangles that cover some sprites. One that overlaps an earlier one is joined to it.

    The joined ones may overlap in turn. That does no harm, since each is painted from the ground up.
    """
    edges: list[tuple[int, int, int, int]] = []
    for left, top, width, height in sorted(sprite.shown for sprite in sprites):
        right, bottom = left + width, top + height
        for index, (x, y, far_x, far_y) in enumerate(edges):
            if left < far_x and top < far_y and y < bottom:  # They are sorted, so `x` is not beyond `left`.
                edges[index] = x, min(top, y), max(right, far_x), max(bottom, far_y)
                break
        else:
            edges.append((left, top, right, bottom))
    return [(left, top, right - left, bottom - top) for left, top, right, bottom in edges]
