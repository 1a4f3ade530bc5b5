"""From SDL's events to the game: keys, repeats, gamepads and rebinding."""

import pygame
import pytest

from parlour.store.home import Home
from parlour.tetraswap.board import Cell
from parlour.ui.kit import controls
from parlour.ui.kit.bindings import Bindings, Slot
from parlour.ui.kit.inputs import Action
from parlour.ui.rebinding import BindingsPage
from parlour.ui.settings import SettingsPage
from tests.ui.support import bottom_row, start, top
from tools.rig import bundled_sdl

needs_virtual_pads = pytest.mark.skipif(not bundled_sdl(), reason="pygame's own SDL was not found")


def test_a_held_direction_repeats_after_the_delay_and_at_the_rate_that_are_set(rig):
    rig.stage.settings.repeat_delay_ms, rig.stage.settings.repeat_interval_ms = 300, 100
    well = start(rig)
    rig.key("up", True)
    rig.run(0.28)
    assert well.cursor.row == 1
    rig.run(0.5)
    assert well.cursor.row == 6


def test_a_repeat_never_swaps(rig):
    well = start(rig)
    rig.key("right", True)
    rig.tap("space")
    rig.run(1)
    assert (bottom_row(well), well.selected) == ("GRPBYPGR", True)


def test_swaps_on_consecutive_frames_are_all_made(rig):
    well = start(rig)
    rig.tap("l", "l", "l", "l")
    assert bottom_row(well) == "RPBYGPGR"


def test_no_key_stays_stuck_after_alt_tab(rig):
    well = start(rig)
    rig.key("up", True)
    rig.run()
    rig.focus(False)
    rig.run(0.5)
    assert rig.stage.title.endswith("(paused)")
    rig.focus(True)
    rig.tap("escape")
    rig.run(3)
    assert well.cursor == Cell(0, 1)


def test_tapping_the_opposite_direction_does_not_kill_a_repeat(rig):
    well = start(rig)
    rig.key("up", True)
    rig.run(0.25)
    rig.tap("down")
    rig.run(1)
    assert well.cursor.row == 13


def test_a_resting_pointer_does_not_steal_the_focus(rig):
    launcher = rig.stage.top
    rig.run(1)
    rig.point(launcher.tetraswap.play.box.centre)
    rig.run()
    assert launcher.form.focus is launcher.tetraswap.play
    rig.tap("right")
    rig.point(rig.pointer)  # SDL repeats a position when a window is shown or resized
    rig.run(0.5)
    assert launcher.form.focus is launcher.tetraswap.help


def test_a_window_that_opens_under_the_pointer_keeps_its_focus_until_the_pointer_moves(rig):
    launcher = rig.stage.top
    first, (x, y) = launcher.form.focus, launcher.tetraswap.help.box.centre
    rig.point((x, y))
    rig.run()
    assert launcher.form.focus is first
    rig.point((x + 1, y))
    rig.run()
    assert launcher.form.focus is launcher.tetraswap.help


def test_mute_and_full_screen_work_on_any_screen_but_not_while_typing(rig):
    rig.tap("m", "f11")
    assert (rig.stage.settings.muted, rig.stage.settings.fullscreen) == (True, True)
    rig.stage.push(SettingsPage(rig.stage))
    rig.tap(*["down"] * 8, "return", "m")
    rig.post(pygame.TEXTINPUT, text="m")
    rig.tap("return")
    assert (rig.stage.settings.name, rig.stage.settings.muted) == ("m", True)


def test_a_rebound_key_works_persists_and_can_be_restored(rig, tmp_path):
    rig.stage.push(BindingsPage(rig.stage, "keyboard"))
    rig.tap("return", "q", "escape")
    well = start(rig)
    rig.tap("q", "w", "up")
    rig.run(1)
    assert well.cursor.row == 2
    assert Home(tmp_path / "home").settings.keys == {"up": ["q", "up"]}
    rig.stage.bindings.restore("keyboard")
    rig.tap("q", "w")
    assert well.cursor.row == 3


def test_a_conflict_is_shown_and_nothing_changes_until_it_is_settled(rig):
    bindings = rig.stage.bindings
    rig.stage.push(BindingsPage(rig.stage, "keyboard"))
    rig.tap("return", "p")
    assert "Pause" in rig.stage.top.message
    assert rig.stage.settings.keys == {}
    rig.tap("down", "return", "return", "escape")
    assert top(rig) == "BindingsPage", "Escape cancels"
    assert (bindings[Slot("keyboard", Action.UP, 0)], bindings[Slot("keyboard", Action.PAUSE, 0)]) == (
        "p",
        "w",
    )


