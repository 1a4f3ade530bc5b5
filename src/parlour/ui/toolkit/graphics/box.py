"""Rectangles for laying screens out.

Screens measure in units, not pixels. A window of any ordinary size is scaled to hold at least 960×680
units when wide, or 720×1080 when tall, so that a layout is drawn sharp and fills it. On a phone that
would make everything tiny. There a unit is one of the phone's own points, and the area is `small`.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

Point = tuple[float, float]

ROOMY_AREAS = (960, 680), (720, 1080)
SMALLEST_AREAS = (640, 360), (360, 640)
LEAST_ROOMY_SCALE = 0.8  # points in a unit
REST = -1.0  # as a size in `rows` or `columns`: an equal share of what the other sizes leave


def pixels_per_unit(width: int, height: int, density: float) -> float:
    """The usual scale for a window of that many pixels, on a display with `density` pixels to a point."""
    roomy = _largest_to_hold(ROOMY_AREAS, width, height)
    return roomy if roomy >= LEAST_ROOMY_SCALE * density else min(density, largest_scale(width, height))


def largest_scale(width: int, height: int) -> float:
    """The scale at which a window has no more room than a small phone, which is the least that will do."""
    return _largest_to_hold(SMALLEST_AREAS, width, height)


def _largest_to_hold(areas: Sequence[tuple[int, int]], width: int, height: int) -> float:
    return max(min(width / least_w, height / least_h) for least_w, least_h in areas)


class Box(NamedTuple):
    """A rectangle, from its top left corner."""

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Box":
        """The box of that size with that centre."""
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        """The right edge."""
        return self.x + self.w

    @property
    def bottom(self) -> float:
        """The bottom edge."""
        return self.y + self.h

    @property
    def centre(self) -> Point:
        """The middle."""
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def tall(self) -> bool:
        """Whether it is higher than it is wide."""
        return self.h > self.w

    @property
    def small(self) -> bool:
        """Whether a window with this area is too small for the roomy layouts, as a phone's is."""
        return not any(round(self.w) >= w and round(self.h) >= h for w, h in ROOMY_AREAS)

    @property
    def low(self) -> bool:
        """Whether a window with this area is short of height, as a phone on its side is."""
        return self.small and not self.tall

    def holds(self, point: Point | None) -> bool:
        """Say whether a point is inside the box. None, for no pointer, is never inside."""
        return point is not None and self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Box") -> bool:
        """Whether the two share any area."""
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def within(self, other: "Box") -> "Box | None":
        """The part of it that lies inside another box, if any does."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        part = Box(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)
        return part if self.overlaps(other) else None

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        """Smaller by a margin all round, or by one at the sides and another at the top and bottom."""
        ends = sides if ends is None else ends
        return Box(self.x + sides, self.y + ends, self.w - 2 * sides, self.h - 2 * ends)

    def moved(self, across: float, down: float) -> "Box":
        """Return a box of the same size, moved right by `across` and down by `down`."""
        return Box(self.x + across, self.y + down, self.w, self.h)

    def middle(self, w: float, h: float) -> "Box":
        """The central part, of that size at most."""
        return Box.around(self.centre, min(w, self.w), min(h, self.h))

    def scaled(self, factor: float) -> "Box":
        """Grown or shrunk around its centre."""
        return Box.around(self.centre, self.w * factor, self.h * factor)

    def toward(self, other: "Box", share: float) -> "Box":
        """Part of the way, from 0 to 1, to another box."""
        return Box(*(mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)))

    def rows(self, *heights: float, gap: float = 0) -> list["Box"]:
        """Cut into rows, from the top."""
        return [Box(self.x, y, self.w, h) for y, h in _cut(self.y, self.h, heights, gap)]

    def columns(self, *widths: float, gap: float = 0) -> list["Box"]:
        """Cut into columns, from the left."""
        return [Box(x, self.y, w, self.h) for x, w in _cut(self.x, self.w, widths, gap)]

    def grid(self, across: int, down: int, gap: float = 0) -> list["Box"]:
        """Cut into equal cells, in reading order."""
        rows = self.rows(*[REST] * down, gap=gap)
        return [cell for row in rows for cell in row.columns(*[REST] * across, gap=gap)]


NOWHERE = Box(0, 0, 0, 0)


def _cut(start: float, length: float, sizes: Sequence[float], gap: float) -> Iterator[tuple[float, float]]:
    spare = length - gap * (len(sizes) - 1) - sum(size for size in sizes if size != REST)
    for size in sizes:
        extent = spare / sizes.count(REST) if size == REST else size
        yield start, extent
        start += extent + gap
