"""Drawing cards: flat, tilted, turning over, and stacked."""

from math import ceil, cos, pi, radians, sin

from parlour.ui.pictures import Glow, Layers, Picture, Size, Svg, Turned, at
from parlour.ui.toolkit.graphics import Box, Canvas, theme

BACK = "back"
CORNER = 0.064  # a corner's radius, in card widths
SHADOW = 0.035  # the shadow's blur, in card widths
EDGE = 0.016  # how far each layer of a pack sticks out, in card widths
CARDS_PER_LAYER = 5
TURN_GROWTH = 0.06  # A card is this much taller halfway through turning over, as if lifted.
PAPER = "#f3eee2"
PAPER_EDGE = "#8d8778"
SHADOW_OPACITY = 0.59


def draw_card(canvas: Canvas, name: str, box: Box, tilt: int = 0) -> None:
    """A card with its shadow, tilted by some degrees."""
    canvas.put(_shadowed(canvas, name, box, tilt), box.centre)


def draw_turning(canvas: Canvas, name: str, box: Box, progress: float) -> None:
    """A card that turns from its back, at progress 0, to its face."""
    card = _shadowed(canvas, name if progress > 0.5 else BACK, box, tilt=0)
    narrowing = abs(cos(progress * pi))
    _draw_stretched(canvas, card, box, across=narrowing, down=1 + TURN_GROWTH * (1 - narrowing))


def draw_pack(canvas: Canvas, box: Box, count: int) -> Box:
    """Draw a face-down pack whose thickness follows its count. Return the box of its top card."""
    layers = ceil(count / CARDS_PER_LAYER)
    top = box.moved(0, -max(0, layers - 1) * EDGE * box.w)
    if count:
        canvas.shape(_pack_edges, Box(box.x, top.y, box.w, box.bottom - top.y).inset(-SHADOW * box.w), layers)
        canvas.picture(BACK, top)
    return top


def draw_growing_pack(canvas: Canvas, start: Box, end: Box, share: float) -> None:
    """A face-down card on its way to a place of another size. Scaling is quicker than drawing anew."""
    box = start.toward(end, share)
    _draw_stretched(
        canvas, _shadowed(canvas, BACK, end, tilt=0), box, across=box.w / end.w, down=box.w / end.w
    )


def _draw_stretched(canvas: Canvas, card: Picture, box: Box, across: float, down: float) -> None:
    width, height = (pixels / canvas.scale for pixels in card.size)
    canvas.stretch(card, Box.around(box.centre, width * across, height * down))


def _shadowed(canvas: Canvas, name: str, box: Box, tilt: int) -> Picture:
    """A card on its shadow, which makes the picture larger than `box`."""

    def describe() -> Picture:
        if tilt:
            return _tilted(_shadowed(canvas, name, box, tilt=0), tilt)
        face = canvas.artwork(name, box)
        width, height = face.size
        blur = max(2, round(width * SHADOW))
        size = width + 4 * blur, height + 4 * blur
        shadow = Glow((width + 2 * blur, height + 2 * blur), size[0] * CORNER, blur, theme.BLACK)
        # The light comes from above, so the shadow lies a little lower than the card.
        return Layers(
            size, (at(shadow, blur, blur + blur // 3, SHADOW_OPACITY), at(face, 2 * blur, 2 * blur))
        )

    return canvas.cached((_shadowed, name, canvas.pixels(box), tilt), describe)


def _tilted(card: Picture, degrees: int) -> Turned:
    width, height = card.size
    along, across = abs(cos(radians(degrees))), abs(sin(radians(degrees)))
    size = ceil(width * along + height * across), ceil(width * across + height * along)
    return Turned(size, card, degrees)


def _pack_edges(size: Size, layers: int) -> Picture:
    """The cards beneath a pack's top one, seen as thin edges."""
    width = size[0] / (1 + 2 * SHADOW)
    margin, step = width * SHADOW, width * EDGE
    height = size[1] - 2 * margin - (layers - 1) * step
    shadow = Glow(size, width * CORNER, round(margin), theme.BLACK)
    card = f'x="{margin}" width="{width}" height="{height}" rx="{width * CORNER}"'
    paint = f'fill="{PAPER}" stroke="{PAPER_EDGE}" stroke-width="{width / 200}"'
    edges = (f'<rect y="{margin + layer * step}" {card} {paint}/>' for layer in reversed(range(layers)))
    return Layers(size, (at(shadow), at(Svg(size, "".join(edges)))))
