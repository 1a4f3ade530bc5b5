"""What the app asks of the system, and what it leaves to it."""

import pygame
import pytest
from pygame import Rect

from parlour.platforms.desktop.app import AWAKE_SECONDS
from parlour.platforms.desktop.placement import STEADY_SECONDS, TITLE_BAR, first_place
from parlour.store.settings.values import Settings
from parlour.ui.toolkit.screens import ask_name
from tests.ui.support import start


@pytest.mark.parametrize(
    "area", [Rect(0, 0, 1366, 728), Rect(0, 0, 1280, 680), Rect(62, 25, 1378, 875), Rect(0, 0, 800, 560)]
)
def test_the_first_window_and_its_title_bar_fit_the_work_area(area):
    place = first_place(Settings(), area)
    assert area.contains(place.union(place.move(0, -TITLE_BAR)))
    assert place.h >= min(800, area.h - 50)


def test_a_size_that_turns_out_to_be_the_maximised_one_is_not_remembered(app_driver):
    settings = app_driver.services.settings
    app_driver.post(pygame.WINDOWRESIZED)
    app_driver.run()
    app_driver.post(pygame.WINDOWMAXIMIZED)
    app_driver.run(2 * STEADY_SECONDS)
    assert (settings.window_maximised, settings.window_width) == (True, Settings().window_width)


@pytest.mark.parametrize("modifier", [pygame.KMOD_LCTRL, pygame.KMOD_RGUI, pygame.KMOD_LALT])
def test_the_systems_shortcuts_do_not_reach_the_game(app_driver, modifier):
    launcher = app_driver.navigator.top
    for key in "m", "h":
        app_driver.key(key, True, modifier)
    app_driver.run()
    assert (app_driver.services.settings.muted, app_driver.navigator.top) == (False, launcher)


def test_shift_caps_lock_and_a_modifier_that_is_bound_leave_other_keys_working(app_driver):
    app_driver.services.settings.keys["select"] = ["lctrl", "return"]
    well = start(app_driver)
    for modifier in pygame.KMOD_LSHIFT, pygame.KMOD_CAPS, pygame.KMOD_LCTRL:
        app_driver.key("up", True, modifier)
        app_driver.key("up", False, modifier)
    app_driver.run()
    assert well.cursor.row == 3


def test_an_input_method_is_on_only_while_text_is_wanted(app_driver, monkeypatch):
    told = []
    monkeypatch.setattr("pygame.key.start_text_input", lambda: told.append("on"))
    monkeypatch.setattr("pygame.key.stop_text_input", lambda: told.append("off"))
    app_driver.run(0.1)
    ask_name(app_driver.navigator, app_driver.services)
    app_driver.run(0.1)
    app_driver.tap("escape")
    assert told == ["off", "on", "off"]
    app_driver.focus(True)
    app_driver.run(0.1)
    assert told[3:] == ["off"], "Windows hears it only from a window with the focus"


def test_the_display_may_sleep_on_the_launcher_and_in_a_pause_but_not_in_play(app_driver):
    def after_a_while():
        app_driver.run(0.5)
        for _ in range(12):
            app_driver.app.frame(AWAKE_SECONDS / 10)
        return pygame.display.get_allow_screensaver()

    assert after_a_while()
    start(app_driver)
    assert not after_a_while()
    app_driver.tap("p")
    assert after_a_while()


def test_a_sound_device_that_is_plugged_in_is_opened_and_a_microphone_is_not(app_driver, monkeypatch):
    opened = []
    monkeypatch.setattr(app_driver.services.platform.speaker, "open", lambda: opened.append("device"))
    for iscapture in 0, 1:
        app_driver.post(pygame.AUDIODEVICEADDED, which=0, iscapture=iscapture)
    app_driver.run()
    assert opened == ["device"]


def test_on_macos_an_inactive_window_follows_the_pointer_unless_it_is_minimised(app_driver, monkeypatch):
    left, top = app_driver.app.window.position
    app_driver.focus(False)
    with monkeypatch.context() as macos:
        macos.setattr("pygame.display.get_driver", lambda: "cocoa")
        macos.setattr("pygame.mouse.get_pos", lambda desktop: (left + 480, top + 340))
        app_driver.run(0.1)
        assert app_driver.navigator.pointer == pytest.approx(app_driver.navigator.area.centre)
        app_driver.post(pygame.WINDOWMINIMIZED)
        app_driver.run()
        assert app_driver.navigator.pointer is None
