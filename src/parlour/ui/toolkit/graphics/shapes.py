"""Smooth-edged shapes, in pixels. pygame's own drawing is jagged, so these go through SVG."""

from io import BytesIO
from itertools import product

import pygame
from pygame import Rect, Surface

Size = tuple[int, int]

_STROKED = 'fill="none" stroke="{colour}" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"'
_FILLED = 'fill="{colour}" stroke="{colour}" stroke-width="1.6" stroke-linejoin="round"'

WASH_BANDS = 16

# Each icon is an SVG path on a square of this size.
ICON_VIEW = 24, 24
ICONS = {
    "left": (_STROKED, "M15 5 8 12 15 19"),
    "right": (_STROKED, "M9 5 16 12 9 19"),
    "down": (_STROKED, "M5 9 12 16 19 9"),
    "first": (_STROKED, "M18 5 11 12 18 19M6 5V19"),
    "last": (_STROKED, "M6 5 13 12 6 19M18 5V19"),
    "menu": (_STROKED, "M4 6H20M4 12H20M4 18H20"),
    "cross": (_STROKED, "M6 6 18 18M18 6 6 18"),
    "tick": (_STROKED, "M5 13 10 18 19 7"),
    "then": (_STROKED, "M3 12H20M14 6 20 12 14 18"),
    "swap": (_STROKED, "M3 12H21M8 7 3 12 8 17M16 7 21 12 16 17"),
    "swap-upright": (_STROKED, "M12 3V21M7 8 12 3 17 8M7 16 12 21 17 16"),
    "pencil": (_STROKED, "M4 20 5.2 15 16 4.2 19.8 8 9 18.8Z"),
    "warning": (_STROKED, "M12 2.5 22.5 21H1.5ZM12 10V13.5M12 17.4V17.5"),
    "question": (_STROKED, "M7.5 8.5A4.5 4.5 0 1 1 14 12.5Q12 13.5 12 15.5M12 20V20.1"),
    "lock": (_STROKED, "M5.5 11H18.5V21H5.5ZM8 11V7.5A4 4 0 0 1 16 7.5V11"),
    "clock": (_STROKED, "M12 3A9 9 0 0 0 12 21A9 9 0 0 0 12 3ZM12 7.5V12L15.5 14"),
    "calendar": (_STROKED, "M4 6H20V20H4ZM4 11H20M8.5 3V7M15.5 3V7"),
    "globe": (_STROKED, "M12 3A9 9 0 0 0 12 21A9 9 0 0 0 12 3ZM3 12H21M12 3Q5 12 12 21Q19 12 12 3"),
    "keyboard": (_STROKED, "M2 6H22V18H2ZM7 10.3V10.4M12 10.3V10.4M17 10.3V10.4M8 14.3H16"),
    "bolt": (_FILLED, "M14 2.5 5 13.5H11L10 21.5 19 10.5H13Z"),
    "play": (_FILLED, "M7 5 19 12 7 19Z"),
    "pause": (_FILLED, "M7 5H10V19H7ZM14 5H17V19H14Z"),
    "crown": (_FILLED, "M4 18 2.5 7 8 11.5 12 4.5 16 11.5 21.5 7 20 18Z"),
    "flag": (_FILLED, "M6 21V4H19L15.5 8.5 19 13H7V21Z"),
    "pointer": (_FILLED, "M6 3 18.5 14.5H13L15.8 20.6 13.6 21.6 10.8 15.4 6 19.5Z"),
    "circle": (_FILLED, "M12 4A8 8 0 0 0 12 20A8 8 0 0 0 12 4Z"),
    "square": (_FILLED, "M5 5H19V19H5Z"),
    "triangle": (_FILLED, "M12 4 21 19.5H3Z"),
    "diamond": (_FILLED, "M12 3 21 12 12 21 3 12Z"),
}


def svg(body: str, size: Size, view: tuple[float, float] | None = None) -> Surface:
    """Render SVG elements, whose coordinates span `view`, or else are pixels."""
    width, height = size
    across, down = view or size
    opening = (
        f'<svg width="{width}" height="{height}" viewBox="0 0 {across} {down}" preserveAspectRatio="none">'
    )
    return pygame.image.load(BytesIO(f"{opening}{body}</svg>".encode()), "shape.svg").convert_alpha()


def icon(size: Size, name: str, colour: str) -> Surface:
    """One of `ICONS`."""
    paint, path = ICONS[name]
    return svg(f'<path d="{path}" {paint.format(colour=colour)}/>', size, view=ICON_VIEW)


