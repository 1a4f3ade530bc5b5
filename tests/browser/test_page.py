"""The program in a real browser, worked by real keys, a real mouse and real touches."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import NEARLY_FULL, open_tetraswap
from tools.browser import BrowserTab

pytestmark = pytest.mark.browser

SLOW = 60_000  # milliseconds

# No test can plug in a gamepad, so the page is given one whose state the test sets.
GAMEPAD = """
    window.pad = { index: 0, mapping: "standard", buttons: Array.from({ length: 17 }, () => ({ value: 0 })) };
    pad.axes = [0, 0, 0, 0];
    navigator.getGamepads = () => [pad, null];
"""


def count_calls(tab, name):
    """Have `calls` count the uses of a method of the page's, such as `AudioNode.prototype.connect`."""
    tab.page.evaluate(f"""() => {{
        const method = {name};
        window.calls = 0;
        {name} = function (...values) {{ calls++; return method.apply(this, values); }};
    }}""")


def press_pad(tab, button):
    for value in 1, 0:
        tab.page.evaluate(f"pad.buttons[{button}].value = {value}")
        tab.page.evaluate("new Promise(done => setTimeout(() => requestAnimationFrame(done), 60))")


def expect_title(tab, part):
    expect(tab.page).to_have_title(re.compile(re.escape(part)), timeout=SLOW)


def test_the_mouse_on_wars_table_holds_the_game_and_clicks_step_it_to_its_end(tab):
    tab.page.evaluate("""() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", "AS 2H KS 3H");
        dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }""")
    assert tab.screen == "SetupPage"
    tab.page.keyboard.press("Enter")
    tab.page.mouse.move(500, 400)
    expect_title(tab, "War: round 1 (paused)")
    expect(tab.page.get_by_role("log")).to_contain_text("Round 1")
    tab.page.mouse.click(500, 400)
    expect_title(tab, "War: round 2")
    expect_title(tab, "(game over)")
    expect(tab.page.get_by_role("log")).to_contain_text("wins")


def test_a_click_and_a_key_clear_a_shape_and_the_ended_game_downloads_and_opens(tab, tmp_path):
    open_tetraswap(tab, NEARLY_FULL)
    tab.page.mouse.click(*tab.cell(0, 0))
    tab.page.keyboard.press("ArrowRight")
    expect_title(tab, "Tetraswap: 1 shape")
    expect_title(tab, "(game over)")
    tab.wait_until("navigator.top._guard.done")
    tab.press("More")
    with tab.page.expect_download() as download:
        tab.press("Save as a file")
    assert download.value.suggested_filename.endswith(".parlour")
    download.value.save_as(tmp_path / "game.parlour")
    expect(tab.page.get_by_role("log")).to_contain_text("among your downloads")
    expect(tab.control("Quit")).to_have_count(0)
    tab.run("navigator.go_home()")
    tab.press("Your games")
    with tab.page.expect_file_chooser() as chooser:
        tab.press("Open a file…")
    chooser.value.set_files(tmp_path / "game.parlour")
    tab.wait_until("type(navigator.top).__name__ == 'Viewer'")


def test_a_dropped_file_that_is_faulty_is_named_in_a_notice(tab):
    tab.page.evaluate("""() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array([0, 255, 0, 254, 129])], "<b>odd.png"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }""")
    expect(tab.page.get_by_role("log")).to_contain_text("<b>odd.png")
    assert tab.screen == "Launcher"


def test_a_resting_finger_blocks_neither_a_tap_nor_a_swipe_and_the_page_stays_still(phone):
    phone.touch("touchStart", {0: (3, 400)})
    box = phone.control("Settings").bounding_box()
    phone.touch("touchStart", {1: (button := (box["x"] + 9, box["y"] + 9))})
    phone.touch("touchEnd", {1: button})
    phone.wait_until("type(navigator.top).__name__ == 'SettingsPage'")
    phone.touch("touchEnd", {})
    open_tetraswap(phone, "RGRRRB")
    phone.touch("touchStart", {0: phone.cell(4, 9)})
    phone.page.wait_for_timeout(700)  # That is a long press too.
    phone.touch("touchStart", {1: phone.cell(0, 0)})
    phone.touch("touchMove", {1: phone.cell(1, 0)})
    expect_title(phone, "Tetraswap: 1 shape")
    phone.touch("touchEnd", {})
    assert phone.page.evaluate("[scrollY, visualViewport.scale, String(getSelection())]") == [0, 1, ""]


