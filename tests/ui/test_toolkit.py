"""Trees of widgets: their layout, their focus, their scrolling, and when they are built anew."""

from contextlib import closing
from functools import partial

import pytest

from parlour.ui.toolkit.graphics import Box, theme
from parlour.ui.toolkit.graphics.box import pixels_per_unit
from parlour.ui.toolkit.input import PointerDown, PointerUp, Scrolled, Tabbed
from parlour.ui.toolkit.screens import Page, Screen
from parlour.ui.toolkit.screens.dialog import Dialog
from parlour.ui.toolkit.widgets import Button, Column, Grid, Row, Scroll, Spacer, Text, Toolbar
from tests.ui.support import DOWN, SELECT, UP, words
from tools.screen_driver import ScreenDriver


def button(name="OK", **options):
    return Button(name, lambda: None, **options)


def boxes(driver, parent, width, height=400):
    parent.place(driver.canvas, Box(0, 0, width, height))
    return [child.box for child in parent.children]


def show(driver, compose, state=lambda: None):
    """Open a screen made from a function, which is given the screen."""
    members = {"compose": compose, "state": property(lambda screen: state())}
    driver.navigator.push(screen := type("Trial", (Screen,), members)(driver.navigator, driver.services))
    driver.shell.settle()
    return screen


@pytest.fixture
def phone(tmp_path):
    with closing(ScreenDriver(tmp_path / "phone", (780, 1500), density=2, touch=True)) as driver:
        yield driver


def long_page(driver, pressed):
    rows = [partial(Button, f"Row {number}.", partial(pressed.append, number)) for number in range(40)]
    screen = show(driver, lambda screen: Page(screen, "Long", *(row() for row in rows)))
    return screen, lambda: next(each for each in screen.form.root.walk() if isinstance(each, Scroll))


@pytest.mark.parametrize(
    ("pixels", "density", "units", "small"),
    [
        ((1920, 1360), 1, (960, 680), False),
        ((800, 600), 1, (960, 720), False),
        ((1170, 2250), 3, (390, 750), True),
        ((1864, 860), 2, (932, 430), True),
        ((320, 180), 1, (640, 360), True),
    ],
)
def test_a_window_is_scaled_to_fit_but_a_phone_keeps_its_own_points(pixels, density, units, small):
    scale = pixels_per_unit(*pixels, density)
    area = Box(0, 0, pixels[0] / scale, pixels[1] / scale)
    assert (area[2:], area.small) == (pytest.approx(units), small)


def test_grown_children_share_what_the_others_leave_and_none_gets_less_than_it_wants(driver):
    row = Row(Spacer().sized(300), Spacer(), Spacer().grown(3), button().sized(100), gap=0)
    assert [box.w for box in boxes(driver, row, 800)] == pytest.approx([300, 100, 300, 100])


def test_a_wrapped_row_gives_its_spare_height_to_the_line_that_grows(driver):
    row = Row(button().sized(200), button().sized(200).grown(), gap=0)
    assert [box.h for box in boxes(driver, row, 300)] == pytest.approx([theme.CONTROL, 400 - theme.CONTROL])


def test_a_row_that_does_not_fit_goes_on_to_a_new_line(driver):
    row = Row(*(button().sized(100) for _ in range(3)), gap=10)
    assert row.natural_height(driver.canvas, 320) == theme.CONTROL
    assert row.natural_height(driver.canvas, 319) == 2 * theme.CONTROL + 10
    assert [box.x for box in boxes(driver, row, 319)] == [0, 110, 0]


@pytest.mark.parametrize(("width", "across"), [(800, 6), (500, 3), (250, 2), (50, 1)])
def test_a_narrow_grid_has_shorter_rows_and_keeps_them_even(driver, width, across):
    grid = Grid(*(button() for _ in range(6)), across=6, least=100, gap=0)
    assert sum(box.y == 0 for box in boxes(driver, grid, width)) == across


@pytest.mark.parametrize("width", [90, 201.3, 700])
def test_text_is_given_the_height_that_it_needs(driver, width):
    column = Column(Text("Some words that must be wrapped to fit. " * 4))
    boxes(driver, column, width)
    column.draw(driver.canvas, None)
    (sprite,) = driver.canvas.end_frame()
    assert (sprite.text_info.whole, sprite.text_info.size) == (True, theme.BODY.size)
    assert sprite.picture.size[1] == pytest.approx(column.children[0].box.h)