def rounded(size: Size, radius: float, colour: str, line: float = 0) -> Surface:
    """A rounded rectangle: filled, or an outline `line` thick."""
    radius = min(radius, size[0] / 2, size[1] / 2)
    corner = int(max(radius, line)) + 1
    width, height = (min(extent, 2 * corner + 1) for extent in size)
    paint = f'fill="none" stroke="{colour}" stroke-width="{line}"' if line else f'fill="{colour}"'
    place = f'x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}"'
    return _stretched(svg(f'<rect {place} rx="{max(0, radius - line / 2)}" {paint}/>', (width, height)), size)


def round_corners(image: Surface, radius: float) -> Surface:
    """Round a picture that has an alpha channel, in place, and return it."""
    side = max(1, min(int(radius) + 1, image.width // 2, image.height // 2))
    disc = rounded((2 * side, 2 * side), radius, "white")
    for right, low in product((0, 1), repeat=2):
        corner = right * (image.width - side), low * (image.height - side)
        image.blit(disc, corner, (right * side, low * side, side, side), pygame.BLEND_RGBA_MULT)
    return image


def glow(size: Size, radius: float, blur: int, colour: str) -> Surface:
    """A rounded rectangle that fades away over the outer 2 × `blur` pixels of `size`."""
    width, height = (min(extent, 2 * (int(radius) + 2 * blur) + 1) for extent in size)
    small = Surface((width, height), pygame.SRCALPHA)
    small.fill((*pygame.Color(colour).rgb, 0))
    pygame.draw.rect(small, colour, small.get_rect().inflate(-2 * blur, -2 * blur), border_radius=int(radius))
    for _ in range(2):  # two box blurs look like a Gaussian one, and are much quicker
        small = pygame.transform.box_blur(small, blur // 2)
    return _stretched(small, size)


def wash(size: Size, top: str, bottom: str) -> Surface:
    """Make an opaque fade between two similar colours. Plain bands are quick, and too alike to show."""
    image, bands = Surface(size), WASH_BANDS
    for band in range(bands):
        start, end = size[1] * band // bands, size[1] * (band + 1) // bands
        image.fill(pygame.Color(top).lerp(bottom, band / (bands - 1)), (0, start, size[0], end - start))
    return image


def gradient(size: Size, top: pygame.typing.ColorLike, bottom: pygame.typing.ColorLike) -> Surface:
    """A fade from one colour down to another. Either may be translucent."""
    ends = Surface((1, 2), pygame.SRCALPHA)
    ends.set_at((0, 0), top)
    ends.set_at((0, 1), bottom)
    return pygame.transform.scale(pygame.transform.smoothscale(ends, (1, size[1])), size)


def strips(image: Surface, end: int, height: int) -> list[tuple[Surface, int]]:
    """Cut a picture into strips that together are `height` tall. Return each strip with its y.

    The top and bottom `end` pixels are used once, and the middle is repeated between them.
    """
    middle, last = image.height - 2 * end, height - end
    cuts = [
        (0, end, 0),
        *((end, min(middle, last - y), y) for y in range(end, last, middle)),
        (end + middle, end, last),
    ]
    return [(image.subsurface(0, start, image.width, length), y) for start, length, y in cuts]


def _stretched(small: Surface, size: Size) -> Surface:
    """Enlarge a picture by repeating its middle column and row ("nine-slice" scaling).

    The corners keep their size, so only a small picture has to be drawn smoothly:

        A | B        A | | | | B
        - + -   ->   - + + + + -
        C | D        - + + + + -
                     C | | | | D
    """
    if small.get_size() == size:
        return small
    result = Surface(size, pygame.SRCALPHA)
    for from_x, from_w, to_x, to_w in _thirds(small.get_width(), size[0]):
        for from_y, from_h, to_y, to_h in _thirds(small.get_height(), size[1]):
            if from_w and from_h:
                piece = small.subsurface(Rect(from_x, from_y, from_w, from_h))
                pygame.transform.scale(piece, (to_w, to_h), result.subsurface(Rect(to_x, to_y, to_w, to_h)))
    return result


def _thirds(short: int, long: int) -> list[tuple[int, int, int, int]]:
    """Along one axis, the start and length of each piece before and after stretching."""
    head = short // 2
    tail = short - head - 1
    return [(0, head, 0, head), (head, 1, head, long - head - tail), (head + 1, tail, long - tail, tail)]