def test_two_swipes_that_overlap_are_both_made(phone):
    open_tetraswap(phone, "RGBYPRGB")
    phone.touch("touchStart", {0: phone.cell(0, 0)})
    phone.touch("touchStart", {1: phone.cell(7, 0)})
    phone.touch("touchMove", {0: phone.cell(1, 0)})
    phone.touch("touchMove", {1: phone.cell(6, 0)})
    phone.touch("touchEnd", {})
    phone.wait_until("str(navigator.top.match.wells[0].stack.board()).endswith('GRBYPRBG')", seconds=5)


def test_turning_pauses_and_the_picture_has_the_displays_pixels_clear_of_a_notch(phone):
    size = "[picture.width, picture.height]"
    assert phone.page.evaluate(size) == [780, 1500]
    open_tetraswap(phone, "RGRRRB")
    phone.page.set_viewport_size({"width": 750, "height": 390})
    phone.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 47, "bottom": 21}})
    phone.page.wait_for_function(f"String({size}) === '1406,738'")
    assert phone.page.locator("#picture").bounding_box() == {"x": 47, "y": 0, "width": 703, "height": 369}
    assert phone.screen == "GameMenu"
    phone.press("Resume")
    assert phone.screen == "PlayScreen"


def test_a_link_that_a_finger_sends_is_offered_to_the_phones_other_programs(phone):
    phone.page.evaluate("void (navigator.share = async ({ text }) => window.shared = text)")
    for label in "Play War", "Details", "Chart and log", "Send its link":
        phone.press(label)
    phone.page.wait_for_function("window.shared?.includes('/war/')")


def test_a_tap_raises_a_real_field_whose_text_is_taken_as_it_is_typed(phone):
    phone.press("Settings")
    # The keyboard rises only if the field has the focus by the time that the finger's event is over.
    phone.page.evaluate(
        "addEventListener('pointerup', () => window.focused = document.activeElement.localName)"
    )
    phone.press("Your name: Player")
    assert phone.page.evaluate("focused") == "input"
    field, keyboard = phone.control("Your name", "textbox"), phone.page.keyboard
    expect(phone.control("Q")).to_have_count(0)
    keyboard.type("Zo mp")
    for key in "ArrowLeft", "ArrowLeft", "ArrowLeft":
        keyboard.press(key)
    phone.devtools.send("Input.imeSetComposition", {"text": "e", "selectionStart": 1, "selectionEnd": 1})
    phone.devtools.send("Input.insertText", {"text": "ë😀"})
    keyboard.type("!")
    expect(field).to_have_value("Zoë😀! mp")
    for _ in range(2):
        keyboard.insert_text("x" * 100)
        expect(field).to_have_value("Zoë😀! mp")
    expect(phone.page.get_by_text("That would be more than")).to_be_attached()
    keyboard.press("Enter")
    assert phone.value("[services.settings.name, services.settings.muted]") == ["Zoë😀! mp", False]


def test_a_gamepad_works_the_menus_and_gets_drawn_keys(tab):
    a, b, down = 0, 1, 13
    tab.press("Settings")
    tab.page.evaluate(GAMEPAD + "undefined")
    tab.control("Your name: Player").focus()
    press_pad(tab, a)
    tab.control("Q").focus()
    press_pad(tab, a)
    expect(tab.control("Your name", "textbox")).to_have_value("Q")
    press_pad(tab, b)
    press_pad(tab, down)
    expect(tab.control("Your name: Player")).not_to_be_focused()
    press_pad(tab, b)
    assert tab.screen == "Launcher"


def test_back_closes_one_screen_at_a_time_and_then_leaves(phone):
    for name in "Settings", "Controls…", "Keys…", "Back", "Keys…":
        phone.press(name)
    for screen in "ControlsPage", "SettingsPage", "Launcher":
        phone.page.evaluate("history.back()")
        phone.wait_until(f"type(navigator.top).__name__ == {screen!r}")
    assert phone.value("navigator.touching")  # Back is no key, so hints must still speak of taps.
    phone.press("Play War")
    phone.wait_until("navigator.top.pacing.steps >= 2")
    phone.page.evaluate("history.back()")
    expect(phone.control("Your games (1 unfinished)")).to_be_attached()
    phone.press("Settings")
    phone.reload()
    phone.page.wait_for_function("history.state === 0")
    phone.page.go_back()
    assert phone.page.url == "about:blank"


def test_a_link_reaches_the_shell_and_only_a_rooms_link_stays_in_the_address(tab, site):
    tab.run("""
from parlour.ui.toolkit.input import Pasted
handle, pasted = shell.handle, []
shell.handle = lambda event: pasted.append(event.text) if isinstance(event, Pasted) else handle(event)
""")
    for _ in range(2):
        tab.page.evaluate("location.hash = 'war/4/7'")
        tab.page.wait_for_url(site.address)
    assert tab.value("pasted") == [f"{site.address}#war/4/7"] * 2
    tab.run("""
from parlour.net.invitation import Invitation
from parlour.ui.destinations import Place, RoomVisit
shell.go_to(RoomVisit(Invitation(services.network.own_server, "K7M2QX"), may_open=True))
""")
    tab.page.wait_for_url(f"{site.address}#v2-*/room/K7M2QX/*")
    tab.run("shell.go_to(Place.LAUNCHER)")
    tab.page.wait_for_url(site.address)
    tab.errors[:] = [error for error in tab.errors if "WebSocket" not in error]  # This server has no rooms.


