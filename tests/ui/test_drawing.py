"""The canvas, text, and the player's own pictures."""

import pygame
import pytest

from parlour.platforms.desktop.painting import shapes
from parlour.platforms.desktop.painting.painter import SurfacePainter
from parlour.tetraswap.modes import timed_setup
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.box import Box
from parlour.war import Deal, Game

MAGENTA = pygame.Color("magenta")


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize(
    "game", [lambda: Game(Deal.from_seed(5, 4)), lambda: timed_setup("versus", 5, 3, ("hard", "normal"))]
)
def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all(driver, game):
    driver.open(game())
    painter, window = SurfacePainter(), pygame.Surface(driver.canvas.size).convert()
    seen = set()
    for frame in range(150):
        driver.shell.update(0.05)
        painter.repaint(window, driver.shell.draw())
        if frame % 15 == 0:
            assert pixels(window) == pixels(driver.picture())
            seen.add(pixels(window))
    assert len(seen) > 5


def test_a_still_screen_asks_for_no_frames_and_repaints_nothing(driver):
    driver.choose("Settings")
    driver.run(0.1)
    window = driver.picture()
    assert not driver.shell.update(0.1)
    assert not driver.platform.painter.repaint(window, driver.shell.draw())


def test_the_same_pictures_in_another_order_are_repainted(driver):
    canvas, window = driver.canvas, driver.picture()
    for colours in ["#ff0000", "#0000ff"], ["#0000ff", "#ff0000"]:
        canvas.ground()
        for colour in colours:
            canvas.panel(Box(0, 0, 50, 50), colour)
        assert driver.platform.painter.repaint(window, canvas.end_frame())
        assert window.get_at((25, 25)) == pygame.Color(colours[-1])


@pytest.mark.parametrize("size", [(24, 24), (41, 30), (200, 100)])
def test_rounding_a_picture_takes_its_corners_only(driver, size):
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.fill(MAGENTA)
    rounded = shapes.round_corners(image, 12)
    assert rounded.get_at(rounded.get_rect().center) == MAGENTA
    assert [rounded.get_at((x, y)).a for x in (0, size[0] - 1) for y in (0, size[1] - 1)] == [0] * 4


def test_a_picture_one_pixel_wide_can_be_rounded(driver):
    assert shapes.round_corners(pygame.Surface((1, 40), pygame.SRCALPHA), 12).size == (1, 40)


@pytest.mark.parametrize("text", ["word " * 200, "x" * 70_000, "\0\x1b\n", "\u0301", "\ud800", ""])
def test_any_text_stays_inside_its_box(driver, text):
    driver.canvas.text(text, Box(10, 10, 100, 30), theme.BODY)
    sprite = driver.canvas.sprites.pop()
    assert pygame.Rect(10, 10, 100, 30).union(sprite.place) == (10, 10, 100, 30)
    assert sprite.text_info.whole == (len(text) < 10)


def test_a_word_that_is_cut_keeps_to_one_line(driver):
    for height in 60, 20:
        driver.canvas.text("W" * 24, Box(0, 0, 100, height), theme.BODY)
    roomy, tight = driver.canvas.sprites[-2:]
    assert roomy.picture.size == tight.picture.size


def test_the_four_colour_deck_changes_diamonds_and_clubs_only(driver):
    def deck():
        driver.run(0.02)
        cards = (driver.canvas.artwork(f"7{suit}", Box(0, 0, 50, 70)) for suit in "SHDC")
        return [pixels(driver.platform.painter.images[card]) for card in cards]

    usual = deck()
    driver.services.settings.four_colour = True
    assert [one == other for one, other in zip(usual, deck(), strict=True)] == [True, True, False, False]
