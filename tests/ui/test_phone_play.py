"""Tetraswap on a phone: the room that the well gets, swipes and taps, and words that name no key."""

import re
from contextlib import closing

import pytest

from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Key
from parlour.tetraswap.modes import timed_setup
from parlour.tetraswap.puzzles.lessons import LESSONS
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.ui.destinations import Contest, Introduction, Place
from parlour.ui.tetraswap.controllers import swipe_direction
from parlour.ui.toolkit.input import PointerDown, PointerUp
from parlour.ui.toolkit.screens import KEPT_NOTICE
from tests.ui.support import bottom_row, start, toasts, top, words
from tools.screen_driver import ScreenDriver

DENSITY = 2
KEY_WORDS = re.compile(r"\b(Arrows|Space|Esc|[Cc]lick|[Pp]ress|[Dd]rag|mouse|[A-Z] takes)\b")


@pytest.fixture
def phone(tmp_path):
    with closing(ScreenDriver(tmp_path, (390 * DENSITY, 750 * DENSITY), DENSITY, touch=True)) as driver:
        yield driver


def turn(phone, width, height):
    phone.shell.resize((width * DENSITY, height * DENSITY), DENSITY)
    phone.shell.settle()


def cell_size(phone, seat=0):
    """As it is drawn, in the phone's points."""
    screen = phone.navigator.top
    return screen.view.wells[seat].grid(phone.canvas, screen.match.wells[seat]).size


def near(phone, cell, across=0.0, down=0.0):
    """A point some cells away from the middle of one."""
    (x, y), size = phone.cell(cell), cell_size(phone)
    return x + across * size, y + down * size


@pytest.mark.parametrize(
    ("size", "alone", "in_versus"),
    [((390, 750), 42, 36), ((360, 640), 35, 32), ((430, 932), 48, 40), ((640, 360), 23, 23)],
)
def test_the_well_gets_the_room(phone, size, alone, in_versus):
    turn(phone, *size)
    for mode in "classic", "blitz":
        phone.open(timed_setup(mode, 1))
        assert cell_size(phone) >= alone
    for players in ("human", "easy"), ("easy", "human"):
        phone.open(timed_setup("versus", 1, players=players))
        own = players.index("human")
        assert cell_size(phone, own) >= in_versus
        assert 7 <= cell_size(phone, 1 - own) < 0.7 * cell_size(phone, own)


def test_two_people_in_a_small_window_get_equal_wells(phone):
    phone.open(timed_setup("versus", 1, players=("human", "human")))
    assert cell_size(phone, 0) == cell_size(phone, 1) >= 16


@pytest.mark.parametrize(
    ("end", "direction"),
    [
        ((6, 0), None),
        ((12, 1), Key.RIGHT),
        ((-12, 1), Key.LEFT),
        ((2, -14), Key.UP),
        ((2, 14), Key.DOWN),
        ((16, 14), None),
        ((26, 24), Key.RIGHT),
    ],
)
def test_a_swipe_has_a_direction_only_once_that_is_plain(end, direction):
    assert swipe_direction((0, 0), end, cell_size=40) is direction


def test_a_swipe_swaps_before_it_leaves_its_cell_and_only_once(phone):
    well = start(phone)
    phone.shell.handle(PointerDown(phone.cell(Cell(0, 0)), touch=True))
    phone.point(near(phone, Cell(0, 0), across=0.3))
    assert bottom_row(well) == "RGPBYPGR"
    for across in 0.4, 1, 5, 0:
        phone.point(near(phone, Cell(0, 0), across))
        phone.run(0.15)
    phone.shell.handle(PointerUp())
    assert (bottom_row(well), well.selected) == ("RGPBYPGR", False)


def test_a_tap_that_wobbles_over_an_edge_only_selects(phone):
    well = start(phone)
    phone.drag(near(phone, Cell(0, 0), across=0.45), near(phone, Cell(0, 0), across=0.55))
    assert (bottom_row(well), well.selected, well.cursor) == ("GRPBYPGR", True, Cell(0, 0))


def test_two_taps_make_one_swap(phone):
    well = start(phone)
    phone.click(phone.cell(Cell(1, 0)))
    phone.click(phone.cell(Cell(2, 0)))
    assert (bottom_row(well), well.selected) == ("GPRBYPGR", False)


