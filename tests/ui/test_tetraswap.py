"""Playing Tetraswap on its screen: hands, time, pausing, saving and the end."""

from contextlib import closing

import pytest

from parlour.store.formats.recordings import read_recording
from parlour.store.player_data import PlayerData
from parlour.tetraswap.board import Cell
from parlour.tetraswap.modes import daily_setup, timed_setup
from parlour.tetraswap.replay.playback import replay
from parlour.ui.tetraswap.drawing import tiles, well_view
from parlour.ui.toolkit.input.inputs import (
    Action,
    Dropped,
    Interrupted,
    PointerDown,
    PointerUp,
    Press,
    Release,
    Typed,
)
from tests.store.tabs import high_scores
from tests.ui.support import BACK, DOWN, LEFT, RIGHT, SELECT, UP, bottom_row, start, toasts, top, words
from tools.screen_driver import ScreenDriver


def lose(driver, setup=None):
    driver.open(setup or timed_setup("rush", 1, 5))
    while top(driver) != "MatchEnding":
        driver.run(0.1, frame=0.1)


def test_during_the_countdown_the_cursor_moves_but_cannot_select(driver):
    driver.open(timed_setup("classic", 1))
    driver.run(1)
    driver.tap(RIGHT, SELECT, Action.SWAP_RIGHT)
    well = driver.navigator.top.match.wells[0]
    assert (well.cursor, well.selected, well.ticks) == (Cell(1, 0), False, 0)
    assert driver.shell.title == "Tetraswap: 0 shapes (ready)"


def test_a_swap_clears_a_shape_and_the_title_counts_it(driver):
    start(driver, "RBRRR")
    driver.tap(SELECT, RIGHT)
    assert driver.shell.title == "Tetraswap: 1 shape"
    assert "+100" in words(driver)


def test_a_swap_into_a_gap_is_refused_in_words(driver):
    start(driver, "RG")
    driver.tap(SELECT, UP)
    assert "Can't swap into a gap" in words(driver)


@pytest.mark.parametrize(("board", "ways"), [("GB", "R"), ("B./RG", "UR"), ("R.", "")])
def test_a_selected_element_has_arrows_only_where_it_can_go(driver, monkeypatch, board, ways):
    drawn = []
    monkeypatch.setattr(
        "parlour.ui.tetraswap.drawing.well_view.draw_selected", lambda *args: drawn.append(args[-1])
    )
    start(driver, board)
    driver.tap(SELECT)
    driver.picture()
    assert "".join(drawn[-1]) == ways


def flick(driver, start, end):
    driver.shell.handle(PointerDown(driver.cell(start)))
    for column in range(start.column, end.column + 1):
        driver.point(driver.cell(Cell(column, end.row)))


def test_one_press_of_the_mouse_makes_one_swap_however_far_it_drags(driver):
    well = start(driver)
    flick(driver, Cell(0, 0), Cell(7, 0))
    driver.run(1)
    driver.point(driver.cell(Cell(0, 0)))
    driver.shell.handle(PointerUp())
    assert (bottom_row(well), well.selected) == ("RGPBYPGR", False)


def test_with_carry_a_drag_follows_the_pointer_at_ten_cells_a_second(driver):
    driver.services.settings.carry = True
    well = start(driver)
    flick(driver, Cell(0, 0), Cell(3, 0))
    assert well.cursor == Cell(1, 0)
    driver.run(0.15)
    assert well.cursor == Cell(2, 0)
    driver.run(0.5)
    driver.shell.handle(PointerUp())
    assert (bottom_row(well), well.selected) == ("RPBGYPGR", False)


@pytest.mark.parametrize("carry", [False, True])
def test_a_ranked_game_keeps_the_carry_that_it_began_with(driver, carry):
    driver.services.settings.carry = carry
    driver.open(timed_setup("classic", 1))
    driver.services.settings.carry = not carry
    driver.run(1.6)
    flick(driver, Cell(0, 0), Cell(2, 0))
    driver.run(0.3)
    match = driver.navigator.top.match
    assert (match.setup.carry, match.wells[0].cursor.column) == (carry, 2 if carry else 1)


def elements_drawn(driver, monkeypatch):
    """How many elements the next picture has in the first well, apart from falling ones."""
    drawn = []
    with monkeypatch.context() as patch:
        patch.setattr(tiles, "draw_fused", lambda canvas, grid, columns: drawn.extend(sum(columns, ())))
        patch.setattr(well_view, "draw_selected", lambda canvas, box, colour, ways: drawn.append(colour))
        driver.picture()
    return sum(map(bool, drawn))