def test_keys_go_by_position_and_are_named_by_the_layout(rig):
    bindings = rig.stage.bindings
    french = {"w": "z", "z": "w", "a": "q", "q": "a", "semicolon": "m", "m": ","}
    bindings.use_layout(controls.keyboard_layout() | french)
    assert bindings.spelled("{move}; {mute}", side=0) == "Z Q S D; M"
    well = start(rig)
    rig.tap("w", "semicolon")
    assert (well.cursor.row, rig.stage.settings.muted) == (1, True)


def test_a_binding_that_names_no_key_is_reset_by_name(rig):
    rig.stage.settings.keys |= {"up": ["wibble"], "dance": ["q"], "select": [], "pause": ["o"]}
    notices = Bindings(rig.stage.settings).drop_unusable()
    assert [notice.split()[2] for notice in notices] == ["keys.up", "keys.dance", "keys.select"]
    assert rig.stage.settings.keys == {"pause": ["o"]}


@needs_virtual_pads
def test_a_gamepad_alone_starts_a_game_plays_it_and_leaves(rig):
    pad = rig.plug()
    rig.push(pad, "dpad_right", "dpad_right", "a", "a")
    rig.run(1.6)
    well = rig.stage.top.match.wells[0]
    before = bottom_row(well)
    rig.push(pad, "a", "dpad_right")
    assert bottom_row(well)[:2] == before[1::-1]
    assert rig.stage.bindings.spelled("{move}, {select}") == "D-pad, A"
    rig.push(pad, "start", "dpad_up", "dpad_up", "a")
    assert top(rig) == "Launcher"


@needs_virtual_pads
def test_the_left_stick_moves_and_the_right_one_swaps_once(rig):
    well, pad = start(rig), rig.plug()
    for axis, tilt, seconds in [(0, 0.3, 0.3), (0, 0.9, 0.1), (0, 0, 0.1), (2, 1, 1)]:
        pad.axis(axis, tilt)
        rig.run(seconds)
    assert (bottom_row(well), well.cursor) == ("GPRBYPGR", Cell(2, 0))


@needs_virtual_pads
def test_a_brushed_stick_does_not_break_the_d_pads_repeat(rig):
    well, pad = start(rig), rig.plug()
    pad.button("dpad_up", True)
    for tilt in 0.2, 0.8, 0.45, 0.7, 0.45:
        pad.axis(pygame.CONTROLLER_AXIS_LEFTX, tilt)
        rig.run(0.2)
    assert well.cursor == Cell(0, 13)


@needs_virtual_pads
def test_unplugging_pauses_and_lets_go_and_another_gamepad_takes_over(rig):
    well, pad = start(rig), rig.plug()
    pad.button("dpad_up", True)
    rig.run()
    rig.unplug(pad)
    assert rig.stage.title.endswith("(paused)")
    rig.push(rig.plug(), "start")
    rig.run(2)
    assert (rig.stage.title, well.cursor) == ("Tetraswap: 0 shapes", Cell(0, 1))


@needs_virtual_pads
def test_two_gamepads_play_versus(rig):
    start(rig, mode="versus", players=("human", "human"))
    left, right = rig.plug(), rig.plug()
    rig.push(left, "dpad_up")
    rig.push(right, "dpad_right")
    assert [well.cursor for well in rig.stage.top.match.wells] == [Cell(0, 1), Cell(1, 0)]


@needs_virtual_pads
def test_a_gamepad_alone_rebinds_a_button_and_types_a_name(rig):
    pad = rig.plug()
    rig.stage.push(BindingsPage(rig.stage, "gamepad"))
    rig.push(pad, "dpad_right", "a", "leftshoulder", "b")
    assert rig.stage.settings.buttons == {"up": ["dpad_up", "leftshoulder"]}
    rig.stage.push(SettingsPage(rig.stage))
    rig.push(pad, *["dpad_down"] * 8, "a", "dpad_up", "dpad_up", "a", "dpad_down", "dpad_down", "a")
    assert rig.stage.settings.name in ("S", "T")
