"""Every scene is drawn in Chromium, and is the desktop's."""

import pytest

from tools.browser import BrowserTab, new_context
from tools.browser_scenes import SceneStage, difference
from tools.scenes import SCENES

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def stage(browser, site):
    return SceneStage(BrowserTab(new_context(browser), site.plain_address))


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_has_the_desktops_sprites_and_nearly_its_pixels(stage, name):
    page, desktop = stage.draw(name)
    assert page.sprites == desktop.sprites
    assert difference(page.picture, desktop.picture) <= 1


def test_a_picture_that_has_slipped_by_ten_pixels_is_more_than_is_tolerated(stage):
    page, _ = stage.draw("settings")
    changed = page.picture.copy()
    changed.paste(page.picture.crop((0, 0, 1280, 790)), (0, 10))
    assert difference(page.picture, changed) > 1
