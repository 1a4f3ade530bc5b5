"""From SDL's events to the game: keys, repeats, gamepads and rebinding."""

from unittest.mock import Mock

import pygame
import pytest

from parlour.platforms.desktop.app import App
from parlour.platforms.desktop.events import KEY_NAMES, keyboard_layout
from parlour.store.player_data import PlayerData
from parlour.store.settings.values import Settings
from parlour.tetraswap.board import Cell
from parlour.ui.menus.rebinding import BindingsPage
from parlour.ui.shell.shell import Shell
from parlour.ui.toolkit.input import controls
from parlour.ui.toolkit.input.bindings import ESSENTIAL, Bindings, BindingSlot
from parlour.ui.toolkit.input.inputs import Action
from parlour.ui.toolkit.input.sides import GamepadSides
from parlour.ui.toolkit.screens import ask_name
from tests.store.played import war
from tests.ui.support import bottom_row, start, top
from tools.app_driver import bundled_sdl

needs_virtual_pads = pytest.mark.skipif(not bundled_sdl(), reason="pygame's own SDL was not found")


def test_a_held_direction_repeats_after_the_delay_and_at_the_rate_that_are_set(app_driver):
    app_driver.services.settings.repeat_delay_ms, app_driver.services.settings.repeat_interval_ms = 300, 100
    well = start(app_driver)
    app_driver.key("up", True)
    app_driver.run(0.28)
    assert well.cursor.row == 1
    app_driver.run(0.5)
    assert well.cursor.row == 6


def test_a_repeat_never_swaps(app_driver):
    well = start(app_driver)
    app_driver.key("right", True)
    app_driver.tap("space")
    app_driver.run(1)
    assert (bottom_row(well), well.selected) == ("GRPBYPGR", True)


def test_swaps_on_consecutive_frames_are_all_made(app_driver):
    well = start(app_driver)
    app_driver.tap("l", "l", "l", "l")
    assert bottom_row(well) == "RPBYGPGR"


def test_no_key_stays_stuck_after_alt_tab(app_driver):
    well = start(app_driver)
    app_driver.key("up", True)
    app_driver.run()
    app_driver.focus(False)
    app_driver.run(0.5)
    assert app_driver.shell.title.endswith("(paused)")
    app_driver.focus(True)
    app_driver.tap("escape")
    app_driver.run(3)
    assert well.cursor == Cell(0, 1)


def test_tapping_the_opposite_direction_does_not_kill_a_repeat(app_driver):
    well = start(app_driver)
    app_driver.key("up", True)
    app_driver.run(0.25)
    app_driver.tap("down")
    app_driver.run(1)
    assert well.cursor.row == 13


def test_enter_pressed_while_the_window_opens_goes_on_with_the_game_that_was_on(app_driver):
    services = app_driver.services
    services.data.games.slot().save(war(step=5))
    shell = Shell(services, app_driver.canvas.size)
    services.data.games.left_off()  # This queues behind the launcher's reads, so those are done on return.
    app_driver.key("return", True)
    app = App(app_driver.app.window, shell, services.platform)
    app.finish_opening = Mock()  # It would open the sound device, and set up this process for a game.
    app.run(stopped=lambda: True)
    assert shell.navigator.top.game.deal == war(step=5).deal


def test_a_resting_pointer_does_not_steal_the_focus(app_driver):
    launcher = app_driver.navigator.top
    app_driver.run(1)
    app_driver.point(launcher.tetraswap.play.box.centre)
    app_driver.run()
    assert launcher.form.focus is launcher.tetraswap.play
    app_driver.tap("right")
    app_driver.point(app_driver.pointer)  # SDL repeats a position when a window is shown or resized
    app_driver.run(0.5)
    assert launcher.form.focus is launcher.tetraswap.help


def test_a_window_that_opens_under_the_pointer_keeps_its_focus_until_the_pointer_moves(app_driver):
    launcher = app_driver.navigator.top
    first, (x, y) = launcher.form.focus, launcher.tetraswap.help.box.centre
    app_driver.point((x, y))
    app_driver.run()
    assert launcher.form.focus is first
    app_driver.point((x + 1, y))
    app_driver.run()
    assert launcher.form.focus is launcher.tetraswap.help


def test_mute_and_full_screen_work_on_any_screen_but_not_while_typing(app_driver):
    app_driver.tap("m", "f11")
    assert (app_driver.services.settings.muted, app_driver.services.settings.fullscreen) == (True, True)
    ask_name(app_driver.navigator, app_driver.services)
    app_driver.tap("m")
    app_driver.post(pygame.TEXTINPUT, text="m")
    app_driver.tap("return")
    assert (app_driver.services.settings.name, app_driver.services.settings.muted) == ("m", True)


def test_a_rebound_key_works_persists_and_can_be_restored(app_driver, tmp_path):
    app_driver.navigator.push(BindingsPage(app_driver.navigator, app_driver.services, "keyboard"))
    app_driver.tap("return", "q", "escape")
    well = start(app_driver)
    app_driver.tap("q", "w", "up")
    app_driver.run(1)
    assert well.cursor.row == 2
    assert PlayerData(tmp_path / "home").settings.keys == {"up": ["q", "up"]}
    app_driver.services.bindings.restore("keyboard")
    app_driver.tap("q", "w")
    assert well.cursor.row == 3


def test_a_conflict_is_shown_and_nothing_changes_until_it_is_settled(app_driver):
    bindings = app_driver.services.bindings
    app_driver.navigator.push(BindingsPage(app_driver.navigator, app_driver.services, "keyboard"))
    app_driver.tap("return", "p")
    assert any("Pause" in getattr(part, "text", "") for part in app_driver.navigator.top.compose().walk())
    assert app_driver.services.settings.keys == {}
    app_driver.tap("down", "return", "return", "escape")
    assert top(app_driver) == "BindingsPage", "Escape cancels"
    assert (
        bindings[BindingSlot("keyboard", Action.UP, 0)],
        bindings[BindingSlot("keyboard", Action.PAUSE, 0)],
    ) == (
        "p",
        "w",
    )


def test_keys_go_by_position_and_are_named_by_the_layout(app_driver):
    bindings = app_driver.services.bindings
    french = {"w": "z", "z": "w", "a": "q", "q": "a", "semicolon": "m", "m": ","}
    bindings.use_layout(keyboard_layout() | french)
    assert bindings.with_key_names("{move}; {mute}", side=0) == "Z Q S D; M"
    well = start(app_driver)
    app_driver.tap("w", "semicolon")
    assert (well.cursor.row, app_driver.services.settings.muted) == (1, True)


def test_a_binding_that_names_no_key_is_reset_by_name(app_driver):
    app_driver.services.settings.keys |= {"up": ["wibble"], "dance": ["q"], "select": [], "pause": ["o"]}
    notices = Bindings(app_driver.services.settings).drop_unusable()
    assert [notice.split()[2] for notice in notices] == ["keys.up", "keys.dance", "keys.select"]
    assert app_driver.services.settings.keys == {"pause": ["o"]}


@needs_virtual_pads
def test_a_gamepad_alone_starts_a_game_plays_it_and_leaves(app_driver):
    pad = app_driver.plug()
    app_driver.push(pad, "dpad_right", "dpad_right", "dpad_right", "a", "a")
    app_driver.run(1.6)
    well = app_driver.navigator.top.match.wells[0]
    before = bottom_row(well)
    app_driver.push(pad, "a", "dpad_right")
    assert bottom_row(well)[:2] == before[1::-1]
    assert app_driver.services.bindings.with_key_names("{move}, {select}") == "D-pad, A"
    app_driver.push(pad, "start", "dpad_up", "dpad_up", "a")
    assert top(app_driver) == "Launcher"


@needs_virtual_pads
def test_the_left_stick_moves_and_the_right_one_swaps_once(app_driver):
    well, pad = start(app_driver), app_driver.plug()
    for axis, tilt, seconds in [(0, 0.3, 0.3), (0, 0.9, 0.1), (0, 0, 0.1), (2, 1, 1)]:
        pad.axis(axis, tilt)
        app_driver.run(seconds)
    assert (bottom_row(well), well.cursor) == ("GPRBYPGR", Cell(2, 0))


@needs_virtual_pads
def test_a_brushed_stick_does_not_break_the_d_pads_repeat(app_driver):
    well, pad = start(app_driver), app_driver.plug()
    pad.button("dpad_up", True)
    for tilt in 0.2, 0.8, 0.45, 0.7, 0.45:
        pad.axis(pygame.CONTROLLER_AXIS_LEFTX, tilt)
        app_driver.run(0.2)
    assert well.cursor == Cell(0, 13)


@needs_virtual_pads
def test_unplugging_pauses_and_lets_go_and_another_gamepad_takes_over(app_driver):
    well, pad = start(app_driver), app_driver.plug()
    pad.button("dpad_up", True)
    app_driver.run()
    app_driver.unplug(pad)
    assert app_driver.shell.title.endswith("(paused)")
    app_driver.push(app_driver.plug(), "start")
    app_driver.run(2)
    assert (app_driver.shell.title, well.cursor) == ("Tetraswap: 0 shapes", Cell(0, 1))


