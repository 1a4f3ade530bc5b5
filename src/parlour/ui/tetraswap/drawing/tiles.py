"""How one element looks: fixed and fused with its like, loose in the air, or flashing."""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from typing import NamedTuple

import pygame
from pygame import Color, Surface

from parlour.tetraswap.board import Colour
from parlour.ui.toolkit.graphics import shapes, theme
from parlour.ui.toolkit.graphics.box import Box
from parlour.ui.toolkit.graphics.canvas import Canvas

Column = tuple[Colour | None, ...]
Joins = frozenset[tuple[int, int]]  # the offsets, across and up, of the neighbours of the same colour
ALONE: Joins = frozenset()
AROUND = [(across, up) for across in (-1, 0, 1) for up in (-1, 0, 1) if across or up]

# In hundredths of a cell.
GAP, CORNER, SHINE, LIP, PICTURE = 4, 20, 3, 8, 78
LOOSE_SIZE = 0.86


class CellGeometry(NamedTuple):
    """Where a board's cells are. They are a whole number of pixels wide, so fused elements show no seam."""

    left: float
    floor: float
    size: float

    @classmethod
    def inside(cls, box: Box, width: int, height: int, scale: float) -> "CellGeometry":
        """The largest grid that a box holds, centred and standing on its bottom edge."""
        pixels = max(1, int(min(box.w / width, box.h / height) * scale))
        left = round(box.centre[0] * scale - pixels * width / 2)
        return cls(left / scale, round(box.bottom * scale) / scale, pixels / scale)

    def box(self, column: float, row: float) -> Box:
        """A cell, or a place between cells."""
        return Box(self.left + column * self.size, self.floor - (row + 1) * self.size, self.size, self.size)


def body_colour(canvas: Canvas, colour: Colour) -> str:
    """The colour at the edge of an element's picture, so that a player's own pictures fuse too."""

    def sample() -> str:
        picture = canvas.image(colour.name.lower(), Box(0, 0, 40, 40))
        edge = picture.get_at((picture.width // 2, picture.height // 20))
        return _hex(
            edge if edge.a > 200 else Color(pygame.transform.average_color(picture, consider_alpha=True))
        )

    return canvas.cached((body_colour, colour), sample)


def draw_fixed(canvas: Canvas, colour: Colour, box: Box, joins: Joins = ALONE, brightness: float = 0) -> None:
    """A solid tile, which reaches out to its `joins`, perhaps under a white light."""

    def make() -> Surface:
        body = Color(body_colour(canvas, colour))
        layers = [(body.lerp("black", 0.4), 0, 0), (body.lerp("white", 0.35), 0, LIP), (body, SHINE, LIP)]
        drawn = "".join(f'<g fill="{_hex(fill)}">{_silhouette(joins, *ends)}</g>' for fill, *ends in layers)
        tile = shapes.svg(drawn, canvas.pixels(box), view=(100, 100))
        picture = canvas.image(colour.name.lower(), box.scaled(PICTURE / 100))
        tile.blit(picture, picture.get_rect(center=(tile.width / 2, tile.height * (100 + SHINE - LIP) / 200)))
        return tile

    canvas.put(canvas.cached((draw_fixed, colour, box.w, joins), make), box.centre)
    if brightness:
        canvas.shape(_white_tile, box, joins, opacity=brightness)


def draw_loose(canvas: Canvas, colour: Colour, box: Box, opacity: float = 1) -> None:
    """A moving element is a round bead, so that nobody tries to select it."""

    def make() -> Surface:
        size = canvas.pixels(box.scaled(LOOSE_SIZE))
        body = Color(body_colour(canvas, colour))
        bead = shapes.rounded(size, size[0], theme.WHITE)
        face = Surface(size)
        face.fill(body)
        picture = canvas.image(colour.name.lower(), box.scaled(PICTURE / 100))
        face.blit(picture, picture.get_rect(center=face.get_rect().center))
        bead.blit(face, special_flags=pygame.BLEND_RGB_MULT)
        bead.blit(shapes.rounded(size, size[0], _hex(body.lerp("white", 0.6)), line=size[0] / 20))
        return bead

    canvas.put(canvas.cached((draw_loose, colour, box.w), make), box.centre, opacity)


def draw_fused(canvas: Canvas, grid: CellGeometry, columns: Sequence[Column], brightness: float = 0) -> None:
    """Elements in their cells, fused by colour. None leaves a cell empty."""
    padded = [(), *columns, ()]
    for index, column in enumerate(columns):
        if any(column):
            canvas.layer(_draw_column, grid, index, tuple(padded[index : index + 3]), brightness)


def _draw_column(
    canvas: Canvas, grid: CellGeometry, index: int, near: tuple[Column, ...], brightness: float
) -> None:
    """The middle one of three columns. A swap changes few columns, so the others need no new work."""
    for row, colour in enumerate(near[1]):
        if colour:
            like = tuple(
                0 <= row + y < len(near[1 + x]) and near[1 + x][row + y] is colour for x, y in AROUND
            )
            draw_fixed(canvas, colour, grid.box(index, row), _joins(like), brightness)


@cache
def _joins(like: tuple[bool, ...]) -> Joins:
    """The joins of a tile, given which cells `AROUND` it are alike. A corner counts only in a full square."""
    alike = set(compress(AROUND, like))
    return frozenset((x, y) for x, y in alike if not (x and y) or {(x, 0), (0, y)} <= alike)


def _white_tile(size: shapes.Size, joins: Joins) -> Surface:
    return shapes.svg(f'<g fill="white">{_silhouette(joins, 0, 0)}</g>', size, view=(100, 100))


def _silhouette(joins: Joins, top: float, bottom: float) -> str:
    """A rounded square, shortened at its free ends, with a bridge that runs off the picture to each join."""
    across = {-1: (-50, 50), 0: (GAP, 100 - GAP), 1: (50, 150)}
    down = {1: (-50, 50), 0: (GAP + top, 100 - GAP - bottom), -1: (50, 150)}
    rects = []
    for x, y in [(0, 0), *joins]:
        (left, right), (upper, lower) = across[x], down[y]
        radius = 0 if x or y else CORNER
        rects.append(
            f'<rect x="{left}" y="{upper}" width="{right - left}" height="{lower - upper}" rx="{radius}"/>'
        )
    return "".join(rects)


def _hex(colour: Color) -> str:
    return colour.hex[:7]
