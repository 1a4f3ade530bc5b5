"""What screens draw on.

Nothing is painted here. A frame is a list of sprites, each a described picture at a place. The platform
compares that list with the last one and paints only what differs, which keeps the program light without
any screen having to know what it changed.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar, cast

from msgspec.structs import replace

from parlour.language import ENGLISH
from parlour.ui.pictures import (
    Artwork,
    Font,
    Glow,
    Ground,
    Picture,
    Rect,
    Rounded,
    Size,
    Sprite,
    TextInfo,
    at,
    centred,
    cropped,
)
from parlour.ui.platform import Painter
from parlour.ui.toolkit.graphics import icons, theme, typesetting
from parlour.ui.toolkit.graphics.box import Box, Point, largest_scale, pixels_per_unit
from parlour.ui.toolkit.graphics.typesetting import ALIGNMENTS, Align

Made = TypeVar("Made")

STRIP = 96  # the height, in pixels, of the strip that a tall shape repeats
SPARE_PIXELS = 2  # added to a measurement, so that rounding cannot make it too small
REMEMBERED_THINGS = 600  # layers and measurements. The fullest screen uses about that many.
SHRINKING = 1, 0.92, 0.84, 0.76, 0.68, 0.6  # the shares of its size at which text is tried before it is cut
MOST_TEXT_GROWTH = 1.5

# The four-colour deck prints two suits in another ink. By the last letter of a card's name:
FOUR_COLOUR_INKS = {"D": ("#c62839", "#1668c9"), "C": ("#1c2233", "#14793f")}


class Look(NamedTuple):
    """What the player has chosen that changes the pictures. A canvas has one look for all its life."""

    language: str = ENGLISH
    four_colour: bool = False
    text_scale: float = 1
    zoom: float = 1  # a browser's


USUAL_LOOK = Look()


class Canvas:
    """The sprites of a window of one size. It is drawn on in units, which `box.py` explains.

    Screens fill its `area`. A `footer` of some pixels may be kept clear beneath that, for a warning.

    For larger text everything is magnified, until the area is as small as a phone's. From there on only the
    text grows, by `text_growth`, so that the well and the cards keep their room.
    """

    def __init__(
        self, size: Size, painter: Painter, density: float = 1, look: Look = USUAL_LOOK, footer: int = 0
    ) -> None:
        self.size = size
        self.painter = painter
        self.density = density
        self.look = look
        width, height = size[0], size[1] - footer
        usual = pixels_per_unit(width, height, density / look.zoom)
        wanted = usual * look.zoom * look.text_scale
        self.scale = min(wanted, largest_scale(width, height))
        self.text_growth = min(wanted / self.scale, MOST_TEXT_GROWTH)
        self.largest_text_scale = MOST_TEXT_GROWTH * largest_scale(width, height) / (usual * look.zoom)
        self.area = Box(0, 0, width / self.scale, height / self.scale)
        self.metrics = theme.ROOMY
        if self.area.small:
            self.metrics = (
                theme.COMPACT if Box(0, 0, width / usual, height / usual).small else theme.MAGNIFIED
            )
        self.footer = Box(0, self.area.h, self.area.w, footer / self.scale)
        self.sprites: list[Sprite] = []
        self._measure = lru_cache(REMEMBERED_THINGS)(painter.text_width)
        self._recent: dict[Hashable, Any] = {}
        self._older: dict[Hashable, Any] = {}

    def end_frame(self) -> list[Sprite]:
        """Hand over all that has been drawn. If the cache has grown large, forget what is no longer used."""
        if len(self._recent) > REMEMBERED_THINGS:
            self._older, self._recent = self._recent, {}  # `cached` brings back whatever is asked for again.
        sprites, self.sprites = self.sprites, []
        return sprites

    def cached(self, key: Hashable, make: Callable[[], Made]) -> Made:
        """What `make` returns, made only if `key` has not been asked for lately."""
        if (made := self._recent.get(key)) is None:
            if (made := self._older.get(key)) is None:
                made = make()
            self._recent[key] = made
        return cast(Made, made)

    def layer(self, draw: Callable[..., object], *arguments: Hashable) -> None:
        """Call `draw(canvas, *arguments)`, or reuse its sprites from a recent call with equal arguments.

        What `draw` draws must therefore depend on nothing but its arguments.
        """
        drawn = self.cached((draw, arguments), lambda: self._record(draw, arguments))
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

        def make() -> Sprite:
            return at(Ground(self.size, theme.GROUND_LIGHT, theme.GROUND, self._record(draw, arguments)))

        self.sprites = [self.cached((Ground, draw, arguments), make)]

    @contextmanager
    def cropped_to(self, box: Box) -> Iterator[None]:
        """Show only that part of what is drawn meanwhile which lies inside a box."""
        start, frame = len(self.sprites), self.rect(box)
        yield
        self.sprites[start:] = filter(None, (cropped(sprite, frame) for sprite in self.sprites[start:]))

    def pixels(self, box: Box) -> Size:
        """The size of a box in pixels."""
        return max(1, round(box.w * self.scale)), max(1, round(box.h * self.scale))

    def rect(self, box: Box) -> Rect:
        """The pixels that a box covers."""
        (width, height), (x, y) = self.pixels(box), box.centre
        return round(x * self.scale - width / 2), round(y * self.scale - height / 2), width, height

    def put(self, picture: Picture, centre: Point, opacity: float = 1) -> None:
        """Show a picture that is already of the right size."""
        self.sprites.append(centred(picture, centre[0] * self.scale, centre[1] * self.scale, opacity))

    def stretch(self, picture: Picture, box: Box) -> None:
        """Show a picture at another size. For one that is changing size, that is quicker than a new one."""
        place = self.rect(box)
        self.sprites.append(Sprite(picture, place, place))

    def shape(
        self, describe: Callable[..., Picture], box: Box, *details: Hashable, opacity: float = 1
    ) -> None:
        """Fill a box with `describe(size, *details)`."""
        size = self.pixels(box)
        self.put(
            self.cached((describe, size, details), lambda: describe(size, *details)), box.centre, opacity
        )

    def panel(self, box: Box, colour: str, radius: float = theme.RADIUS, opacity: float = 1) -> None:
        """A filled, rounded rectangle."""
        self._tall_shape(Rounded, box, radius, (radius * self.scale, colour), opacity)

    def outline(
        self, box: Box, colour: str, radius: float = theme.RADIUS, line: float = 2, opacity: float = 1
    ) -> None:
        """The edge of a rounded rectangle, inside its box."""
        thickness = max(1, round(line * self.scale))
        self._tall_shape(Rounded, box, radius + line, (radius * self.scale, colour, thickness), opacity)

    def glow(self, box: Box, colour: str, blur: float, opacity: float = 1) -> None:
        """A soft light around a box."""
        details = theme.RADIUS * self.scale, round(blur * self.scale), colour
        self._tall_shape(Glow, box.inset(-blur), theme.RADIUS + 2 * blur, details, opacity)

    def shadow(self, box: Box, blur: float = 12, opacity: float = 0.5) -> None:
        """The shadow of something that lies in a box."""
        self.glow(box.moved(0, down=blur / 3), theme.BLACK, blur, opacity)

    def icon(self, name: str, box: Box, colour: str, opacity: float = 1) -> None:
        """An icon, in the largest square that the box holds."""
        self.shape(icons.icon, box.middle(box.h, box.w), name, colour, opacity=opacity)

    def artwork(self, name: str, box: Box) -> Artwork:
        """A drawing from `res/` at the size of a box, not yet shown."""
        return Artwork(
            self.pixels(box), name, FOUR_COLOUR_INKS.get(name[-1]) if self.look.four_colour else None
        )

    def picture(self, name: str, box: Box) -> None:
        """Show a drawing from `res/`."""
        self.put(self.artwork(name, box), box.centre)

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
        """Text kept inside a box: at its `top`, or else at its middle height. All text comes through here.

        Text that does not fit is wrapped, then made smaller, and then cut short.
        """
        room = self.pixels(box)

        def make() -> tuple[Picture, typesetting.Fitted]:
            fitted = typesetting.fit(text, self._shrinking_fonts(style), room, self._measure)
            return typesetting.set_lines(fitted, colour, align, self._measure), fitted

        picture, fitted = self.cached((text, style, colour, room, align), make)
        x = round(box.x * self.scale + (room[0] - picture.size[0]) * ALIGNMENTS[align])
        y = round(box.y * self.scale + (0 if top else (room[1] - picture.size[1]) / 2))
        info = TextInfo(text, box, fitted.font.pixels / self.scale, fitted.whole)
        self.sprites.append(replace(at(picture, x, y, opacity), text_info=info))

    def width_of(self, text: str, style: theme.Style) -> float:
        """The units that one line of text needs."""
        return (self._measure(text[: typesetting.LONGEST], self._font(style)) + SPARE_PIXELS) / self.scale

    def height_of(self, text: str, style: theme.Style, width: float) -> float:
        """The units that text needs when it is wrapped to a width."""
        font, pixels = self._font(style), max(1, round(width * self.scale))
        lines = self.cached((text, font, pixels), lambda: typesetting.wrap(text, font, pixels, self._measure))
        return len(lines) * font.line_height / self.scale

    def _font(self, style: theme.Style) -> Font:
        return Font(style.weight, max(1, round(style.size * self.text_growth * self.scale)))

    def _shrinking_fonts(self, style: theme.Style) -> list[Font]:
        """A style's font and ever smaller ones. Text that has grown may shrink as far as any other."""
        least = min(style.size, self.metrics.smallest_text)
        sizes = {style.size * share * growth for share in SHRINKING for growth in (1, self.text_growth)}
        pixels = {max(1, round(max(size, least) * self.scale)) for size in sizes}
        return [Font(style.weight, each) for each in sorted(pixels, reverse=True)]

    def _record(self, draw: Callable[..., object], arguments: tuple[Hashable, ...]) -> tuple[Sprite, ...]:
        before, self.sprites = self.sprites, []
        draw(self, *arguments)
        drawn, self.sprites = self.sprites, before
        return tuple(drawn)

    def _tall_shape(
        self,
        describe: Callable[..., Picture],
        box: Box,
        corner: float,
        details: tuple[Hashable, ...],
        opacity: float,
    ) -> None:
        """Draw a shape whose sides are straight between its corners.

        A tall one is described short, and its middle strip is repeated, which saves time and memory.
        """
        (left, top, width, height), end = self.rect(box), int(corner * self.scale) + SPARE_PIXELS
        if height < 2 * (end + STRIP):
            self.put(describe((width, height), *details), box.centre, opacity)
            return
        short, last = describe((width, 2 * end + STRIP), *details), height - end
        # Each strip is given by where it starts in the short shape, where in the tall one, and its height.
        middles = ((end, y, min(STRIP, last - y)) for y in range(end, last, STRIP))
        for source, y, length in (0, 0, end), *middles, (end + STRIP, last, end):
            sprite = at(short, left, top + y - source, opacity)
            self.sprites.append(replace(sprite, shown=(left, top + y, width, length)))
