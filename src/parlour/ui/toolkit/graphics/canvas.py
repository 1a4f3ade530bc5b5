"""What screens draw on.

Nothing is painted at once. A frame is a list of sprites, each a remembered picture at a place, so
`present` can compare it with the last frame and repaint only what differs. That keeps the program
light without any screen having to know what it changed.
"""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from msgspec.structs import replace
from pygame import Rect, Surface

from parlour.ui.toolkit.graphics import shapes, theme, typeface
from parlour.ui.toolkit.graphics.art import Art
from parlour.ui.toolkit.graphics.box import Box, Point, pixels_per_unit
from parlour.ui.toolkit.graphics.shapes import Size
from parlour.ui.toolkit.graphics.sprites import OPAQUE, Sprite, TextInfo, repaint
from parlour.ui.toolkit.graphics.typeface import ALIGNMENTS, Align

Made = TypeVar("Made")

STRIP = 96  # the height, in pixels, of the strip that a tall shape repeats
SPARE_PIXELS = 2  # added to a measurement, so that rounding cannot make it too small
REMEMBERED_SCREENFULS = 2  # new pictures worth this many windows push out those no longer in use
REMEMBERED_THINGS = 1500


class Canvas:
    """Draws in units, for a surface of one size."""

    def __init__(self, size: Size, art: Art) -> None:
        self.size = size
        self.art = art
        self.scale = pixels_per_unit(*size)
        self.area = Box(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.sprites: list[Sprite] = []
        self._presented: list[Sprite] = []
        self._ground: tuple[tuple[Hashable, Hashable], Surface] = (None, None), Surface((0, 0))
        self._recent: dict[Hashable, Any] = {}
        self._older: dict[Hashable, Any] = {}
        self._new_pixels = 0

    def cached(self, key: Hashable, make: Callable[[], Made]) -> Made:
        """What `make` returns, made only if `key` has not been asked for lately."""
        if (made := self._recent.get(key)) is None:
            if (made := self._older.get(key)) is None:
                made = make()
                self._new_pixels += made.width * made.height if isinstance(made, Surface) else 0
            self._recent[key] = made
        return cast(Made, made)

    def layer(self, draw: Callable[..., object], *arguments: Hashable) -> None:
        """Call `draw(canvas, *arguments)`, or reuse its sprites from a recent call with equal arguments.

        What `draw` draws must therefore depend on nothing but its arguments.
        """

        def record() -> list[Sprite]:
            before, self.sprites = self.sprites, []
            draw(self, *arguments)
            drawn, self.sprites = self.sprites, before
            return drawn

        drawn = self.cached((draw, arguments, self.art.variant), record)
        self.sprites += drawn

    def faded(self, opacity: float, draw: Callable[..., None], *arguments: Hashable) -> None:
        """A `layer` that is partly or wholly transparent."""
        start = len(self.sprites)
        if opacity > 0:
            self.layer(draw, *arguments)
        if opacity < 1:
            self.sprites[start:] = [
                replace(each, alpha=round(each.alpha * opacity)) for each in self.sprites[start:]
            ]

    def ground(self, draw: Callable[..., None] = lambda canvas: None, *arguments: Hashable) -> None:
        """Begin a frame with the background, and whatever `draw(canvas, *arguments)` puts on it.

        The two are merged into one opaque picture, so repainting any part of it is a plain copy.
        """

        def make() -> Surface:
            scratch = Canvas(self.size, self.art)
            image = shapes.wash(self.size, theme.GROUND_LIGHT, theme.GROUND)
            draw(scratch, *arguments)
            scratch.present(image)
            return image

        if self._ground[0] != (draw, arguments):
            if self._ground[0][0] is not draw:
                # A new ground means a new screen, so the cache is emptied.
                self._recent, self._older = {}, {}
            self._ground = (draw, arguments), make()
        self.sprites = [Sprite(self._ground[1], Rect(0, 0, *self.size))]

    def pixels(self, box: Box) -> Size:
        """The size of a box in pixels."""
        return max(1, round(box.w * self.scale)), max(1, round(box.h * self.scale))

    def put(self, image: Surface, centre: Point, opacity: float = 1) -> None:
        """Show a picture that is already of the right size."""
        width, height = image.size
        x, y = round(centre[0] * self.scale - width / 2), round(centre[1] * self.scale - height / 2)
        self.sprites.append(Sprite(image, Rect(x, y, width, height), round(opacity * OPAQUE)))

    def shape(self, make: Callable[..., Surface], box: Box, *details: Hashable, opacity: float = 1) -> None:
        """Fill a box with `make(size, *details)`."""
        size = self.pixels(box)
        self.put(self.cached((make, size, details), lambda: make(size, *details)), box.centre, opacity)

    def panel(self, box: Box, colour: str, radius: float = theme.RADIUS, opacity: float = 1) -> None:
        """A filled, rounded rectangle."""
        self._tall_shape(shapes.rounded, box, radius, (radius * self.scale, colour), opacity)

    def outline(
        self, box: Box, colour: str, radius: float = theme.RADIUS, line: float = 2, opacity: float = 1
    ) -> None:
        """The edge of a rounded rectangle, inside its box."""
        thickness = max(1, round(line * self.scale))
        self._tall_shape(
            shapes.rounded, box, radius + line, (radius * self.scale, colour, thickness), opacity
        )

    def glow(self, box: Box, colour: str, blur: float, opacity: float = 1) -> None:
        """A soft light around a box."""
        details = theme.RADIUS * self.scale, round(blur * self.scale), colour
        self._tall_shape(shapes.glow, box.inset(-blur), theme.RADIUS + 2 * blur, details, opacity)

    def shadow(self, box: Box, blur: float = 12, opacity: float = 0.5) -> None:
        """The shadow of something that lies in a box."""
        self.glow(box.moved(0, down=blur / 3), theme.BLACK, blur, opacity)

    def icon(self, name: str, box: Box, colour: str, opacity: float = 1) -> None:
        """An icon, in the largest square that the box holds."""
        self.shape(shapes.icon, box.middle(box.h, box.w), name, colour, opacity=opacity)

    def image(self, name: str, box: Box) -> Surface:
        """A picture from `res/` at the size of a box, not yet shown."""
        size = self.pixels(box)
        return self.cached((name, size, self.art.variant), lambda: self.art.picture(name, size))

    def picture(self, name: str, box: Box) -> None:
        """Show a picture from `res/`."""
        self.put(self.image(name, box), box.centre)

    def text(
        self,
        text: str,
        box: Box,
        style: theme.Style = theme.BODY,
        colour: str = theme.TEXT,
        align: Align = "left",
        top: bool = False,
        opacity: float = 1,
    ) -> None:
        """Text kept inside a box: at its `top`, or else at its middle height. All text comes through here."""
        room = self.pixels(box)
        image, whole = self.cached(
            (text, style, colour, room, align),
            lambda: typeface.render(text, style.weight, style.size * self.scale, colour, room, align),
        )
        x = round(box.x * self.scale + (room[0] - image.width) * ALIGNMENTS[align])
        y = round(box.y * self.scale + (0 if top else (room[1] - image.height) / 2))
        self.sprites.append(
            Sprite(image, Rect(x, y, *image.size), round(opacity * OPAQUE), TextInfo(text, box, whole))
        )

    def width_of(self, text: str, style: theme.Style) -> float:
        """The units that one line of text needs."""
        pixels = self.cached(
            (text, style), lambda: typeface.width_of(text, style.weight, style.size * self.scale)
        )
        return (pixels + SPARE_PIXELS) / self.scale

    def present(self, surface: Surface) -> bool:
        """End the frame: bring `surface`, which holds the last one, up to date. Says whether it changed."""
        sprites, before = self.sprites, self._presented
        self._presented, self.sprites = sprites, []
        self._forget_unused()
        return repaint(surface, sprites, before)

    def forget_last_frame(self) -> None:
        """Have `present` repaint everything, since the surface may have lost what it held."""
        self._presented = []

    def _tall_shape(
        self,
        make: Callable[..., Surface],
        box: Box,
        corner: float,
        details: tuple[Hashable, ...],
        opacity: float,
    ) -> None:
        """Draw a shape whose sides are straight between its corners.

        A tall one is made short, and its middle strip is repeated, which saves time and memory.
        """
        (width, height), end = self.pixels(box), int(corner * self.scale) + SPARE_PIXELS
        if height < 2 * (end + STRIP):
            self.shape(make, box, *details, opacity=opacity)
            return
        short = width, 2 * end + STRIP
        image = self.cached((make, short, details), lambda: make(short, *details))
        left = round(box.centre[0] * self.scale - width / 2)
        top = round(box.centre[1] * self.scale - height / 2)
        for strip, y in self.cached((image, height), lambda: shapes.strips(image, end, height)):
            self.sprites.append(Sprite(strip, Rect(left, top + y, *strip.size), round(opacity * OPAQUE)))

    def _forget_unused(self) -> None:
        """When the cache has grown large, drop whatever has not been used since the last such time.

        `cached` copies each entry that it finds in `_older` to `_recent`, so entries in use survive.
        """
        crowded = self._new_pixels > REMEMBERED_SCREENFULS * self.size[0] * self.size[1]
        if crowded or len(self._recent) > REMEMBERED_THINGS:
            self._older, self._recent, self._new_pixels = self._recent, {}, 0