def test_a_swipe_beside_a_selected_element_makes_its_own_swap(phone):
    well = start(phone)
    phone.click(phone.cell(Cell(1, 0)))
    phone.drag(phone.cell(Cell(2, 0)), near(phone, Cell(2, 0), across=0.4))
    assert (bottom_row(well), well.selected) == ("GRBPYPGR", False)


def test_with_carry_a_swipe_goes_on_with_the_finger_and_never_swaps_back(phone):
    phone.services.settings.carry = True
    well = start(phone)
    phone.shell.handle(PointerDown(phone.cell(Cell(0, 0)), touch=True))
    columns = []
    for across in 0.3, 0.4, 1.1, 2, 3:
        phone.point(near(phone, Cell(0, 0), across))
        phone.run(0.15)
        columns.append(well.cursor.column)
    assert columns == [1, 1, 1, 2, 3]


def test_turning_the_phone_keeps_the_game_and_the_selection(phone):
    well = start(phone)
    phone.click(phone.cell(Cell(1, 0)))
    turn(phone, 750, 390)
    phone.click(phone.cell(Cell(2, 0)))
    ticks = well.ticks
    phone.run(0.5)
    assert (bottom_row(well), well.ticks) == ("GPRBYPGR", ticks + 30)


def test_a_newcomer_goes_from_the_first_page_through_the_tutorial_by_touch(phone):
    phone.open(Introduction(Contest(timed_setup("classic", 1))))
    said = [words(phone)]
    phone.choose("One-minute tutorial")
    gestures = [
        [Cell(3, 1)],
        [Cell(0, 0)],
        [Cell(0, 0), Cell(1, 0)],
        [Cell(4, 0), Cell(3, 0)],
        [Cell(4, 1), Cell(3, 1)],
        [Cell(1, 1), Cell(2, 1)],
    ]
    for cells in gestures:
        said.append(words(phone))
        phone.run(3, frame=0.1)
        phone.drag(*map(phone.cell, cells))
        phone.run(4, frame=0.1)
    assert "Ready to play" in words(phone)
    phone.choose("Play")
    phone.run(0.1)
    said.append(words(phone))
    for label in "Menu", "How to play":
        phone.choose(label)
    said.append(words(phone))
    assert not KEY_WORDS.findall(" ".join(said))
    assert all("Swipe" in said[page] for page in (0, 3, -2, -1))


def test_every_lesson_that_names_a_key_has_other_words_for_a_finger():
    assert all(lesson.touch_text or lesson.teaches_cursor for lesson in LESSONS if "{" in lesson.text)


def test_a_finger_is_spared_the_lessons_on_the_cursor(phone):
    phone.open(Place.TUTORIAL)
    assert phone.navigator.top.session.lesson.title == "Swap"


@pytest.mark.parametrize(("seconds", "notice"), [(0, ""), (4, KEPT_NOTICE)])
def test_a_browsers_back_says_where_a_game_has_gone(phone, seconds, notice):
    phone.open(timed_setup("classic", 1))
    phone.run(seconds)
    phone.shell.go_back()
    assert not toasts(phone)  # The game is not yet known to be saved.
    phone.run(0.1)
    assert (top(phone), toasts(phone)) == ("Launcher", notice)


def test_a_puzzle_names_its_buttons_and_no_keys(phone):
    phone.open(Puzzle.parse("# par: 1\nRRRGRGGG"))
    phone.drag(phone.cell(Cell(2, 0)), phone.cell(Cell(3, 0)))
    phone.run(0.5)
    assert "Undo takes one back." in words(phone)
    phone.choose("Undo")
    while len(phone.navigator.top.marks) < 2:
        phone.choose("Hint")
        phone.run(0.5)
    phone.drag(*map(phone.cell, phone.navigator.top.marks))
    phone.run(3, frame=0.1)
    assert "Solved!" in words(phone)


def test_a_swipe_that_is_still_going_at_the_end_presses_no_button(phone):
    phone.open(timed_setup("rush", 1, 5))
    while top(phone) != "MatchEnding":
        phone.run(0.1, frame=0.1)
    phone.shell.handle(PointerDown(phone.control("Play again").box.centre, touch=True))
    phone.run(2, frame=0.1)
    phone.shell.handle(PointerUp())
    assert top(phone) == "MatchEnding"


def test_a_finger_is_told_what_carry_does_without_any_focus(phone):
    phone.open(Place.SETTINGS)
    phone.choose("Controls…")
    assert "Such games are ranked apart." in words(phone)