def test_a_tree_is_built_anew_for_an_input_or_a_new_state_and_not_for_time_or_a_moving_pointer(driver):
    built, state = [], [0]
    show(driver, lambda screen: built.append(state[0]) or Column(button()), state=lambda: state[0])
    driver.run(1)
    driver.point((5, 5))
    driver.picture()
    assert built == [0]
    driver.shell.handle(Tabbed(1))
    state[0] = 1
    driver.run(1)
    assert built == [0, 0, 1]


def test_the_focus_stays_with_its_control_when_names_change_or_others_come_and_go(driver):
    names = ["A", "B", "C"]
    screen = show(driver, lambda screen: Column(*map(button, names)), state=lambda: tuple(names))
    driver.tap(DOWN)
    seen = []
    for names[:] in ["A", "X", "C"], ["New", "A", "X", "C"], ["New", "A"]:
        driver.run(0.02)
        seen.append(screen.form.focus.name)
    assert seen == ["X", "X", "A"]


def test_a_control_claims_the_focus_only_when_it_first_appears(driver):
    screen = show(driver, lambda screen: Column(button("A"), button("B", autofocus=True)))
    assert screen.form.focus.name == "B"
    driver.tap(UP)
    assert screen.form.focus.name == "A"


def test_the_keys_pass_a_toolbar_by_and_the_pointer_works_it(driver):
    pressed = []
    screen = show(driver, lambda screen: Toolbar(Button("Tool", partial(pressed.append, "tool"))))
    driver.tap(SELECT)
    driver.choose("Tool")
    assert (screen.form.focus, pressed) == (None, ["tool"])


def test_a_press_that_is_let_go_elsewhere_does_nothing(driver):
    pressed = []
    show(driver, lambda screen: Column(Button("A", partial(pressed.append, "A")), button("B")))
    driver.drag(driver.control("A").box.centre, driver.control("B").box.centre)
    assert pressed == []


def test_a_drag_scrolls_and_presses_nothing_but_a_shaky_tap_presses(phone):
    pressed = []
    _, scroll = long_page(phone, pressed)
    phone.drag((100, 600), (100, 580), (100, 380))
    assert (scroll().offset, pressed) == (pytest.approx(200), [])
    x, y = phone.control("Row 9.").box.centre
    phone.drag((x, y), (x + 3, y - 4))
    assert (scroll().offset, pressed) == (pytest.approx(200), [9])


def test_a_flung_page_glides_on_and_comes_to_rest(phone):
    _, scroll = long_page(phone, [])
    phone.shell.handle(PointerDown((100, 600), touch=True))
    for y in range(580, 480, -20):
        phone.point((100, y))
        phone.run(1 / 60)
    phone.shell.handle(PointerUp())
    let_go = scroll().offset
    phone.run(3)
    assert let_go + 100 < scroll().offset < scroll().reach
    assert not phone.shell.update(0.1)


def test_the_wheel_scrolls_and_what_is_out_of_sight_is_neither_drawn_nor_pressed(driver):
    pressed = []
    screen, scroll = long_page(driver, pressed)
    driver.shell.handle(Scrolled(-3))
    assert "Row 0." not in words(driver)
    hidden = screen.form.controls[2].box
    assert hidden.bottom < scroll().box.y
    driver.click(hidden.centre)
    assert pressed == []


def test_the_arrows_visit_every_row_in_turn_and_keep_it_in_view(driver):
    screen, _ = long_page(driver, [])
    for number in range(40):
        focus = screen.form.focus
        assert (focus.name, screen.form.visible_part(focus)) == (f"Row {number}.", pytest.approx(focus.box))
        driver.tap(DOWN)
    assert screen.form.focus.name == "Back"


def test_the_arrows_scroll_a_page_that_has_only_words(driver):
    show(driver, lambda screen: Page(screen, "Words", *(Text(f"Line {number}.") for number in range(60))))
    assert "Line 59." not in words(driver)
    driver.tap(*[DOWN] * 20)
    assert "Line 59." in words(driver)


def test_of_two_dialogs_only_the_upper_shows(driver):
    for heading in "Lower", "Upper":
        driver.navigator.push(Dialog(driver.navigator, driver.services, heading, [button()]))
    shown = [sprite.text_info.text for sprite in driver.shell.draw() if sprite.text_info]
    assert ("Lower" in shown, "Upper" in shown) == (False, True)
