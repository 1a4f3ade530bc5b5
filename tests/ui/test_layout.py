"""Every scene at every size: text stays in its box and clear of other text, and every control is in reach."""

from contextlib import closing
from itertools import combinations
from random import Random

import pygame
import pytest

from parlour.tetraswap.board import Colour
from parlour.tetraswap.score import Tally
from parlour.ui.pictures import Artwork, Layers
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.input.inputs import ARROWS
from parlour.ui.toolkit.widgets import Control, Scroll
from parlour.ui.toolkit.widgets.toasts import toast_place
from parlour.ui.war.drawing import felt, marks, plates, seating, verdict_banner
from tests.ui.support import text_info
from tools.scenes import SCENES
from tools.screen_driver import ScreenDriver
from tools.screenshots import PHONES, SIZES

LEAST_TARGET = 44  # on a phone, in points
LEAST_TEXT = 12
LONGEST_SCROLL = 2000  # The rest of a long list is more of the same.
LONG_NAMES = [
    "Maximiliana Featherstone",
    "Wolfgang Amadeus Mozarts",
    "Бартоломео Александрович",
    "Guinevere Montgomery-Woo",
]
LONG_NOTICE = "Saved as /home/ann/.local/share/parlour/recordings/rush-2030-01-31-120000.parlour"
ELEMENTS = {colour.name.lower() for colour in Colour}


@pytest.fixture(params=SCENES)
def scene(request, tmp_path, monkeypatch):
    """With the longest names, and scores of seven digits. Fresh seeds are the same on every run."""
    monkeypatch.setattr("os.urandom", Random(1).randbytes)
    monkeypatch.setattr(Tally, "score", property(lambda tally: 8_888_888))
    with closing(ScreenDriver(tmp_path, (800, 600))) as driver:
        driver.services.settings.name, driver.services.settings.war_names = LONG_NAMES[0], list(LONG_NAMES)
        SCENES[request.param](driver)
        yield driver


def ink(driver, sprite):
    """The pixels that a sprite of text really covers."""
    image = driver.platform.painter.images[sprite.picture]
    return image.get_bounding_rect(64).move(sprite.place[:2]).clip(sprite.shown)


def is_element(sprite):
    parts = sprite.picture.sprites if isinstance(sprite.picture, Layers) else ()
    return any(isinstance(part.picture, Artwork) and part.picture.name in ELEMENTS for part in parts)


def check_text(driver):
    canvas = driver.canvas
    inked = [(sprite, ink(driver, sprite)) for sprite in text_info(driver)]
    assert inked
    for sprite, covered in inked:
        info = sprite.text_info
        assert info.whole, f"cut short: {info}"
        box = pygame.FRect([edge * canvas.scale for edge in info.box]).inflate(3, 3)
        assert box.contains(sprite.place), f"out of its box: {info}"
        assert not covered or pygame.Rect((0, 0), canvas.size).contains(covered), f"off the window: {info}"
        assert info.size >= LEAST_TEXT or not driver.touch, f"too small: {info}"
    for (one, here), (other, there) in combinations(inked, 2):
        assert not here.colliderect(there), f"{one.text_info} overlaps {other.text_info}"


def check_nothing_is_hidden(driver):
    """No words are drawn over an element. Except on a phone, a notice finds a place to float."""
    canvas = driver.canvas
    driver.navigator.top.draw(canvas)
    elements = []
    for sprite in canvas.end_frame():
        if sprite.text_info and sprite.alpha:
            assert ink(driver, sprite).collidelist(elements) < 0, f"{sprite.text_info} covers an element"
        elif is_element(sprite):
            elements.append(sprite.shown)
    assert driver.touch or toast_place(canvas, LONG_NOTICE, tuple(driver.navigator.top.keep_clear))


def check_controls(driver):
    """Each can be scrolled wholly into view, lies under no other, and is large enough for a finger."""
    form, window = driver.navigator.top.form, pygame.FRect(driver.navigator.area).inflate(1, 1)
    names = [control.name for control in form.controls]
    assert not {name for name in names if names.count(name) > 1}, "a screen reader could not tell them apart"
    for control in form.controls:
        form.reveal(control)
        assert control.name, "a screen reader could not name it"
        assert window.contains(control.box), f"off the window: {control.name}"
        assert form.visible_part(control), f"out of sight: {control.name}"
        for box in getattr(control, "segments", [control.box]) if driver.touch else ():
            assert min(box.w, box.h) > LEAST_TARGET - 0.01, f"too small: {control.name}, {box}"
    seen = [
        (control.name, box.inset(0.5)) for control in form.controls if (box := form.visible_part(control))
    ]
    for (one, here), (other, there) in combinations(seen, 2):
        assert not here.overlaps(there), f"{one} overlaps {other}"
    by_keys = {control for control in form.controls if control.enabled and not control.pointer_only}
    assert not by_keys or {control.name for control in by_keys - reached_by_arrows(form)} == set()


def check_every_part_of_a_scroll(driver):
    for scroll in driver.navigator.top.form.root.walk():
        if isinstance(scroll, Scroll) and scroll.reach:
            assert scroll.box.h >= LEAST_TARGET
            for offset in range(0, min(int(scroll.reach + scroll.box.h), LONGEST_SCROLL), int(scroll.box.h)):
                scroll.scroll_to(offset)
                check_text(driver)


def reached_by_arrows(form):
    """A gamepad has no Tab, and some controls keep left and right for themselves."""
    first = form.focus
    usable = [control for control in form.controls if control.enabled and not control.pointer_only]
    reached = [first]
    for control in reached:
        form.reveal(control)
        for direction in list(ARROWS.values())[: 4 if type(control).adjust is Control.adjust else 2]:
            found = form.control_toward(control, direction, wrap=True)
            reached += [found] if found in usable and found not in reached else []
    return set(reached)


def test_a_scene_survives_resizing_with_nothing_cut_overlapped_or_out_of_reach(scene):
    for size in *SIZES, *PHONES:
        scene.touch = scene.navigator.touching = size in PHONES
        density = 2 if scene.touch else 1
        scene.shell.resize(tuple(density * int(side) for side in size.split("x")), density)
        try:
            check_text(scene)
            check_nothing_is_hidden(scene)
            check_controls(scene)
            check_every_part_of_a_scroll(scene)
        except AssertionError as error:
            error.add_note(f"at {size}")
            raise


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
