"""Smooth-edged shapes, in pixels. pygame's own drawing is jagged, so these go through SVG."""

from io import BytesIO
from itertools import product

import pygame
from pygame import Rect, Surface

from parlour.ui.pictures import Size

WASH_BANDS = 16


def svg(body: str, size: Size, view: tuple[float, float] | None = None) -> Surface:
    """Render SVG elements, whose coordinates span `view`, or else are pixels."""
    width, height = size
    across, down = view or size
    opening = (
        f'<svg width="{width}" height="{height}" viewBox="0 0 {across} {down}" preserveAspectRatio="none">'
    )
    return pygame.image.load(BytesIO(f"{opening}{body}</svg>".encode()), "shape.svg").convert_alpha()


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
    image = Surface(size)
    for band in range(WASH_BANDS):
        start, end = size[1] * band // WASH_BANDS, size[1] * (band + 1) // WASH_BANDS
        image.fill(pygame.Color(top).lerp(bottom, band / (WASH_BANDS - 1)), (0, start, size[0], end - start))
    return image


def gradient(size: Size, top: str, bottom: str) -> Surface:
    """A fade from one colour down to another. Either may be translucent."""
    ends = Surface((1, 2), pygame.SRCALPHA)
    ends.set_at((0, 0), top)
    ends.set_at((0, 1), bottom)
    return pygame.transform.scale(pygame.transform.smoothscale(ends, (1, size[1])), size)


def framed(image: Surface, size: Size) -> Surface:
    """The image centred on a surface of exactly `size`."""
    if image.size == size:
        return image
    frame = Surface(size, pygame.SRCALPHA)
    frame.blit(image, image.get_rect(center=frame.get_rect().center))
    return frame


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
