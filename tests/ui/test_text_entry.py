"""Entering text with real keys, the mouse and a gamepad."""

import pygame
import pytest

from parlour.ui.toolkit.screens import TextEntry
from tests.ui.support import text_info, words
from tests.ui.test_input import needs_virtual_pads


def ask(app_driver, text=""):
    entry = TextEntry(app_driver.navigator, app_driver.services, "Say", text, 500, lambda text: None)
    app_driver.navigator.push(entry)
    app_driver.run()
    return entry


def type_text(app_driver, text):
    app_driver.post(pygame.TEXTINPUT, text=text)
    app_driver.run()


def letters(app_driver):
    """What is drawn in the field, once the drawn keys have gone."""
    return [sprite.text_info for sprite in text_info(app_driver) if len(sprite.text_info.text) == 1]


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        ("", "x"),
        ("backspace", "x"),
        ("delete", "x"),
        ("right", "abcx"),
        ("left", "xabc"),
        ("end left", "abxc"),
        ("home right delete", "axc"),
        ("end left backspace", "axc"),
        ("home left backspace", "xabc"),
        ("end right delete", "abcx"),
    ],
)
def test_typing_goes_where_the_caret_is(app_driver, keys, wanted):
    entry = ask(app_driver, "abc")
    app_driver.tap(*keys.split())
    type_text(app_driver, "x")
    assert entry.field.text == wanted


def test_a_joined_emoji_or_an_accented_letter_is_one_step(app_driver):
    entry = ask(app_driver, "ae\u0301👩\u200d🚀")
    app_driver.tap("end", "left", "backspace", "delete")
    assert entry.field.text == "a"


def test_held_backspace_goes_on_erasing_after_a_pause_until_it_is_let_go(app_driver):
    entry = ask(app_driver, "a" * 40)
    app_driver.tap("end")
    app_driver.key("backspace", True)
    app_driver.run(0.4)
    assert len(entry.field.text) == 39
    app_driver.run(0.45)
    app_driver.key("backspace", False)
    app_driver.run(1)
    assert len(entry.field.text) == pytest.approx(29, abs=1)


@pytest.mark.parametrize(
    ("modifiers", "wanted"),
    [(pygame.KMOD_LCTRL, "Ann"), (pygame.KMOD_LGUI, "Ann"), (pygame.KMOD_LCTRL | pygame.KMOD_RALT, "@")],
)
def test_pasting_adds_no_letter_and_altgr_still_types(app_driver, monkeypatch, modifiers, wanted):
    monkeypatch.setattr("pygame.scrap.get_text", lambda: "Ann")
    entry = ask(app_driver)
    app_driver.key("v", True, modifiers)
    type_text(app_driver, "@")
    assert entry.field.text == wanted


def test_a_long_text_scrolls_with_the_caret_and_a_click_finds_its_place(app_driver):
    entry = ask(app_driver, "<" + "mi" * 100 + "XY>")
    app_driver.tap("home")
    assert letters(app_driver)[0].text == "<"
    app_driver.tap("end")
    *_, x, y, last = letters(app_driver)
    assert (x.text, y.text, last.text) == ("X", "Y", ">")
    app_driver.screens.click((y.box.centre[0] - 1, y.box.centre[1]))
    type_text(app_driver, "-")
    assert entry.field.text.endswith("miX-Y>")


def test_an_input_methods_unfinished_text_shows_at_the_caret_until_it_is_finished(app_driver, monkeypatch):
    monkeypatch.setattr("pygame.key.set_text_input_rect", (places := []).append)
    entry = ask(app_driver, "ab")
    app_driver.tap("end", "left")
    for unfinished in "n", "ni", "ni h":
        app_driver.post(pygame.TEXTEDITING, text=unfinished, start=0, length=0)
        app_driver.run()
        assert "".join(letter.text for letter in letters(app_driver)) == f"a{unfinished}b"
    type_text(app_driver, "你好")
    assert entry.field.text == "a你好b"
    assert places[-1] == pytest.approx(entry.field.box)


@needs_virtual_pads
def test_the_drawn_keys_go_when_someone_types_and_a_gamepad_brings_them_back(app_driver):
    entry, pad = ask(app_driver), app_driver.plug()
    assert "Q | R" in words(app_driver)
    type_text(app_driver, "abc")
    assert "Q | R" not in words(app_driver)
    app_driver.push(pad, "dpad_up")
    assert "Q | R" in words(app_driver)
    pad.axis(pygame.CONTROLLER_AXIS_RIGHTX, -1)
    app_driver.run(0.1)
    app_driver.push(pad, "x")
    assert entry.field.text == "ac"


@pytest.mark.parametrize(("capitals", "wanted"), [(True, "Ab/Cd-E"), (False, "ab/cd-e")])
def test_the_drawn_keys_capitalise_a_name_but_not_an_address(driver, capitals, wanted):
    keys = "ABCDEFGH/-"
    entry = TextEntry(driver.navigator, driver.services, "Say", "", 9, str, keys, capitals=capitals)
    driver.navigator.push(entry)
    for key in wanted.upper():
        driver.choose(key)
    assert entry.field.text == wanted