@needs_virtual_pads
def test_two_gamepads_play_versus(app_driver):
    start(app_driver, mode="versus", players=("human", "human"))
    left, right = app_driver.plug(), app_driver.plug()
    app_driver.push(left, "dpad_up")
    app_driver.push(right, "dpad_right")
    assert [well.cursor for well in app_driver.navigator.top.match.wells] == [Cell(0, 1), Cell(1, 0)]


@needs_virtual_pads
def test_each_player_keeps_their_well_while_gamepads_come_and_go(app_driver):
    start(app_driver, mode="versus", players=("human", "human"))
    wells = app_driver.navigator.top.match.wells

    def resume_and_push(pad, button):
        app_driver.push(pad, "start")
        app_driver.run(2)
        app_driver.push(pad, button)

    left, right = app_driver.plug(), app_driver.plug()
    app_driver.unplug(left)
    left = app_driver.plug()
    resume_and_push(left, "dpad_up")
    app_driver.push(right, "dpad_right")
    app_driver.unplug(right)
    resume_and_push(left, "dpad_up")
    assert [well.cursor for well in wells] == [Cell(0, 2), Cell(1, 0)]


@pytest.mark.parametrize(
    ("story", "sides"),
    [
        ("+1", {1: 1}),
        ("+1 +2 +3", {1: 0, 2: 1, 3: 1}),
        ("+1 +2 -1", {2: 1}),
        ("+1 +2 -2 +3", {1: 0, 3: 1}),
        ("+1 +2 +3 -1 +4", {2: 1, 3: 1, 4: 0}),
        ("+1 !1 +2", {1: 1, 2: 0}),
        ("+1 +2 -2 -1 +3", {3: 0}),
        ("+1 +2 -1 -2 +3 +4", {3: 0, 4: 1}),
    ],
)
def test_the_sides_after_gamepads_are_plugged_in_used_and_pulled_out(story, sides):
    pads = GamepadSides()
    for step, pad in story.split():
        {"+": pads.add, "!": pads.claim, "-": pads.remove}[step](int(pad))
    assert {pad: pads.claim(pad) for pad in sides} == sides


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_what_the_player_bound_wins_over_any_default_but_the_menus(device):
    defaults = Bindings(Settings())
    for action in set(Action) - {Action.FULLSCREEN}:
        if control := defaults[BindingSlot(device, action, 0)]:
            bindings = Bindings(Settings(keys={"fullscreen": [control]}, buttons={"fullscreen": [control]}))
            users = [slot.action for slot in bindings.users(device, control)]
            assert users == ([action] if action in ESSENTIAL else []) + [Action.FULLSCREEN]


def test_an_action_that_lost_one_default_key_keeps_the_other_on_its_side():
    bindings = Bindings(Settings(keys={"left": ["j"]}))
    assert bindings.users("keyboard", "kp_4") == [BindingSlot("keyboard", Action.SWAP_LEFT, 1)]
    assert bindings.name(Action.SWAP_LEFT) == "Num 4"


@needs_virtual_pads
def test_a_gamepad_alone_rebinds_a_button_and_types_a_name(app_driver):
    pad = app_driver.plug()
    app_driver.navigator.push(BindingsPage(app_driver.navigator, app_driver.services, "gamepad"))
    app_driver.push(pad, "dpad_right", "a", "leftstick", "b")
    assert app_driver.services.settings.buttons == {"up": ["dpad_up", "leftstick"]}
    ask_name(app_driver.navigator, app_driver.services)
    app_driver.push(pad, "dpad_up", "dpad_up", "a", "dpad_down", "dpad_down", "a")
    assert app_driver.services.settings.name == "T"


@pytest.mark.parametrize(("device", "losses"), [(0, 0), (2, 1)], ids=["another device", "the one in use"])
def test_sound_is_told_when_its_own_device_goes(app_driver, monkeypatch, device, losses):
    monkeypatch.setattr(app_driver.services.platform.speaker, "lose_device", lose_device := Mock())
    app_driver.post(pygame.AUDIODEVICEREMOVED, which=device, iscapture=0)
    app_driver.run()
    assert lose_device.call_count == losses


def test_the_keys_that_settings_may_name_are_those_that_the_desktop_reports():
    assert set(KEY_NAMES.values()) == controls.KEYS
