"""Drawing cards: flat, tilted, turning over, and stacked."""

from math import ceil, cos, pi

import pygame
from pygame import Surface

from parlour.ui.toolkit.graphics import Box, Canvas, shapes, theme

BACK = "back"
# In card widths: a corner's radius, the shadow's blur, and how far each layer of a pack sticks out.
CORNER, SHADOW, EDGE = 0.064, 0.035, 0.016
CARDS_PER_LAYER = 5
TURN_GROWTH = 0.06  # A card is this much taller halfway through turning over, as if lifted.
FINE_PIXELS = 400  # A moving card that is taller has pixels too fine to need smoothing, which is slow.
PAPER, PAPER_EDGE, SHADOW_ALPHA = "#f3eee2", "#8d8778", 150


def draw_card(canvas: Canvas, name: str, box: Box, tilt: int = 0, opacity: float = 1) -> None:
    """A card with its shadow, tilted by some degrees."""
    canvas.put(_shadowed(canvas, name, box, tilt), box.centre, opacity)


def draw_turning(canvas: Canvas, name: str, box: Box, progress: float) -> None:
    """A card that turns from its back, at progress 0, to its face."""
    image = _shadowed(canvas, name if progress > 0.5 else BACK, box, tilt=0)
    if 0 < progress < 1:
        narrowing = abs(cos(progress * pi))
        lift = 1 + TURN_GROWTH * (1 - narrowing)
        scale = pygame.transform.smoothscale if image.height < FINE_PIXELS else pygame.transform.scale
        image = scale(image, (ceil(image.width * narrowing), image.height * lift))
    canvas.put(image, box.centre)


def draw_pack(canvas: Canvas, box: Box, count: int) -> Box:
    """Draw a face-down pack whose thickness follows its count. Return the box of its top card."""
    layers = ceil(count / CARDS_PER_LAYER)
    top = box.moved(0, -max(0, layers - 1) * EDGE * box.w)
    if count:
        canvas.shape(_pack_edges, Box(box.x, top.y, box.w, box.bottom - top.y).inset(-SHADOW * box.w), layers)
        canvas.picture(BACK, top)
    return top


def draw_growing_pack(canvas: Canvas, start: Box, end: Box, share: float) -> None:
    """A face-down card on its way to a place of another size. Scaling it is quicker than drawing it anew."""
    image, box = _shadowed(canvas, BACK, end, tilt=0), start.toward(end, share)
    canvas.put(pygame.transform.scale_by(image, box.w / end.w), box.centre)


def _shadowed(canvas: Canvas, name: str, box: Box, tilt: int) -> Surface:
    """Return the cached picture of a card on its shadow, which makes it larger than `box`."""

    def make() -> Surface:
        if tilt:
            return pygame.transform.rotozoom(_shadowed(canvas, name, box, tilt=0), tilt, scale=1)
        face = canvas.image(name, box)
        blur = max(2, round(face.width * SHADOW))
        margin = 2 * blur
        size = face.width + 2 * margin, face.height + 2 * margin
        image = canvas.cached(("card shadow", size), lambda: _shadow(size, blur)).copy()
        image.blit(face, (margin, margin))
        return image

    return canvas.cached((_shadowed, name, canvas.pixels(box), tilt, canvas.art.variant), make)


def _shadow(size: shapes.Size, blur: int) -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    glow = shapes.glow((size[0] - 2 * blur, size[1] - 2 * blur), size[0] * CORNER, blur, theme.BLACK)
    glow.set_alpha(SHADOW_ALPHA)
    image.blit(glow, (blur, blur + blur // 3))  # The light comes from above, so the shadow lies lower.
    return image


def _pack_edges(size: shapes.Size, layers: int) -> Surface:
    """The cards beneath a pack's top one, seen as thin edges."""
    width = size[0] / (1 + 2 * SHADOW)
    margin, step = width * SHADOW, width * EDGE
    height = size[1] - 2 * margin - (layers - 1) * step
    image = shapes.glow(size, width * CORNER, round(margin), theme.BLACK)
    card = f'x="{margin}" width="{width}" height="{height}" rx="{width * CORNER}"'
    paint = f'fill="{PAPER}" stroke="{PAPER_EDGE}" stroke-width="{width / 200}"'
    edges = (f'<rect y="{margin + layer * step}" {card} {paint}/>' for layer in reversed(range(layers)))
    image.blit(shapes.svg("".join(edges), size))
    return image
