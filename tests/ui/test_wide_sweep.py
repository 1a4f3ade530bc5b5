"""Every scene in every language, and in large text. This is slow, so it runs only with PARLOUR_SWEEP=1."""

import os
import re

import pytest

from parlour.language import ENGLISH, LANGUAGES
from tests.ui.layout_checks import LONG_NAMES, check_at
from tests.ui.support import text_info
from tools.languages.dubbing import dubbed
from tools.languages.messages import PSEUDO
from tools.scenes import SCENES
from tools.scenes.registry import NAMES
from tools.screen_driver import ScreenDriver

pytestmark = [
    pytest.mark.skipif(not os.environ.get("PARLOUR_SWEEP"), reason="set PARLOUR_SWEEP=1"),
    pytest.mark.parametrize("scene", SCENES),
]

PHONES = "360x640", "640x360"
# What is the same in every language: what people have typed, addresses, codes, and the program's name.
TYPED = *NAMES, *LONG_NAMES, "Bo", "Cy", "Stripes", "Friday night deck"
PRINTED = "Parlour", "Start", "Back", *LANGUAGES.values()  # The second and third are on a gamepad.
NOT_WORDS = rf"\S*[/@]\S*|\S+\.\w\S*|\b[A-Z0-9-]+\b|\b({'|'.join(TYPED + PRINTED)})\b"


def untranslated(driver):
    """Whatever is shown or read out that has a plain English word in it."""
    controls = driver.widgets()
    said = [
        *(sprite.text_info.text for sprite in text_info(driver)),
        *(text for control in controls for text in (control.name, control.note)),
        *(option for control in controls for option in getattr(control, "options", {}).values()),
        *(text for text, _ in driver.services.toasts.waiting),
    ]
    return {text for text in said if re.search("[A-Za-z]{2}", re.sub(NOT_WORDS, "", text))}


def test_all_is_translated_but_the_windows_title(scene):
    with dubbed(scene, ScreenDriver, PSEUDO) as driver:
        assert "ë" not in driver.shell.title
        found = untranslated(driver)
        driver.navigator.touching = True
        assert found | untranslated(driver) == set()


@pytest.mark.parametrize("language", [PSEUDO, *list(LANGUAGES)[1:]])
def test_a_language_fits(scene, language):
    with dubbed(scene, ScreenDriver, language) as driver:
        for size in "1280x800", *PHONES:
            check_at(driver, size)


def test_large_text_fits(scene):
    with dubbed(scene, ScreenDriver, ENGLISH) as driver:
        for percent, sizes in (125, ["1280x800"]), (200, ["1280x800", "800x600", *PHONES]):
            driver.services.settings.text_size = percent
            for size in sizes:
                check_at(driver, size)
