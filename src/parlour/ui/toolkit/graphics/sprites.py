"""A frame as a list of pictures at places, and repainting just what differs from the frame before."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from msgspec import Struct
from pygame import Rect, Surface

from parlour.ui.toolkit.graphics.box import Box

OPAQUE = 255


class TextInfo(NamedTuple):
    """What a sprite of text says, its box, and whether all of it fitted. The layout tests read it."""

    text: str
    box: Box
    whole: bool


class Sprite(Struct, frozen=True, eq=False):
    """A picture, and the pixels that it covers. Sprites are compared by identity, which is quick."""

    image: Surface
    place: Rect
    alpha: int = OPAQUE
    text_info: TextInfo | None = None


def repaint(surface: Surface, sprites: list[Sprite], before: list[Sprite]) -> bool:
    """Update a surface that shows the sprites `before` so that it shows `sprites`. Say if it changed.

    If sprites change order in a frame in which something else changes too, the new order is not
    noticed. Screens therefore always draw things in the same order.
    """
    places = [sprite.place for sprite in sprites]
    changed = _changed(sprites, before)
    if not changed and list(map(_look, sprites)) != list(map(_look, before)):
        changed = places  # the same pictures in another order: there is no telling where that shows
    for patch in _merged(changed):
        surface.set_clip(patch)
        for index in patch.collidelistall(places):
            _paint(surface, sprites[index])
    surface.set_clip(None)
    return bool(changed)


def _changed(sprites: list[Sprite], before: list[Sprite]) -> list[Rect]:
    """Return the places where a picture appeared or disappeared. Reused sprites are skipped."""
    now, then = set(sprites), set(before)
    came = {_look(sprite): sprite.place for sprite in now - then}
    went = {_look(sprite): sprite.place for sprite in then - now}
    return [place for look, place in (came | went).items() if (look in came) != (look in went)]


def _look(sprite: Sprite) -> Hashable:
    """Return all that decides which pixels a sprite paints."""
    return sprite.image, sprite.place.topleft, sprite.alpha


def _paint(surface: Surface, sprite: Sprite) -> None:
    if sprite.alpha == OPAQUE:  # setting an alpha would make the ground, which has none, 20 times slower
        surface.blit(sprite.image, sprite.place)
    else:
        sprite.image.set_alpha(sprite.alpha)
        surface.blit(sprite.image, sprite.place)
        sprite.image.set_alpha(OPAQUE)


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover the same, with those that overlap made one."""
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches
