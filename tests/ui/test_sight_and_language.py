"""Choosing a language and a size of text. `test_wide_sweep.py` tries every scene with them."""

from contextlib import closing
from itertools import pairwise

import pytest

from parlour.ui.destinations import Place
from parlour.ui.platform import Wishes
from parlour.ui.toolkit.input import Action
from tests.ui.support import text_info, toasts, words
from tools.screen_driver import ScreenDriver


def choose_language(driver, name):
    driver.open(Place.SETTINGS)
    driver.click(driver.widgets()[0].box.centre)
    driver.choose(name)
    driver.run(0.1)


def pixels_of(driver, text):
    driver.run(0.1)
    [size] = {each.text_info.size for each in text_info(driver) if each.text_info.text == text}
    return size * driver.canvas.scale


def test_a_language_takes_effect_at_once_and_is_remembered(driver, tmp_path):
    choose_language(driver, "Русский")
    assert "Настройки" in words(driver)
    driver.tap(Action.BACK)
    assert ("Пьяница" in words(driver), driver.shell.title) == (True, "Parlour")
    driver.close()
    with closing(ScreenDriver(tmp_path / "home")) as again:
        again.run(0.1)
        assert "Пьяница" in words(again)
        choose_language(again, "English")
        assert "Settings" in words(again)


def test_the_systems_language_serves_until_one_is_chosen(driver):
    driver.platform.wishes = Wishes("fr")
    driver.run(0.1)
    assert ("Bataille" in words(driver), driver.services.settings.language) == (True, "")
    choose_language(driver, "English")
    assert "Settings" in words(driver)


def test_a_language_that_cannot_be_fetched_says_so_and_can_be_chosen_again(driver):
    fetch, driver.platform.fetch_catalogue = driver.platform.fetch_catalogue, lambda code, then: then(None)
    choose_language(driver, "Deutsch")
    assert ("could not be loaded" in toasts(driver), "Settings" in words(driver)) == (True, True)
    driver.platform.fetch_catalogue = fetch
    choose_language(driver, "Deutsch")
    assert "Sprache: Deutsch" in words(driver)


@pytest.mark.parametrize(
    ("size", "density", "largest"), [((1280, 800), 1, 200), ((800, 600), 1, 200), ((720, 1280), 2, 150)]
)
def test_text_grows_as_far_as_the_setting_says(driver, size, density, largest):
    driver.shell.resize(size, density)
    driver.open(Place.SETTINGS)
    usual, choice = pixels_of(driver, "Music"), driver.control("Text size")
    assert max(choice.options) == largest
    for percent in choice.options:
        choice.choose(percent)
        assert pixels_of(driver, "Music") / usual == pytest.approx(percent / 100, rel=0.05)


def test_the_browsers_size_of_text_serves_until_one_is_chosen(driver):
    driver.open(Place.SETTINGS)
    usual = pixels_of(driver, "Music")
    driver.platform.wishes = Wishes(text_scale=1.5)
    assert pixels_of(driver, "Music") == pytest.approx(1.5 * usual, rel=0.05)
    driver.services.settings.text_size = 100
    assert pixels_of(driver, "Music") == usual


def test_each_step_of_a_browsers_zoom_enlarges(driver):
    driver.open(Place.SETTINGS)
    sizes = []
    for zoom in 0.67, 0.75, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2:
        driver.platform.wishes = Wishes(zoom=zoom)
        driver.shell.resize((1280, 800), density=zoom)
        sizes.append(pixels_of(driver, "Music"))
    assert all(smaller < larger for smaller, larger in pairwise(sizes))
