"""How one element looks: fixed and fused with neighbours of its colour, loose in the air, or flashing.

Each fixed element is drawn alone, as a rounded square with a gap around it. Toward each neighbour of
the same colour it also draws a bridge to the edge of its cell, where the neighbour's bridge meets it:

    +-------+-------+
    | ##### |       |
    | ##### |       |      # is an element's rounded square
    +-=====-+-------+      = is a bridge
    | #####===##### |
    | #####===##### |
    +-------+-------+

A diagonal bridge is drawn only inside a full 2×2 square, where it fills the hole in the middle.
"""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from typing import NamedTuple

from parlour.tetraswap.board import Colour
from parlour.ui.pictures import Artwork, Layers, Picture, Rounded, Size, Svg, at, centred
from parlour.ui.toolkit.graphics import Box, Canvas, theme

Column = tuple[Colour | None, ...]
Joins = frozenset[tuple[int, int]]  # the offsets, across and up, of the neighbours of the same colour
ALONE: Joins = frozenset()
AROUND = [(across, up) for across in (-1, 0, 1) for up in (-1, 0, 1) if across or up]

# A tile is drawn on a square of side CELL, and the next five sizes are on that scale.
CELL = 100
GAP = 4  # around the tile
CORNER = 20
SHINE = 3  # its light top edge
LIP = 8  # its dark bottom edge
PICTURE = 78  # its symbol
# These are shares of the way to black or to white.
LIP_DARKENING = 0.4
SHINE_LIGHTENING = 0.35
RING_LIGHTENING = 0.6
LOOSE_SIZE = 0.86  # of a cell
SAMPLE_SIZE = 40, 40  # An element's picture is drawn at this size to find its colour.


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
    return canvas.cached(
        (body_colour, colour), lambda: canvas.painter.edge_colour(Artwork(SAMPLE_SIZE, colour.name.lower()))
    )


def draw_fixed(canvas: Canvas, colour: Colour, box: Box, joins: Joins = ALONE, brightness: float = 0) -> None:
    """Draw a solid tile with a bridge to each of its `joins`. A `brightness` of 1 makes it white."""

    def describe() -> Picture:
        body, size = body_colour(canvas, colour), canvas.pixels(box)
        dark = theme.mixed(body, theme.BLACK, LIP_DARKENING)
        light = theme.mixed(body, theme.WHITE, SHINE_LIGHTENING)
        # Each layer is shorter than the last, which leaves a dark edge below and a light edge above.
        layers = [(dark, 0, 0), (light, 0, LIP), (body, SHINE, LIP)]
        drawn = "".join(f'<g fill="{fill}">{_silhouette(joins, *ends)}</g>' for fill, *ends in layers)
        symbol = canvas.artwork(colour.name.lower(), box.scaled(PICTURE / CELL))
        face_centre = size[0] / 2, size[1] * (CELL + SHINE - LIP) / (2 * CELL)
        return Layers(size, (at(Svg(size, drawn, view=(CELL, CELL))), centred(symbol, *face_centre)))

    canvas.put(canvas.cached((draw_fixed, colour, box.w, joins), describe), box.centre)
    if brightness:
        canvas.shape(_white_tile, box, joins, opacity=brightness)


def draw_loose(canvas: Canvas, colour: Colour, box: Box, opacity: float = 1) -> None:
    """A moving element is a round bead, so that nobody tries to select it."""

    def describe() -> Picture:
        body, size = body_colour(canvas, colour), canvas.pixels(box.scaled(LOOSE_SIZE))
        radius = size[0] / 2
        symbol = canvas.artwork(colour.name.lower(), box.scaled(PICTURE / CELL))
        ring = Rounded(size, radius, theme.mixed(body, theme.WHITE, RING_LIGHTENING), line=radius / 10)
        return Layers(size, (at(Rounded(size, 0, body)), centred(symbol, radius, radius), at(ring)), radius)

    canvas.put(canvas.cached((draw_loose, colour, box.w), describe), box.centre, opacity)


def draw_fused(canvas: Canvas, grid: CellGeometry, columns: Sequence[Column], brightness: float = 0) -> None:
    """Elements in their cells, fused by colour. None leaves a cell empty."""
    padded = [(), *columns, ()]
    for index, column in enumerate(columns):
        if any(column):
            canvas.layer(_draw_column, grid, index, tuple(padded[index : index + 3]), brightness)


def _draw_column(
    canvas: Canvas, grid: CellGeometry, index: int, near: tuple[Column, ...], brightness: float
) -> None:
    """Draw the middle one of the three columns in `near`.

    A column's look depends only on itself and its neighbours, so after a swap most columns stay cached.
    """
    for row, colour in enumerate(near[1]):
        if colour is Colour.STONE:  # Stones make no group, so they must not look joined.
            draw_fixed(canvas, colour, grid.box(index, row), ALONE, brightness)
        elif colour:
            like = tuple(
                0 <= row + y < len(near[1 + x]) and near[1 + x][row + y] is colour for x, y in AROUND
            )
            draw_fixed(canvas, colour, grid.box(index, row), _joins(like), brightness)


@cache
def _joins(like: tuple[bool, ...]) -> Joins:
    """The joins of a tile, given which cells `AROUND` it are alike. A corner counts only in a full square."""
    alike = set(compress(AROUND, like))
    return frozenset((x, y) for x, y in alike if not (x and y) or {(x, 0), (0, y)} <= alike)


def _white_tile(size: Size, joins: Joins) -> Svg:
    return Svg(size, f'<g fill="white">{_silhouette(joins, top=0, bottom=0)}</g>', view=(CELL, CELL))


def _silhouette(joins: Joins, top: float, bottom: float) -> str:
    """Return SVG for a rounded square, with a bridge from its middle toward each join.

    The square is shortened by `top` and `bottom`. Bridges run off the picture, so they show no edge.
    """
    half = CELL // 2
    before, after = (-half, half), (half, CELL + half)
    across = {-1: before, 0: (GAP, CELL - GAP), 1: after}
    down = {1: before, 0: (GAP + top, CELL - GAP - bottom), -1: after}  # Rows count up, but SVG counts down.
    rects = []
    for x, y in [(0, 0), *joins]:
        (left, right), (upper, lower) = across[x], down[y]
        radius = 0 if x or y else CORNER
        rects.append(
            f'<rect x="{left}" y="{upper}" width="{right - left}" height="{lower - upper}" rx="{radius}"/>'
        )
    return "".join(rects)
