"""Every scene at every size: text stays in its box and clear of other text, and every control is in reach."""

from contextlib import closing
from itertools import combinations
from weakref import WeakSet

import pygame
import pytest

from parlour.tetraswap.score import Tally
from parlour.ui.tetraswap.drawing import tiles
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.input.inputs import ARROWS, Press
from parlour.ui.toolkit.widgets import Toasts
from parlour.ui.toolkit.widgets.basic import Choice
from parlour.ui.war.drawing import felt, marks, plates, seating, verdict_banner
from tests.ui.support import text_info
from tools.scenes import SCENES
from tools.screen_driver import ScreenDriver
from tools.screenshots import SIZES

LONG_NAMES = [
    "Maximiliana Featherstone",
    "Wolfgang Amadeus Mozarts",
    "Бартоломео Александрович",
    "Guinevere Montgomery-Woo",
]
LONG_NOTICE = "Saved as /home/ann/.local/share/parlour/recordings/rush-2030-01-31-120000.parlour"
ELEMENTS = WeakSet()  # every picture of an element that has been drawn


@pytest.fixture(autouse=True)
def _note_elements(monkeypatch):
    cached = Canvas.cached

    def noting(canvas, key, make):
        made = cached(canvas, key, make)
        if key[0] in (tiles.draw_fixed, tiles.draw_loose):
            ELEMENTS.add(made)
        return made

    monkeypatch.setattr(Canvas, "cached", noting)


@pytest.fixture(params=SCENES)
def scene(request, tmp_path, monkeypatch):
    """With the longest names, and scores of seven digits."""
    monkeypatch.setattr(Tally, "score", property(lambda tally: 8_888_888))
    with closing(ScreenDriver(tmp_path, (800, 600))) as driver:
        driver.services.settings.name, driver.services.settings.war_names = LONG_NAMES[0], list(LONG_NAMES)
        SCENES[request.param](driver)
        yield driver


def ink(sprite):
    return sprite.image.get_bounding_rect(64).move(sprite.place[:2])


def check_text(driver):
    canvas = driver.canvas
    sprites = text_info(driver)
    assert sprites
    for sprite in sprites:
        box = pygame.FRect([edge * canvas.scale for edge in sprite.text_info.box]).inflate(3, 3)
        assert sprite.text_info.whole, f"cut short: {sprite.text_info}"
        assert box.contains(sprite.place), f"out of its box: {sprite.text_info}"
        assert pygame.Rect((0, 0), canvas.size).contains(ink(sprite)), f"off the window: {sprite.text_info}"
    for (one, here), (other, there) in combinations([(each.text_info, ink(each)) for each in sprites], 2):
        assert not here.colliderect(there), f"{one} overlaps {other}"


def check_nothing_is_hidden(driver):
    """No words are drawn over an element, and a notice covers neither a game nor a button."""
    canvas, top = driver.canvas, driver.stack.top
    top.draw(canvas)
    sprites, canvas.sprites = canvas.sprites, []
    for index, sprite in enumerate(sprites):
        if sprite.text_info and sprite.alpha:
            hidden = [
                each
                for each in sprites[:index]
                if each.image in ELEMENTS and ink(each).colliderect(ink(sprite))
            ]
            assert not hidden, f"{sprite.text_info} covers an element"
    keep_clear = [box for screen in driver.stack.showing for box in screen.keep_clear]
    toasts = Toasts()
    toasts.add(LONG_NOTICE)
    toasts.draw(canvas, keep_clear)
    (*_, notice), canvas.sprites = canvas.sprites, []
    assert notice.text_info.whole
    for box in keep_clear + [widget.box for widget in driver.widgets()]:
        assert not notice.text_info.box.overlaps(box)


def check_widgets(driver):
    boxes = [pygame.FRect(widget.box).inflate(-1, -1) for widget in driver.widgets()]
    assert all(pygame.FRect(driver.stack.area).contains(box) for box in boxes)
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
    if form := getattr(driver.stack.top, "form", None):
        assert reached_by_arrows(form) == {widget for widget in form.widgets if widget.enabled}


def reached_by_arrows(form):
    """A gamepad has no Tab, and on a choice left and right change the value."""
    first = form.focus
    reached = [first]
    for widget in reached:
        for action in list(ARROWS)[: 2 if isinstance(widget, Choice) else 4]:
            form.focus = widget
            form.handle(Press(action))
            reached += [] if form.focus in reached else [form.focus]
    form.focus = first
    return set(reached)


def test_a_scene_survives_resizing_with_nothing_cut_overlapped_or_out_of_reach(scene):
    for size in SIZES:
        scene.canvas = Canvas(tuple(map(int, size.split("x"))), scene.canvas.art)
        scene.stack.resize(scene.canvas.area)
        check_text(scene)
        check_widgets(scene)
        check_nothing_is_hidden(scene)


def luminance(colour):
    channels = [value / 255 for value in pygame.Color(colour).rgb]
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize(
    ("text", "ground"),
    [
        *(
            (text, ground)
            for text in (theme.DIM, theme.ALERT, theme.ACCENT)
            for ground in (theme.PANEL, theme.RAISED)
        ),
        (theme.TEXT, theme.CHOSEN),
        (theme.ON_ACCENT, theme.ACCENT),
        (theme.WHITE, theme.ALERT_GROUND),
        # On War's table: the hint, the sign that it holds, the plates, the tags on cards, and the ribbons.
        (theme.TEXT, felt.SHADE),
        (theme.GROUND, theme.WHITE),
        *((text, plates.GROUND) for text in (theme.TEXT, theme.ACCENT, *dict(seating.MARKS).values())),
        *((mark.ink, mark.ground) for mark in (marks.WINNER, marks.LONE_TIE, *marks.TWO_TIES)),
        *((ribbon.ink, ribbon.ground) for ribbon in verdict_banner.RIBBONS.values()),
    ],
)
def test_text_has_enough_contrast(text, ground):
    darker, lighter = sorted(map(luminance, (text, ground)))
    assert (lighter + 0.05) / (darker + 0.05) >= 4.5
