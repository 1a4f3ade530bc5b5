"""What must hold of any screen: text stays in its box and clear of other text, and controls are in reach."""

from itertools import combinations

import pygame

from parlour.tetraswap.board import Colour
from parlour.ui.pictures import Artwork, Layers
from parlour.ui.toolkit.input.inputs import ARROWS
from parlour.ui.toolkit.widgets import Control, Scroll
from parlour.ui.toolkit.widgets.toasts import toast_place
from tests.ui.support import text_info
from tools.screenshots import PHONES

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


def use_the_longest_names(driver):
    driver.services.settings.name, driver.services.settings.war_names = LONG_NAMES[0], list(LONG_NAMES)


def check_at(driver, size):
    """Make every check in a window of a size such as `800x600`."""
    driver.touch = driver.navigator.touching = size in PHONES
    density = 2 if driver.touch else 1
    driver.shell.resize(tuple(density * int(side) for side in size.split("x")), density)
    driver.shell.draw()
    try:
        check_text(driver)
        check_nothing_is_hidden(driver)
        check_controls(driver)
        check_every_part_of_a_scroll(driver)
    except AssertionError as error:
        error.add_note(f"at {size}, with text at {driver.canvas.look.text_scale:.0%}")
        raise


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
    """No words are drawn over an element. Except in a small window, a notice finds a place to float."""
    canvas = driver.canvas
    driver.navigator.top.draw(canvas)
    elements = []
    for sprite in canvas.end_frame():
        if sprite.text_info and sprite.alpha:
            assert ink(driver, sprite).collidelist(elements) < 0, f"{sprite.text_info} covers an element"
        elif is_element(sprite):
            elements.append(sprite.shown)
    assert canvas.area.small or toast_place(canvas, LONG_NOTICE, tuple(driver.navigator.top.keep_clear))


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
