"""The review, practice, progress, the puzzle maker, and playing on from the viewer."""

import re
from contextlib import closing
from unittest.mock import Mock

import pytest

from parlour.entropy import Today
from parlour.store.games.coach import PracticeEntry
from parlour.store.player_data import PlayerData
from parlour.tetraswap.board import Board, Cell
from parlour.tetraswap.commands import direction_towards
from parlour.tetraswap.modes import is_ranked, timed_setup
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.review.practice import Exercise
from parlour.tetraswap.review.take_over import take_over
from parlour.ui.destinations import Contest, Place, Review
from parlour.ui.tetraswap.coach.practice_book import PracticeBook
from parlour.ui.toolkit.input.inputs import Action, PointerDown, PointerUp, Typed
from parlour.ui.toolkit.widgets import Chart
from parlour.words import clock
from tests.review.games import game, lost_game, played_out, reviewed
from tests.review.test_practice import CHAIN, MISS, PUZZLE
from tests.ui.support import BACK, DOWN, RIGHT, SELECT, toasts, top, words
from tools.scenes import SCENES
from tools.screen_driver import ScreenDriver

TODAY = 739_000


@pytest.fixture
def phone(tmp_path):
    with closing(ScreenDriver(tmp_path, (390, 750), touch=True)) as driver:
        yield driver


def swap_by_keys(driver, start, end):
    session = driver.navigator.top.session
    while session.well.cursor != start:
        driver.tap(Action[direction_towards(session.well.cursor, start).name])
    driver.tap(SELECT, Action[direction_towards(start, end).name])
    driver.run(4, frame=0.1)


def practise(driver, day):
    driver.navigator.go_home()
    driver.services.today = lambda: Today("2026-03-14", day)
    driver.open(Place.ENDLESS)
    driver.run(0.3)
    return top(driver)


def queue(driver):
    return [entry.due for entry in driver.services.data.coach.practice()]


def lose(driver):
    driver.open(Contest(take_over(lost_game(), lost_game().result.ticks, seat=0)))
    driver.run(4, frame=0.1)


def test_from_the_end_screen_to_a_solved_chance_and_nothing_stored_changes(driver):
    games = driver.services.data.games
    games.slot().finish(lost_game(), "Ann")
    lose(driver)
    before = games.recent(), games.overview
    driver.choose("Review")
    driver.run(0.5)
    driver.tap(SELECT)
    assert "There is a chain of 2 here" in words(driver)
    swap_by_keys(driver, *driver.navigator.top.session.puzzle.swaps[0])
    assert "You found a chain of 2!" in words(driver)
    assert "fall together" in words(driver)
    driver.tap(BACK)
    assert "Found" in words(driver)
    assert ((games.recent(), games.overview), queue(driver)) == (before, [])


def test_the_end_screen_offers_the_last_twenty_seconds(driver):
    driver.open(lost_game().setup)
    driver.run(lost_game().result.ticks / 60 + 4, frame=0.1)
    driver.choose("Retry the last 20 s")
    match = driver.navigator.top.match
    assert (match.ticks, is_ranked(match.setup)) == (lost_game().result.ticks - 1200, False)


def test_a_review_sets_a_game_against_the_others_and_a_watched_chance_joins_the_queue(driver):
    for recording in game("rush", seed=2), game("rush"), game("blitz"):
        driver.services.data.games.slot().finish(recording, "Ann")
    driver.open(Review(game("rush")))
    driver.run(1.5)
    other = game("rush", seed=2).result.tallies[0]
    assert f"your usual {60 * other.shapes / other.seconds:.1f}" in words(driver)
    driver.tap(SELECT, BACK)
    driver.choose("All chances")
    assert queue(driver) == []  # A look is not a failure.
    driver.tap(SELECT, Action.HINT, Action.HINT, Action.HINT)
    driver.run(10, frame=0.1)
    assert "comes back tomorrow" in words(driver)
    assert len(queue(driver)) == 1


def test_a_failed_chance_comes_back_until_it_is_found(driver):
    PracticeBook(driver.services.data, TODAY).record(Exercise(PUZZLE), failed=True)
    assert practise(driver, TODAY) == "PuzzleScreen"
    practise(driver, TODAY + 1)
    swap_by_keys(driver, *MISS)
    assert "That cleared nothing" in words(driver)
    driver.navigator.pop()
    assert queue(driver) == [TODAY + 3]
    practise(driver, TODAY + 3)
    swap_by_keys(driver, *CHAIN)
    assert queue(driver) == []


def test_a_stored_chance_that_cannot_be_read_is_passed_over(driver):
    driver.services.data.coach.put_practice(PracticeEntry("damaged", 1, b"{"))
    assert practise(driver, TODAY) == "PuzzleScreen"


def test_progress_opens_on_the_last_mode(driver):
    played = game("rush", ticks=6000)
    driver.services.data.games.slot().finish(played, "Ann")
    driver.open(Place.PROGRESS)
    assert f"Your best is {played.result.tallies[0].score:,}" in words(driver)
    driver.tap(RIGHT)
    assert driver.navigator.top.mode == "blitz"
    assert "Finish a game in this mode" in words(driver)


def test_progress_counts_the_wins_of_the_players_own_seat_in_versus(driver):
    SCENES["progress-versus"](driver)
    assert "ROUNDS WON | 7 | of 12 | Your best run is 3 wins" in words(driver)


def test_a_reviews_markers_each_light_with_their_card(driver):
    SCENES["review"](driver)
    (chart,) = [widget for widget in driver.navigator.top.form.root.walk() if isinstance(widget, Chart)]
    markers = chart.plot.markers
    assert [marker.number for marker in markers] == [1, 2, 3, 4, 5]
    cards = sorted(driver.widgets()[:5], key=lambda card: card.box.x)
    assert [marker.lit_with for marker in markers] == [card.name for card in cards]
    assert re.findall(r"At (\S+),", words(driver)) == [clock(marker.x / 60) for marker in markers]


def test_a_review_of_a_friends_side_names_them(driver):
    SCENES["review-friend"](driver)
    assert "Maximiliana Featherstone missed these chains." in words(driver)
    driver.choose("The other side")
    driver.run(2)
    assert "You missed these chains." in words(driver)


def test_an_early_key_in_a_review_opens_nothing(driver):
    driver.open(Review(game("rush")))
    driver.tap(SELECT)
    assert top(driver) == "ReviewPage"


def test_a_finger_alone_finds_a_chance_and_goes_on_to_the_next(phone, monkeypatch):
    said = []
    monkeypatch.setattr(phone.platform, "announce", said.append)
    SCENES["review"](phone)
    assert "Tap one" in words(phone)
    phone.choose("Chance 5")
    assert "Swipe, or tap two" in words(phone)
    phone.drag(*map(phone.cell, phone.navigator.top.session.puzzle.swaps[0]))
    phone.run(4, frame=0.1)
    assert said[-1].startswith("You found a chain of 2")
    phone.choose("Next")
    assert "Chance 1 of 5" in words(phone)
    phone.choose("Back")
    phone.control("Chance 5")
    assert "Found" in words(phone)


def test_a_finger_alone_makes_a_puzzle_on_big_cells(phone):
    phone.open(Place.PUZZLE_MAKER)
    assert "tap or swipe" in words(phone)
    assert "Space" not in words(phone)
    cells = phone.control("Board").cells
    assert cells[0, 0].w >= 44
    phone.drag(cells[0, 0].centre, cells[4, 0].centre)  # So quick a swipe is not reported in between.
    phone.choose("Green")
    phone.drag(cells[7, 0].centre, cells[5, 0].centre)
    phone.click(cells[3, 0].centre)
    phone.click(cells[0, 5].centre)
    phone.choose("Undo")
    phone.run(0.1)
    phone.choose("Play it")
    assert phone.navigator.top.session.puzzle == Puzzle.parse("# par: 1\nRRRGRGGG")


def test_a_swipe_that_scrolls_the_makers_tools_paints_nothing(phone):
    SCENES["maker"](phone)
    before, brush = phone.navigator.top.draft.board, phone.control("Green").box
    phone.drag(brush.centre, brush.moved(0, -20).centre, phone.control("Board").box.centre)
    assert phone.navigator.top.form.controls[2].box.y < brush.y
    assert phone.navigator.top.draft.board == before


def test_the_arrows_leave_the_makers_board_only_at_its_edge(driver):
    driver.open(Place.PUZZLE_MAKER)
    driver.tap(*[RIGHT] * 7)
    assert driver.navigator.top.form.focus.name == "Board"
    driver.tap(RIGHT)
    assert driver.navigator.top.form.focus.name != "Board"


def test_a_saved_puzzle_is_deleted_only_after_a_question_and_with_every_copy(driver, tmp_path):
    data = driver.services.data
    for text in "# title: Stays\nRRGRR", "# title: Goes\nBBGBB", "# title: Goes\nBBGBB":
        data.export_puzzle(text)
    driver.open(Place.PUZZLE)
    driver.choose("Your puzzles")
    driver.choose("Delete 1")
    assert "“Goes” will be gone" in words(driver)
    driver.tap(SELECT)  # The answer that has the focus keeps it.
    assert len(list((tmp_path / "home/puzzles").iterdir())) == 3
    driver.choose("Delete 1")
    driver.choose("Delete it")
    assert [puzzle.title for puzzle in data.puzzles.saved()] == ["Stays"]
    assert "Goes" not in words(driver)
    driver.choose("Delete 1")
    driver.choose("Delete it")
    assert "will show here" in words(driver)


def test_a_puzzle_that_cannot_be_deleted_stays_listed_and_the_player_is_told(driver, monkeypatch):
    SCENES["puzzles-deleting"](driver)
    monkeypatch.setattr("pathlib.Path.unlink", Mock(side_effect=PermissionError(13, "Permission denied")))
    driver.choose("Delete it")
    assert "Stripes" in words(driver)
    assert "The puzzle was not deleted: the disk is full or cannot be written." in toasts(driver)


def test_a_puzzle_is_painted_by_keys_and_mouse_and_saved_as_text_that_opens(driver, tmp_path):
    driver.open(Place.PUZZLE)
    driver.choose("Make a puzzle")
    cells = {cell: box.centre for cell, box in driver.control("Board").cells.items()}
    driver.shell.handle(PointerDown(cells[0, 3]))
    for column in range(1, 8):
        driver.point(cells[column, 3])
    driver.shell.handle(PointerUp())
    assert "touch already" in words(driver)
    driver.point(cells[3, 1])
    driver.tap(DOWN, Action.HINT, SELECT, RIGHT, *[RIGHT, SELECT] * 3)
    driver.run(0.1)
    assert "Par 1" in words(driver)
    driver.choose("Send it")
    driver.choose("Save as a file")
    driver.run(0.1)
    (path,) = (tmp_path / "home" / "puzzles").iterdir()
    assert path.name in toasts(driver)
    assert Puzzle.parse(path.read_text(encoding="utf-8")) == Puzzle.parse("# par: 1\nRRRGRGGG")
    driver.choose("Play it")
    assert driver.navigator.top.session.puzzle.board.columns[3] == ("G",)


def test_a_puzzle_is_named_and_copied_as_text_that_opens(driver, monkeypatch):
    copied = []
    monkeypatch.setattr("pygame.scrap.put_text", copied.append)
    driver.open(Place.PUZZLE_MAKER)
    board = Board.parse("RRRGRGGG")
    paint_a_puzzle(driver)
    driver.choose("Name")
    driver.shell.handle(Typed("  Zoë's  #1: a start "))
    driver.choose("Done")
    driver.choose("Send it")
    driver.choose("Copy as text")
    assert [Puzzle.parse(text) for text in copied] == [Puzzle("Zoë's #1: a start", board, par=1)]
    assert "Copied" in toasts(driver)


def paint_a_puzzle(driver):
    for column, (colour,) in enumerate(Board.parse("RRRGRGGG").columns):
        driver.navigator.top.draft.paint(Cell(column, 0), colour)
    driver.run(0.1)


def test_the_draft_outlasts_escape_and_a_restart(driver, tmp_path):
    driver.open(Place.PUZZLE_MAKER)
    paint_a_puzzle(driver)
    driver.tap(BACK)
    driver.open(Place.PUZZLE_MAKER)
    assert "Par 1" in words(driver)
    driver.tap(Action.UNDO)
    driver.close()
    assert str(PlayerData(tmp_path / "home").puzzles.draft().board).endswith("RRRGRGG.")


def test_playing_a_draft_leads_back_to_the_maker_and_saving_it_lists_it(driver):
    driver.open(Place.PUZZLE)
    driver.choose("Make a puzzle")
    paint_a_puzzle(driver)
    driver.choose("Play it")
    driver.choose("Restart")
    swap_by_keys(driver, Cell(3, 0), Cell(4, 0))
    assert "Solved!" in words(driver)
    driver.choose("Back to the maker")
    driver.choose("Save")
    assert "Your puzzles" in toasts(driver)
    driver.tap(BACK)
    driver.choose("Your puzzles")
    assert "1 of 1 solved" in words(driver)
    driver.choose("1")
    assert driver.navigator.top.session.puzzle == Puzzle.parse("# par: 1\nRRRGRGGG")


def test_saved_puzzles_that_fill_more_than_the_window_can_all_be_reached(driver, tmp_path):
    (folder := tmp_path / "home/puzzles").mkdir(parents=True)
    for number in range(46):
        (folder / f"{number:02}.txt").write_text(f"# title: Number {number}\nRRGRR")
    driver.open(Place.PUZZLE)
    driver.choose("Your puzzles")
    driver.choose("46")
    assert driver.navigator.top.session.puzzle.title == "Number 0"


def test_only_a_finished_game_against_the_clock_can_be_raced_from_the_viewer(driver):
    for recording in game("blitz"), lost_game():
        driver.open(recording)
        assert "Race this game" not in words(driver)
    finished = played_out(timed_setup("blitz", 1), [], ticks=100_000)
    driver.open(finished)
    driver.choose("Race this game")
    screen = driver.navigator.top
    assert (screen.contest.ghost, screen.match.ticks) == (finished, 0)
    assert (screen.match.setup.board, is_ranked(screen.match.setup)) == (finished.setup.board, False)


def test_the_daily_game_is_that_of_the_services_date(driver):
    driver.services.today = lambda: Today("2001-02-03", TODAY)
    driver.services.settings.seen_meter = True
    driver.open(Place.MODES)
    driver.choose("Blitz")
    driver.choose("Daily")
    assert driver.navigator.top.match.setup.daily == "2001-02-03"


def test_the_viewer_steps_by_the_swap_and_is_taken_over_from_there(driver):
    swaps = reviewed(game("rush")).survey.swaps
    driver.open(game("rush"))
    viewer = driver.navigator.top
    driver.tap(SELECT)
    driver.run(0.5)
    for steps, index in ([Action.SWAP_RIGHT] * 3, 2), ([Action.SWAP_LEFT], 1):
        driver.tap(*steps)
        driver.run(0.1)
        assert viewer.match.ticks == swaps[index] + 1
    driver.tap(BACK)
    driver.choose("Play from here")
    assert top(driver) == "PlayScreen"
    assert driver.navigator.top.match.wells[0].stack.columns == viewer.match.wells[0].stack.columns