@pytest.mark.parametrize("played", [0.5, 1.6], ids=["in the first countdown", "in play"])
@pytest.mark.parametrize(
    "setup", [timed_setup("classic", 1), daily_setup("2026-01-01")], ids=["ranked", "daily"]
)
def test_pausing_over_and_over_shows_no_ranked_board_and_frees_no_cursor(driver, monkeypatch, setup, played):
    driver.open(setup)
    driver.run(played)
    well = driver.navigator.top.match.wells[0]
    ticks = well.ticks
    assert elements_drawn(driver, monkeypatch)
    for _ in range(3):
        driver.tap(Action.PAUSE)
        driver.tap(Action.PAUSE, RIGHT)
        driver.click(driver.cell(Cell(2, 2)))
        driver.run(1.4)
        assert (elements_drawn(driver, monkeypatch), well.cursor, well.ticks) == (0, Cell(0, 0), ticks)
    driver.run(0.15)
    assert elements_drawn(driver, monkeypatch)
    assert well.ticks > ticks


def test_an_element_that_is_selected_at_the_end_stays_on_the_board(driver, monkeypatch):
    well = start(driver)
    driver.tap(SELECT)
    well.lost = True
    assert elements_drawn(driver, monkeypatch) == 16


def test_two_people_have_the_same_actions(driver):
    well = start(driver, mode="versus", players=("human", "human"))
    driver.tap(Action.SWAP_RIGHT, side=0)
    assert bottom_row(well) == "GRPBYPGR"
    for text in (
        "Left: move | W A S D",
        "Left: select | Space",
        "Right: move | Arrows",
        "Right: select | Enter",
    ):
        assert text in words(driver)


def test_the_keys_fade_once_they_are_used_and_come_back_in_a_pause(driver):
    start(driver)
    driver.run(2)
    assert "Then swap" in words(driver)
    driver.tap(*[SELECT, RIGHT] * 3)
    driver.run(2)
    assert ("Then swap" in words(driver), "ANY FOUR" in words(driver)) == (False, True)
    game = driver.navigator.top
    driver.tap(Action.PAUSE)
    driver.run(0.1)
    assert "Then swap" in words(driver, game)


def test_clicking_two_neighbours_swaps_and_clicking_one_twice_does_not(driver):
    well = start(driver)
    for cell in Cell(5, 0), Cell(5, 0), Cell(4, 0), Cell(1, 0), Cell(2, 0):
        driver.click(driver.cell(cell))
    assert (bottom_row(well), well.selected) == ("GPRBYPGR", False)


@pytest.mark.parametrize(("carry", "row"), [(False, "RGPBYPGR"), (True, "RPBGYPGR")])
def test_holding_select_carries_only_if_that_is_set(driver, carry, row):
    driver.services.settings.carry = carry
    well = start(driver)
    driver.shell.handle(Press(SELECT))
    driver.tap(RIGHT, RIGHT, RIGHT)
    driver.shell.handle(Release(SELECT))
    assert (bottom_row(well), well.selected) == (row, False)


@pytest.mark.parametrize("rate", [24, 40, 144])
def test_the_same_commands_give_the_same_game_at_any_frame_rate(tmp_path, rate):
    def played(frame):
        with closing(ScreenDriver(tmp_path / str(frame))) as driver:
            driver.open(timed_setup("classic", 3, 2))
            while "ready" in driver.shell.title:
                driver.run(frame, frame)
            for second in range(30):
                driver.tap([UP, RIGHT, DOWN, RIGHT, LEFT][second % 5], SELECT, [RIGHT, UP, LEFT][second % 3])
                driver.run(1, frame)
            return driver.navigator.top.recorder.recording()

    assert played(1 / rate) == played(1 / 60)
    assert played(1 / rate).result.ticks == 1800


@pytest.mark.parametrize("event", [Press(Action.PAUSE), Press(BACK), Interrupted()])
def test_a_pause_stops_the_clock_hides_the_board_and_ends_in_a_countdown(driver, event):
    well = start(driver)
    game, ticks = driver.navigator.top, well.ticks
    driver.tap(SELECT)
    driver.shell.handle(event)
    driver.run(5)
    assert (driver.shell.title, well.ticks, game.hidden) == ("Tetraswap: 0 shapes (paused)", ticks, True)
    for way_out in "Resume", "Restart", "How to play", "Main menu", "Quit":
        assert way_out in words(driver)
    driver.tap(Action.PAUSE, RIGHT)
    assert driver.shell.title == "Tetraswap: 0 shapes (ready)"
    assert bottom_row(well) == "GRPBYPGR"


def test_no_animation_blocks_leaving(driver):
    start(driver, "RBRRR")
    driver.tap(SELECT, RIGHT, BACK, UP, UP, SELECT)
    assert top(driver) == "Launcher"


def test_keys_still_being_hammered_do_not_dismiss_the_end_screen(driver):
    lose(driver)
    for _ in range(20):
        driver.tap(SELECT, DOWN)
        driver.run(0.2)
    assert driver.shell.title.endswith("(game over)")
    driver.run(0.5)
    driver.tap(SELECT)
    assert driver.shell.title == "Tetraswap: 0 shapes (ready)"


def test_a_direction_that_stays_held_does_not_lock_the_end_screen(driver):
    lose(driver)
    for _ in range(20):
        driver.shell.handle(Press(DOWN, repeated=True))
        driver.run(0.1)
    driver.tap(SELECT)
    assert driver.shell.title == "Tetraswap: 0 shapes (ready)"


def test_the_end_screen_gives_the_parts_and_the_place_and_the_score_can_be_renamed_and_watched(driver):
    lose(driver)
    tally = driver.navigator.screens[-2].match.wells[0].tally
    driver.run(1.1)
    for text in f"{tally.score:,} points", "shape", "Chain bonus", "Time", "Your first score":
        assert text in words(driver)
    driver.choose("Sign your name")
    driver.shell.handle(Typed("Robert'); DROP--"))
    driver.tap(SELECT)
    driver.navigator.go_home()
    driver.choose("Your games")
    driver.choose("High scores")
    driver.choose("1: Robert'); DROP--")
    driver.tap(Action.LAST)
    driver.run(1)
    assert driver.navigator.top.match.wells[0].tally == tally


def test_a_given_seed_is_not_ranked(driver):
    lose(driver, timed_setup("rush", 1, 5, chosen=True))
    driver.run(1.1)
    assert "Not ranked" in words(driver)
    assert high_scores(driver.services.data, "rush", 5) == []


@pytest.mark.parametrize(
    ("mode", "players"),
    [
        ("classic", ("human",)),
        ("rush", ("hard",)),
        ("versus", ("human", "easy")),
        ("versus", ("human", "human")),
    ],
)
def test_every_timed_mode_saves_resumes_and_replays(driver, mode, players):
    start(driver, mode=mode, players=players)
    driver.tap(SELECT, RIGHT)
    driver.run(12)
    left = driver.navigator.top.match
    assert driver.services.data.games.saves()[0].game.result.ticks > left.ticks - 600, (
        "a power cut would lose too much"
    )
    driver.navigator.go_home()
    driver.choose("Your games")
    driver.tap(SELECT)
    resumed = driver.navigator.top.match
    assert resumed.result == left.result
    assert [well.stack.columns for well in resumed.wells] == [well.stack.columns for well in left.wells]
    driver.run(8)
    assert replay(driver.navigator.top.recorder.recording()).result == resumed.result


def test_starting_another_game_keeps_the_saved_one_and_restarting_says_so(driver):
    start(driver)
    driver.tap(Action.RESTART)
    assert driver.services.data.games.saves() == [], "a false start is not kept"
    driver.run(2)
    driver.tap(SELECT, RIGHT)
    driver.run(23)
    driver.tap(Action.RESTART)
    assert "Your games" in toasts(driver)
    driver.run(3)
    driver.tap(SELECT, RIGHT)
    start(driver)
    assert len(driver.services.data.games.saves()) == 2


def test_two_people_each_move_their_own_cursor(driver):
    start(driver, mode="versus", players=("human", "human"))
    driver.tap(RIGHT, side=0)
    driver.tap(UP, side=1)
    assert [well.cursor for well in driver.navigator.top.match.wells] == [Cell(1, 0), Cell(0, 1)]


def test_a_recording_is_written_on_leaving_and_plays_when_dropped(driver, tmp_path):
    driver.services.data = PlayerData(tmp_path, record=(path := tmp_path / "game.parlour"))
    start(driver, "RBRRR")
    driver.tap(SELECT, RIGHT)
    driver.run(20)
    driver.navigator.go_home()
    driver.shell.handle(Dropped(path))
    for actions in (
        [RIGHT, UP, UP],
        [SELECT, LEFT],
        [Action.LAST],
        [Action.FIRST, SELECT, DOWN],
        [Action.LAST],
    ):
        driver.tap(*actions)
        driver.run(0.5)
    assert driver.navigator.top.match.result == read_recording(path).result
    assert driver.shell.title == "Tetraswap: 1 shape (paused)"


def test_a_damaged_recording_that_is_dropped_is_named_and_the_game_goes_on(driver, tmp_path):
    (path := tmp_path / "cut.parlour").write_text('{"format": "parlour-recording", "vers')
    start(driver)
    driver.shell.handle(Dropped(path))
    assert "cut.parlour" in toasts(driver)
    assert top(driver) == "PlayScreen"


def test_only_the_first_game_from_the_launcher_opens_on_the_explanation(driver):
    driver.choose("Play Tetraswap")
    assert "tutorial" in words(driver)
    driver.tap(SELECT)
    assert top(driver) == "PlayScreen"
    driver.navigator.go_home()
    driver.choose("Play Tetraswap")
    assert top(driver) == "PlayScreen"


def test_no_mode_leaks_into_another(driver):
    driver.services.settings.seen_intro = driver.services.settings.seen_meter = True
    driver.services.settings.seen_stones = True
    for way in (
        ["Versus", "Side by side", "Start"],
        ["Gentle or Rush", "Rush"],
        ["Blitz", "New game"],
        ["Blitz", "Daily"],
    ):
        for label in "More ways", *way:
            driver.choose(label)
        assert top(driver) == "PlayScreen"
        driver.navigator.go_home()
    driver.choose("Play Tetraswap")
    setup = driver.navigator.top.match.setup
    assert setup == timed_setup("classic", setup.seed)


def test_a_game_left_before_it_began_is_not_kept(driver):
    driver.open(timed_setup("classic", 1))
    driver.run(1)
    driver.navigator.go_home()
    assert driver.services.data.games.saves() == []


@pytest.mark.parametrize(("text", "cause"), [("RRGB/RRXB", "column 3"), ("AS AS", "twice")])
def test_a_faulty_file_that_is_dropped_ends_no_game(driver, tmp_path, text, cause):
    (path := tmp_path / "file.txt").write_text(text)
    start(driver)
    driver.shell.handle(Dropped(path))
    assert (top(driver), cause in toasts(driver)) == ("PlayScreen", True)


def test_the_result_is_announced_once_with_its_placing(driver, monkeypatch):
    spoken = []
    monkeypatch.setattr(driver.platform, "announce", spoken.append)
    lose(driver)
    driver.run(3, frame=0.1)
    (result,) = (text for text in spoken if "Game over" in text)
    assert "Your first score" in result
    assert "Chain bonus" in result


def test_while_versus_runs_the_tree_is_built_again_only_after_a_save(driver):
    start(driver, mode="versus", players=("human", "hard"))
    before, trees = words(driver), set()
    for _ in range(60):
        driver.run(0.05)
        trees.add(driver.navigator.top.form.root)
    assert len(trees) <= 2
    assert words(driver) != before


def test_play_from_here_is_practice_that_keeps_nothing_and_leads_back_to_its_replay(driver):
    lose(driver)
    driver.run(1.1)
    games = driver.services.data.games
    stored = games.recent()
    for label in "More", "Watch it":
        driver.choose(label)
    viewer = driver.navigator.top
    driver.tap(RIGHT)
    driver.run(0.1)
    driver.choose("Play from here")
    assert "Practice, not ranked" in words(driver)
    for _ in range(2):
        driver.run(2, frame=0.1)
        driver.tap(SELECT, RIGHT)
        driver.run(7, frame=0.1)
        assert "Practice: Rush" in words(driver)
        assert "BEST" not in words(driver)
        driver.tap(Action.RESTART)
    driver.run(3, frame=0.1)
    driver.choose("Back to the replay")
    assert driver.navigator.top is viewer
    driver.choose("Play from here")
    while top(driver) != "MatchEnding":
        driver.run(1, frame=0.1)
    driver.run(1.1)
    assert "That was practice" in words(driver)
    driver.tap(BACK)
    assert driver.navigator.top is viewer
    assert (games.saves(), games.recent(), toasts(driver)) == ([], stored, "")


def test_a_head_start_shows_by_one_name_and_lasts_into_the_rematch(driver):
    driver.open(timed_setup("versus", 1, players=("human", "hard"), head_start=-2))
    assert words(driver).count("Head start") == 1
    assert "Head start | FLINT" in words(driver)
    driver.tap(Action.RESTART)
    assert driver.navigator.top.match.setup.head_start == -2
