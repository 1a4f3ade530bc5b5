"""Making the pictures that screens describe, and repainting just what differs from the frame before."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

import font_source_sans_pro
import pygame
from pygame import Color, Rect, Surface

from parlour.platforms.desktop.painting import shapes
from parlour.platforms.desktop.painting.art import Art
from parlour.platforms.picture_cache import PictureCache
from parlour.ui import pictures
from parlour.ui.pictures import OPAQUE, Artwork, Font, Picture, Sprite

NEARLY_OPAQUE = 200  # an alpha, out of 255
FINE_PIXELS = 400  # A stretched picture that is taller has pixels too fine to need smoothing, which is slow.


class SurfacePainter:
    """The desktop's `Painter`. `replacements` is the folder of the player's own pictures, if any."""

    def __init__(self, replacements: Path | None = None) -> None:
        self.art = Art(replacements)
        self.images = PictureCache(self._make)
        self._painted: list[Sprite] = []

    def text_width(self, text: str, font: Font) -> int:
        """How many pixels wide one line of text is."""
        return _loaded(font).size(text)[0]

    def edge_colour(self, artwork: Artwork) -> str:
        """The colour at the top edge of a drawing, or its average colour if that edge is transparent."""
        image = self.images[artwork]
        colour = image.get_at((image.width // 2, image.height // 20))
        if colour.a <= NEARLY_OPAQUE:
            colour = Color(pygame.transform.average_color(image, consider_alpha=True))
        return colour.hex[: len("#rrggbb")]

    def prepare(self, artworks: Sequence[Artwork]) -> None:
        """Make these drawings on another thread."""
        self.art.draw_ahead(artworks)

    def repaint(self, surface: Surface, sprites: list[Sprite]) -> list[Rect]:
        """Bring a surface that shows the last frame up to date, and return the parts that changed.

        If sprites change order in a frame in which something else changes too, the new order is not
        noticed. Screens therefore always draw things in the same order.
        """
        before, self._painted = self._painted, sprites
        if sprites == before:
            return []
        # With the same sprites in another order, there is no telling where that shows.
        changed = set(sprites).symmetric_difference(before) or sprites
        patches = _merged(Rect(sprite.shown).clip(surface.get_rect()) for sprite in changed)
        places = [Rect(sprite.shown) for sprite in sprites]  # pygame would convert a tuple for every patch.
        for patch in patches:
            surface.set_clip(patch)
            _paint(surface, (sprites[index] for index in patch.collidelistall(places)), self.images)
        surface.set_clip(None)
        self.images.trim(sprites)
        return patches

    def forget_last_frame(self) -> None:
        """Have `repaint` paint everything, since the surface may have lost what it held."""
        self._painted = []

    def _make(self, picture: Picture) -> Surface:
        match picture:
            case pictures.Lettering(size, text, font, colour):
                # SDL refuses a line with no width, such as a lone accent.
                if not self.text_width(text, font):
                    return Surface(size, pygame.SRCALPHA)
                return _loaded(font).render(text, antialias=True, color=colour)
            case pictures.Rounded(size, radius, colour, line):
                return shapes.rounded(size, radius, colour, line)
            case pictures.Svg(size, body, view):
                return shapes.svg(body, size, view)
            case pictures.Glow(size, radius, blur, colour):
                return shapes.glow(size, radius, blur, colour)
            case pictures.Gradient(size, top, bottom):
                return shapes.gradient(size, top, bottom)
            case pictures.Turned(size, upright, degrees):
                return shapes.framed(pygame.transform.rotozoom(self.images[upright], degrees, scale=1), size)
            case pictures.Layers(size, sprites, radius):
                image = _paint(Surface(size, pygame.SRCALPHA), sprites, self.images)
                return shapes.round_corners(image, radius) if radius else image
            case pictures.Ground(size, top, bottom, sprites):
                # Its parts are large and wanted only once, so they get a cache that is thrown away.
                return _paint(shapes.wash(size, top, bottom), sprites, PictureCache(self._make))
        assert isinstance(picture, Artwork)
        return self.art.picture(picture)


@lru_cache(maxsize=24)
def _loaded(font: Font) -> pygame.Font:
    pygame.font.init()
    path = Path(font_source_sans_pro.font_directory, f"SourceSansPro-{font.weight}.ttf")
    return pygame.Font(path, font.pixels)


def _paint(surface: Surface, sprites: Iterable[Sprite], images: PictureCache[Surface]) -> Surface:
    for sprite in sprites:
        image, (x, y, width, height) = images[sprite.picture], sprite.place
        if sprite.picture.size != (width, height):
            scale = pygame.transform.smoothscale if height < FINE_PIXELS else pygame.transform.scale
            image = scale(image, (width, height))
        shown = Rect(sprite.shown)
        if sprite.alpha == OPAQUE:  # Setting an alpha would make the ground, which has none, 20 times slower.
            surface.blit(image, shown, shown.move(-x, -y))
        else:
            image.set_alpha(sprite.alpha)
            surface.blit(image, shown, shown.move(-x, -y))
            image.set_alpha(OPAQUE)
    return surface


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover the same, with those that overlap made one."""
    patches: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches
