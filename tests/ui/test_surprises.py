"""A screen does what it seems to, and says what the player needs to know."""

from contextlib import closing
from dataclasses import replace
from itertools import product

import pytest

from parlour.store.games.stakes import Stakes
from parlour.store.puzzles import built_in
from parlour.tetraswap.board import Cell, Colour
from parlour.tetraswap.puzzles.lessons import LESSONS
from parlour.ui.destinations import Place, Review
from parlour.ui.menus.stored_game_card import standing_of
from parlour.ui.toolkit.input import Action, PointerDown, PointerMoved, PointerUp
from parlour.war import Deal, Game, play
from parlour.war.rules import War
from tests.ui.support import BACK, toasts, top, words
from tests.ui.test_war_setup import choose, dealt
from tools.scenes import SCENES
from tools.scenes.coach import lost_game, versus_round
from tools.screen_driver import ScreenDriver


@pytest.fixture
def phone(tmp_path):
    with closing(ScreenDriver(tmp_path, (360, 640), touch=True)) as driver:
        yield driver


def tap_at_once(driver, point):
    for event in PointerDown(point, touch=True), PointerUp(), PointerMoved(None, touch=True):
        driver.shell.handle(event)


def test_a_swipe_across_a_button_does_not_press_it(phone):
    x, y = phone.control("Play War").box.centre
    phone.drag((x, y), (x + 25, y))
    assert top(phone) == "Launcher"


def test_tapping_on_as_the_well_fills_presses_nothing_until_it_stops(phone):
    SCENES["tetraswap-no-room"](phone)
    while top(phone) == "PlayScreen":
        phone.run(0.1)
    for _ in range(12):
        phone.click(phone.control("Play again").box.centre)
        phone.run(0.3)
    assert top(phone) == "MatchEnding"
    phone.run(0.5)
    phone.choose("Play again")
    assert top(phone) == "PlayScreen"


def test_the_second_half_of_a_double_tap_presses_nothing_on_the_next_page(phone):
    SCENES["war-picker-full"](phone)
    done = phone.control("Done").box.centre
    phone.click(done)
    assert phone.control("Deal").box.holds(done)
    tap_at_once(phone, done)
    assert top(phone) == "SetupPage"
    phone.run(0.4)
    tap_at_once(phone, done)
    assert top(phone) == "WarScreen"


def test_back_can_be_pressed_twice_in_quick_succession(phone):
    choose(phone, "Settings", "Controls")
    for _ in range(2):
        tap_at_once(phone, phone.control("Back").box.centre)
    assert top(phone) == "Launcher"


def test_a_wrong_swap_resets_a_lesson_with_marks_and_restart_repeats_only_that_lesson(phone):
    phone.open(Place.TUTORIAL)
    phone.drag(phone.cell(Cell(0, 0)), phone.cell(Cell(1, 0)))
    phone.run(1.2)
    session = phone.navigator.top.session
    phone.drag(phone.cell(Cell(4, 0)), phone.cell(Cell(5, 0)))
    phone.run(2.2)
    assert (session.lesson, session.well.stack.board()) == (LESSONS[3], LESSONS[3].setup.board)
    phone.tap(Action.RESTART)
    assert phone.navigator.top.session.lesson == LESSONS[3]


def test_stones_are_introduced_even_after_the_meter_was(driver):
    SCENES["blitz-help"](driver)
    assert "two minutes" in words(driver)
    driver.open(Place.LADDER)
    driver.tap(Action.SELECT)
    assert "Break the stones" in words(driver)


def test_every_puzzle_says_its_goal(driver):
    for puzzle in built_in():
        driver.open(puzzle)
        assert f"Empty the board in {puzzle.par} swap" in words(driver)


def test_the_puzzles_card_counts_only_the_programs_own(driver):
    for board in str(built_in()[0].board), "RR.RR":
        driver.services.data.games.mark_solved(board, 1)
    driver.open(Place.MODES)
    assert "1 of 45 solved" in words(driver)


def test_a_chance_keeps_its_number_while_the_review_finds_more(driver):
    driver.open(Review(lost_game()))
    review = driver.navigator.top.review
    while not review.chances:
        driver.run(0.02)
    driver.choose("Chance 1")
    assert "Chance 1 of 1 so far" in words(driver)
    driver.choose("Back")
    while not review.finished:
        before = list(review.chances)
        driver.run(0.02)
        assert review.chances[: len(before)] == before


def test_a_stroke_in_the_maker_is_whole_and_is_one_undo(driver):
    SCENES["maker"](driver)
    draft, cells = driver.navigator.top.draft, driver.control("Board").cells
    before = draft.board
    driver.choose("Erase")
    driver.drag(*(cells[Cell(3, row)].centre for row in range(5)))
    assert draft.board.columns[3] == ()
    driver.choose("Undo")
    assert draft.board == before


def test_a_saved_puzzle_can_be_renamed_and_edited_and_unsaved_work_is_kept(driver):
    SCENES["maker"](driver)
    draft, puzzles = driver.navigator.top.draft, driver.services.data.puzzles
    for draft.title in "First", "Second":
        driver.choose("Save")
    assert [each.title for each in puzzles.saved()] == ["Second"]
    driver.choose("Clear")
    assert draft.title == "Your puzzle"
    draft.paint(Cell(0, 0), Colour.RED)
    driver.open(Place.PUZZLE)
    choose(driver, "Your puzzles", "Edit 1. Second")
    assert (top(driver), draft.title) == ("MakerPage", "Second")
    draft.paint(Cell(5, 0), None)
    draft.paint(Cell(5, 0), Colour.STONE, same_stroke=True)
    draft.title = "Third"
    driver.run(1)
    driver.choose("Save")
    assert sorted(each.title for each in puzzles.saved()) == ["Third", "Your puzzle"]


def test_a_round_of_a_series_is_listed_with_the_series_result(driver):
    games, game = driver.services.data.games, versus_round()
    games.slot(None, Stakes(2, (0, 1))).finish(game)
    (save,) = games.recent()
    standing = "won 2–1" if game.result.winner == 0 else "lost 1–2"
    assert standing_of(save).startswith("Round 3: ")
    assert standing_of(save).endswith(f"Series {standing}")


def test_ending_the_practice_of_the_last_seconds_leads_back_to_the_end_screen(driver):
    SCENES["tetraswap-over"](driver)
    ending = driver.navigator.top
    choose(driver, "Retry the last", "End practice")
    assert driver.navigator.top is ending


def test_an_example_plays_by_the_standard_rules(driver):
    driver.services.settings.war_ties = "highest"
    SCENES["war-setup-example"](driver)
    game = dealt(driver)
    assert isinstance(play(game.deal, game.rules).positions[1].verdict, War)


def test_the_banner_tells_apart_two_names_that_begin_alike(phone):
    phone.open(Game(replace(Deal.from_seed(0), names=("Alexandra Smith", "Alexandre Smith"))))
    phone.tap(Action.LAST)
    phone.run(1.2)
    assert "Alexandra Smith wins the game!" in words(phone)


def test_in_a_war_the_counts_and_the_stake_add_up_to_the_deck(driver):
    SCENES["war-2-war"](driver)
    said = words(driver).split(" | ")
    counts = [int(text.split()[0]) for text in said if text.endswith(" cards") and text[0].isdigit()]
    assert sum(counts) + int(said[said.index("at stake") - 1]) == 52


@pytest.mark.parametrize("name", ["launcher", "settings", "modes", "war-picker", "war-2-round", "puzzles"])
def test_a_notice_covers_no_control_on_a_phone(phone, name):
    SCENES[name](phone)
    phone.services.toasts.add(notice := "The link is copied. Your friend pastes it into Parlour.")
    (box,) = (
        each.text_info.box for each in phone.shell.draw() if each.text_info and each.text_info.text == notice
    )
    shown = filter(None, map(phone.navigator.top.form.visible_part, phone.widgets()))
    assert not any(map(box.overlaps, shown))
    phone.run(8, frame=0.5)
    phone.shell.draw()
    assert (toasts(phone), phone.canvas.footer.h) == ("", 0)


def test_the_footer_leaves_the_screen_some_room_in_the_smallest_windows(driver):
    driver.shell._show_warning("the disk is full")
    driver.services.toasts.add("The link is copied. Your friend pastes it into Parlour.")
    for size in product((1, 2, 7, 200), repeat=2):
        driver.shell.resize(size, 1)
        driver.shell.draw()
        assert driver.canvas.area.h >= driver.canvas.footer.h


def test_the_table_is_quiet_until_the_details_are_switched_on_but_every_key_works(driver):
    SCENES["war-2-round"](driver)
    assert [each.name for each in driver.widgets()] == [
        "Menu",
        "Pause",
        "Step",
        "Speed",
        "Details",
        "How to play",
    ]
    assert "to win" not in words(driver)
    driver.tap(Action.NEXT_WAR)
    screen = driver.navigator.top
    assert isinstance(screen.game.positions[screen.pacing.steps].verdict, War)
    driver.choose("Details")
    assert "to win" in words(driver)
    assert driver.services.settings.war_details


def test_no_single_click_ends_a_game_of_war(driver):
    driver.services.settings.war_details = True
    last = len(play(Deal.from_seed(0)).positions) - 1
    driver.open(Game(Deal.from_seed(0)))
    pacing = driver.navigator.top.pacing
    pacing.go_to(last - 3)
    for control in "To the result", "Next war":
        driver.choose(control)
        driver.run(5, frame=0.1)
        assert not pacing.over
        if top(driver) == "Dialog":
            driver.tap(BACK)
    choose(driver, "To the result", "Skip")
    assert pacing.over