def test_a_screen_reader_can_reach_and_work_what_is_out_of_sight(phone):
    phone.page.set_viewport_size({"width": 640, "height": 360})
    phone.press("Settings")
    volume = phone.control("Music", "spinbutton")
    phone.page.keyboard.press("ArrowDown")
    expect(volume).to_be_focused()
    phone.page.keyboard.press("ArrowRight")
    expect(volume).to_have_attribute("aria-valuetext", "60%")
    on = phone.control("Four-colour deck", "radiogroup").get_by_role("radio", name="On")
    on.dispatch_event("click")
    expect(on).to_be_checked()
    assert phone.value("services.settings.four_colour")
    backup = phone.control("Back up or restore…")
    assert backup.bounding_box()["height"] == 1
    backup.focus()
    assert backup.bounding_box()["height"] >= 44
    backup.dispatch_event("click")
    assert phone.screen == "BackupPage"


def test_the_wheel_scrolls_and_the_browsers_own_shortcuts_are_left_to_it(tab):
    tab.page.set_viewport_size({"width": 640, "height": 360})
    tab.press("Settings")
    tab.page.mouse.move(300, 200)
    tab.page.mouse.wheel(0, 2000)
    tab.page.wait_for_function("document.querySelector('[aria-label=Music]').clientHeight === 1")
    tab.page.evaluate(
        "taken = []; addEventListener('keydown', key => key.defaultPrevented && taken.push(key.code))"
    )
    for keys in "Control+Equal", "Control+KeyP", "Control+KeyV", "Alt+KeyD", "F6", "ArrowDown", "Tab":
        tab.page.keyboard.press(keys)
    assert tab.page.evaluate("taken") == ["ArrowDown", "Tab"]


def test_a_hidden_tab_pauses_tetraswap_but_keeps_time_for_a_game_that_cannot_wait(tab):
    open_tetraswap(tab, "RGRRRB")
    tab.page.evaluate("void (window.requestAnimationFrame = () => 1)")  # A hidden tab gets no frames.
    tab.set_hidden(True)
    expect_title(tab, "(paused)")
    tab.run("""
passed = []
navigator.top.runs_covered, navigator.top.update = True, passed.append
services.platform.attract_attention()
""")
    tab.wait_until("sum(passed) > 0.5")
    expect_title(tab, "● Tetraswap")
    tab.set_hidden(False)
    assert tab.page.title().startswith("Tetraswap")


def test_nothing_is_drawn_on_a_still_screen(tab):
    tab.press("Settings")
    tab.page.wait_for_timeout(500)
    count_calls(tab, "CanvasRenderingContext2D.prototype.drawImage")
    tab.page.wait_for_timeout(1000)
    assert tab.page.evaluate("calls") == 0
    tab.page.keyboard.press("ArrowDown")
    tab.page.wait_for_function("calls > 0")


def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all(tab):
    open_tetraswap(tab, "RGRRRB")
    tab.page.mouse.click(*tab.cell(0, 0))
    tab.page.keyboard.press("ArrowRight")
    expect_title(tab, "Tetraswap: 1 shape")
    tab.run("""
painter = services.platform.painter
patched, sprites = js.picture.toDataURL(), painter._painted
painter.resize(navigator.canvas.size, navigator.canvas.density)
emptied = js.picture.toDataURL()
painter.repaint(sprites)
whole = js.picture.toDataURL()
""")
    assert tab.value("whole == patched != emptied")


def test_music_and_effects_play_after_a_gesture(tab):
    count_calls(tab, "AudioBufferSourceNode.prototype.start")
    tab.press("Settings")
    tab.wait_until("list(services.platform.speaker._loops) == ['calm']")
    tab.wait_until("services.platform.speaker.play('confirm', 1, 0) > 0")
    assert tab.page.evaluate("calls") >= 2
    tab.page.keyboard.press("m")
    assert tab.value("list(services.platform.speaker._loops)") == []


def test_copying_works_over_plain_http(phone):
    phone.press("Settings")
    phone.press("Your name: Player")
    assert phone.value("services.platform.copy('Ann')")
    phone.page.keyboard.press("Control+KeyA")
    phone.page.keyboard.press("Control+KeyV")
    expect(phone.control("Your name", "textbox")).to_have_value("Ann")


def test_the_systems_wish_for_reduced_motion_is_a_default_that_the_player_can_overrule(new_player, site):
    tab = BrowserTab(new_player(reduced_motion="reduce"), site.address)
    assert tab.value("services.settings.reduced_motion")
    tab.press("Settings")
    tab.control("Reduced motion", "radiogroup").get_by_role("radio", name="Off").click()
    tab.reload()
    assert not tab.value("services.settings.reduced_motion")


def test_gamepads_that_are_forbidden_or_of_an_unknown_layout_change_nothing(new_player, site):
    player = new_player()
    player.add_init_script("navigator.getGamepads = () => { throw new DOMException('No', 'SecurityError'); }")
    tab = BrowserTab(player, site.address)
    tab.press("Play War")
    settings = tab.value("services.settings")
    tab.page.evaluate(GAMEPAD + "pad.mapping = ''; pad.axes = [-1, -1, -1, -1]")
    tab.page.wait_for_timeout(600)
    assert (tab.value("services.settings"), tab.errors) == (settings, [])


def test_the_done_key_of_an_android_keyboard_accepts_a_field(phone):
    phone.press("Settings")
    phone.press("Your name: Player")
    phone.page.keyboard.insert_text("Ann")
    phone.control("Your name", "textbox").dispatch_event("keydown", {"key": "Enter", "code": ""})
    assert phone.value("services.settings.name") == "Ann"


def test_after_a_switch_of_apps_the_picture_the_sound_and_the_wake_lock_return(tab):
    tab.page.evaluate("void (navigator.wakeLock.request = async () => ({ release() {} }))")
    count_calls(tab, "navigator.wakeLock.request")
    tab.press("Play War")
    tab.page.mouse.move(1, 1)
    tab.page.wait_for_function("calls === 1")
    tab.set_hidden(True)
    tab.set_hidden(False)
    tab.page.wait_for_function("calls === 2")

    tab.page.keyboard.press("Escape")
    tab.page.wait_for_timeout(500)
    before = tab.page.evaluate("picture.toDataURL()")
    tab.page.evaluate("void (navigator.wakeLock.request = async () => ({ release() {} }))")
    count_calls(tab, "AudioContext.prototype.resume")
    tab.set_hidden(True)
    tab.page.evaluate("picture.getContext('2d').reset()")  # Safari does this to every canvas, with no event.
    tab.set_hidden(False)
    tab.page.wait_for_function("before => picture.toDataURL() === before", arg=before)
    assert tab.page.evaluate("calls") == 1


def test_a_sound_that_could_not_be_fetched_is_fetched_again(new_player, site):
    player = new_player()
    player.route("**/confirm.wav", lambda route: route.abort(), times=1)
    tab = BrowserTab(player, site.plain_address)
    tab.wait_until("services.platform.speaker._unfetched")
    tab.press("Settings")
    tab.wait_until("services.platform.speaker.play('confirm', 1, 0) > 0")


def test_full_screen_is_not_offered_where_there_is_none(new_player, site, tab):
    iphone = new_player(phone=True)
    iphone.add_init_script("delete Document.prototype.fullscreenEnabled")
    for each, offers in (tab, 1), (BrowserTab(iphone, site.address), 0):
        each.press("Settings")
        expect(each.page.get_by_role("radiogroup", name="Full screen")).to_have_count(offers)


def test_no_pixel_is_read_back_since_a_browser_may_falsify_it(tab):
    count_calls(tab, "CanvasRenderingContext2D.prototype.getImageData")
    open_tetraswap(tab, "RRGGBBYY")
    assert tab.page.evaluate("calls") == 0


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("window.shared = files[0].size", "Passed on as"),
        ("throw new DOMException('', 'AbortError')", "the file was not saved"),
        ("throw new DOMException('', 'NotAllowedError')", "among your downloads"),
    ],
)
def test_a_phone_gets_a_file_through_its_sheet_and_is_told_what_came_of_that(phone, sheet, words):
    phone.page.evaluate(
        f"navigator.canShare = () => true; navigator.share = async ({{ files }}) => {{ {sheet} }}; 0"
    )
    for label in "Settings", "Back up or restore…", "Save a backup":
        phone.press(label)
    expect(phone.page.get_by_role("log")).to_contain_text(words)


def test_a_link_is_shared_even_if_it_cannot_be_copied_and_has_no_tracker_in_it(new_player, site):
    phone = BrowserTab(new_player(phone=True), f"{site.address}?fbclid=secret")
    phone.page.evaluate(
        "document.execCommand = () => false; navigator.share = async ({ text }) => shared = text; 0"
    )
    for label in "Play War", "Details", "Chart and log", "Send its link":
        phone.press(label)
    assert f" {site.address}#" in phone.page.evaluate("shared")
