"""Colours that must be told apart differ for every eye."""

from itertools import combinations, product

import pygame
import pytest
from coloraide import Color

from parlour import res
from parlour.ui.toolkit.graphics import theme
from parlour.ui.war.drawing import marks, seating, verdict_banner

LEAST_DIFFERENCE = 18  # in CIEDE2000


def colour_of(picture, across, down):
    image = pygame.image.load_sized_svg(res.FOLDER / "pictures" / f"{picture}.svg", (100, 100))
    return "#{:02x}{:02x}{:02x}".format(*image.get_at((int(across * image.width), int(down * image.height))))


ELEMENTS = [colour_of(name, 0.5, 0.04) for name in ("red", "green", "blue", "yellow", "purple")]
STONE = colour_of("stone", 0.5, 0.04)
CLOTH = [colour_of("table", 0.5, 0.5), colour_of("table", 0.35, 0.5)]
MUST_DIFFER = {
    "elements and stones": combinations([*ELEMENTS, STONE], 2),
    "tiles in the well": product([*ELEMENTS, STONE], [theme.WELL]),
    "seats": combinations(dict(seating.MARKS).values(), 2),
    "ribbons on the cloth": product((ribbon.ground for ribbon in verdict_banner.RIBBONS.values()), CLOTH),
    "marked cards on the cloth": product((mark.frame for mark in (marks.WINNER, *marks.TWO_TIES)), CLOTH),
    "two ties": [[mark.frame for mark in marks.TWO_TIES]],
}


def difference(one, other):
    """The least that any eye sees: by Machado, Oliveira and Fernandes (2009), at full strength."""

    def seen(colour, kind):
        return Color(colour).filter(kind, method="machado").clip("srgb") if kind else Color(colour)

    kinds = None, "protan", "deutan", "tritan"
    return min(seen(one, kind).delta_e(seen(other, kind), method="2000") for kind in kinds)


@pytest.mark.parametrize(
    ("things", "pair"), [(things, tuple(pair)) for things, pairs in MUST_DIFFER.items() for pair in pairs]
)
def test_two_colours_differ(things, pair):
    assert difference(*pair) >= LEAST_DIFFERENCE


@pytest.mark.parametrize("tile", [*ELEMENTS, STONE])
def test_the_cursor_shows_on_every_tile_by_its_white_line_or_its_black_edge(tile):
    assert max(difference(tile, theme.WHITE), difference(tile, theme.BLACK)) >= 2 * LEAST_DIFFERENCE


def test_the_elements_stay_apart_in_grey():
    lightness = [Color(colour).convert("lab-d65")["lightness"] for colour in ELEMENTS]
    assert min(abs(one - other) for one, other in combinations(lightness, 2)) > 5
