"""The committed pictures keep the promises that the window relies on."""

import io
import struct
from pathlib import Path

import pygame
import pytest
from coloraide import Color

from parlour.ui.toolkit.graphics import theme
from tools.art.pictures import draw_all

RESOURCES = Path(__file__).resolve().parents[1] / "src" / "parlour" / "res"
PICTURES = RESOURCES / "pictures"

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
CARDS = [rank + suit for suit in "SHDC" for rank in RANKS]
ELEMENTS = ["red", "green", "blue", "yellow", "purple"]
RED_INK, BLACK_INK = "#c62839", "#1c2233"
TABLE_TEXT = theme.TEXT  # of the names on the cloth, in the preview of a deal


def source(name):
    return (PICTURES / f"{name}.svg").read_text(encoding="utf-8")


def render(svg, size=(100, 140)):
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size)


def pixels(surface):
    return list(struct.iter_unpack("4B", pygame.image.tobytes(surface, "RGBA")))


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
    assert min(Color(f"rgb{colour[:3]}").contrast(TABLE_TEXT) for colour in colours) >= 4.5


@pytest.mark.parametrize("name", ELEMENTS)
def test_an_elements_margin_is_one_flat_colour(name):
    element = render(source(name), (100, 100))
    element.fill(element.get_at((50, 5)), (14, 14, 72, 72))
    assert len({pixel for pixel in pixels(element) if pixel[3] == 255}) == 1
