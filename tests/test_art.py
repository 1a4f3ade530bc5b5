"""The committed pictures keep the promises that the window relies on."""

import io
import math
import struct
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from parlour.ui.toolkit.graphics import theme
from tools.art.pictures import draw_all

RESOURCES = Path(__file__).resolve().parents[1] / "src" / "parlour" / "res"
PICTURES = RESOURCES / "pictures"

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
CARDS = [rank + suit for suit in "SHDC" for rank in RANKS]
ELEMENTS = ["red", "green", "blue", "yellow", "purple"]
RED_INK, BLACK_INK = "#c62839", "#1c2233"
TABLE_TEXT = pygame.Color(theme.TEXT)  # of the names on the cloth, in the preview of a deal

# Matrices on linear RGB. The first three are those of Machado, Oliveira and Fernandes (2009).
LUMINANCE = (0.2126, 0.7152, 0.0722)
COLOUR_BLINDNESS = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
GREY = (LUMINANCE,) * 3
TO_XYZ_OVER_WHITE = ((0.4339, 0.3762, 0.1899), LUMINANCE, (0.0177, 0.1095, 0.8728))


def source(name):
    return (PICTURES / f"{name}.svg").read_text(encoding="utf-8")


def render(svg, size=(100, 140)):
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size)


def pixels(surface):
    return list(struct.iter_unpack("4B", pygame.image.tobytes(surface, "RGBA")))


def linear(colour):
    channels = (channel / 255 for channel in colour[:3])
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def transform(matrix, colour):
    return [min(1, max(0, sum(a * b for a, b in zip(row, colour, strict=True)))) for row in matrix]


def luminance(colour):
    return transform(GREY, linear(colour))[0]


def cielab(colour):
    xyz = transform(TO_XYZ_OVER_WHITE, colour)
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def closest_elements(vision):
    """Return the least CIELAB distance between two elements' body colours, as this vision sees them."""
    bodies = [render(source(name), (100, 100)).get_at((50, 5)) for name in ELEMENTS]
    seen = [cielab(transform(vision, linear(body))) for body in bodies]
    return min(math.dist(one, other) for one, other in combinations(seen, 2))


@pytest.mark.parametrize("name", [*CARDS, *ELEMENTS, "back", "table", "icon"])
def test_a_picture_renders_and_is_not_blank(name):
    drawn = pixels(render(source(name)))
    opaque = [pixel for pixel in drawn if pixel[3] == 255]
    assert len(opaque) > 0.8 * len(drawn)
    assert len(set(opaque)) > 30


def test_every_card_differs_in_its_corner_and_in_its_middle():
    cards = [render(source(name)) for name in CARDS]
    for part in (pygame.Rect(0, 0, 23, 44), pygame.Rect(25, 10, 50, 120)):
        assert len({pygame.image.tobytes(card.subsurface(part), "RGB") for card in cards}) == 52


@pytest.mark.parametrize("name", CARDS)
def test_a_card_uses_its_own_ink_and_not_the_other(name):
    own, other = (RED_INK, BLACK_INK) if name[-1] in "HD" else (BLACK_INK, RED_INK)
    assert other not in source(name)
    recoloured = render(source(name).replace(own, "#ff00ff"))
    assert recoloured.get_at((11, 35)) == pygame.Color("#ff00ff"), "the sign under the index"


def test_the_generator_reproduces_the_pictures():
    stale = [name for name, svg in draw_all().items() if svg.decode() != source(Path(name).stem)]
    assert not stale, "run: python -m tools.art"


def test_the_table_is_opaque_and_text_stands_out_everywhere_on_it():
    colours = set(pixels(render(source("table"), (1000, 1000))))
    assert {alpha for *_, alpha in colours} == {255}
    assert (luminance(TABLE_TEXT) + 0.05) / (max(map(luminance, colours)) + 0.05) >= 4.5


@pytest.mark.parametrize("name", ELEMENTS)
def test_an_elements_margin_is_one_flat_colour(name):
    element = render(source(name), (100, 100))
    element.fill(element.get_at((50, 5)), (14, 14, 72, 72))
    assert len({pixel for pixel in pixels(element) if pixel[3] == 255}) == 1


def test_the_elements_stay_apart_in_grey():
    assert closest_elements(GREY) > 8


@pytest.mark.parametrize("kind", COLOUR_BLINDNESS)
def test_the_elements_stay_apart_for_the_colour_blind(kind):
    assert closest_elements(COLOUR_BLINDNESS[kind]) > 18
