"""Playing Tetraswap on its screen: hands, time, pausing, saving and the end."""

from contextlib import closing

import pytest

from parlour.store.recordings import read_recording
from parlour.tetraswap.board import Cell
from parlour.tetraswap.playback import replay
from parlour.tetraswap.setup import timed_setup
from parlour.ui.kit.inputs import Action, Interrupted, PointerDown, PointerUp, Press, Release, Typed
from parlour.ui.routes import open_file
from tests.ui.support import BACK, DOWN, LEFT, RIGHT, SELECT, UP, bottom_row, start, toasts, top, words
from tools.studio import Studio


def lose(studio, setup=None):
    studio.open(setup or timed_setup("rush", 1, 5))
    while top(studio) != "MatchEnding":
        studio.run(0.1, frame=0.1)


def test_during_the_countdown_the_cursor_moves_but_cannot_select(studio):
    studio.open(timed_setup("classic", 1))
    studio.run(1)
    studio.tap(RIGHT, SELECT, Action.SWAP_RIGHT)
    well = studio.stage.top.match.wells[0]
    assert (well.cursor, well.selected, well.ticks) == (Cell(1, 0), False, 0)
    assert studio.stage.title == "Tetraswap: 0 shapes (ready)"


def test_a_swap_clears_a_shape_and_the_title_counts_it(studio):
    start(studio, "RBRRR")
    studio.tap(SELECT, RIGHT)
    assert studio.stage.title == "Tetraswap: 1 shape"
    assert "+100" in words(studio)


def test_a_swap_into_a_gap_is_refused_in_words(studio):
    start(studio, "RG")
    studio.tap(SELECT, UP)
    assert "Can't swap into a gap" in words(studio)


@pytest.mark.parametrize(("board", "ways"), [("GB", "R"), ("B./RG", "UR"), ("R.", "")])
def test_a_selected_element_has_arrows_only_where_it_can_go(studio, monkeypatch, board, ways):
    drawn = []
    monkeypatch.setattr("parlour.ui.tetraswap.well_view.draw_selected", lambda *args: drawn.append(args[-1]))
    start(studio, board)
    studio.tap(SELECT)
    studio.picture()
    assert "".join(drawn[-1]) == ways


def test_dragging_swaps_cell_by_cell_however_fast(studio):
    well = start(studio)
    studio.stage.handle(PointerDown(studio.cell(Cell(0, 0))))
    studio.point(studio.cell(Cell(3, 0)))
    studio.stage.handle(PointerUp())
    assert (bottom_row(well), well.selected) == ("RPBGYPGR", False)


def test_clicking_two_neighbours_swaps_and_clicking_one_twice_does_not(studio):
    well = start(studio)
    for cell in Cell(5, 0), Cell(5, 0), Cell(4, 0), Cell(1, 0), Cell(2, 0):
        studio.click(studio.cell(cell))
    assert (bottom_row(well), well.selected) == ("GPRBYPGR", False)


@pytest.mark.parametrize(("carry", "row"), [(False, "RGPBYPGR"), (True, "RPBGYPGR")])
def test_holding_select_carries_only_if_that_is_set(studio, carry, row):
    studio.stage.settings.carry = carry
    well = start(studio)
    studio.stage.handle(Press(SELECT))
    studio.tap(RIGHT, RIGHT, RIGHT)
    studio.stage.handle(Release(SELECT))
    assert (bottom_row(well), well.selected) == (row, False)


@pytest.mark.parametrize("rate", [24, 40, 144])
def test_the_same_commands_give_the_same_game_at_any_frame_rate(tmp_path, rate):
    def played(frame):
        with closing(Studio(tmp_path / str(frame))) as studio:
            studio.open(timed_setup("classic", 3, 2))
            while "ready" in studio.stage.title:
                studio.run(frame, frame)
            for second in range(30):
                studio.tap([UP, RIGHT, DOWN, RIGHT, LEFT][second % 5], SELECT, [RIGHT, UP, LEFT][second % 3])
                studio.run(1, frame)
            return studio.stage.top.recorder.recording()

    assert played(1 / rate) == played(1 / 60)
    assert played(1 / rate).result.ticks == 1800


@pytest.mark.parametrize("event", [Press(Action.PAUSE), Press(BACK), Interrupted()])
def test_a_pause_stops_the_clock_hides_the_board_and_ends_in_a_countdown(studio, event):
    well = start(studio)
    game, ticks = studio.stage.top, well.ticks
    studio.tap(SELECT)
    studio.stage.handle(event)
    studio.run(5)
    assert (studio.stage.title, well.ticks, game.hidden) == ("Tetraswap: 0 shapes (paused)", ticks, True)
    for way_out in "Resume", "Restart", "How to play", "Main menu", "Quit":
        assert way_out in words(studio)
    studio.tap(Action.PAUSE, RIGHT)
    assert studio.stage.title == "Tetraswap: 0 shapes (ready)"
    assert bottom_row(well) == "GRPBYPGR"


def test_no_animation_blocks_leaving(studio):
    start(studio, "RBRRR")
    studio.tap(SELECT, RIGHT, BACK, UP, UP, SELECT)
    assert top(studio) == "Launcher"


def test_keys_still_being_hammered_do_not_dismiss_the_end_screen(studio):
    lose(studio)
    for _ in range(20):
        studio.tap(SELECT, DOWN)
        studio.run(0.2)
    assert studio.stage.title.endswith("(game over)")
    studio.run(0.5)
    studio.tap(SELECT)
    assert studio.stage.title == "Tetraswap: 0 shapes (ready)"


def test_the_end_screen_gives_the_parts_and_the_place_and_the_score_can_be_renamed_and_watched(studio):
    lose(studio)
    tally = studio.stage.screens[-2].match.wells[0].tally
    studio.run(1.1)
    for text in f"{tally.score:,} points", "shape", "Chain bonus", "Time", "number 1 of 1":
        assert text in words(studio)
    studio.choose("Change the name")
    studio.stage.handle(Typed("Robert'); DROP--"))
    studio.tap(SELECT)
    studio.stage.go_home()
    studio.choose("High scores")
    studio.choose("Robert'); DROP--")
    studio.tap(Action.LAST)
    studio.run(1)
    assert studio.stage.top.match.wells[0].tally == tally


def test_a_given_seed_is_not_ranked(studio):
    lose(studio, timed_setup("rush", 1, 5, chosen=True))
    studio.run(1.1)
    assert "Not ranked" in words(studio)
    assert studio.home.games.scores("rush", 5) == []


@pytest.mark.parametrize(
    ("mode", "players"),
    [
        ("classic", ("human",)),
        ("rush", ("hard",)),
        ("versus", ("human", "easy")),
        ("versus", ("human", "human")),
    ],
)
def test_every_timed_mode_saves_resumes_and_replays(studio, mode, players):
    start(studio, mode=mode, players=players)
    studio.tap(SELECT, RIGHT)
    studio.run(12)
    left = studio.stage.top.match
    assert studio.home.games.saves()[0].game.result.ticks > left.ticks - 600, (
        "a power cut would lose too much"
    )
    studio.stage.go_home()
    studio.choose("Continue")
    studio.tap(SELECT)
    resumed = studio.stage.top.match
    assert resumed.result == left.result
    assert [well.stack.columns for well in resumed.wells] == [well.stack.columns for well in left.wells]
    studio.run(8)
    assert replay(studio.stage.top.recorder.recording()).result == resumed.result


def test_starting_another_game_keeps_the_saved_one_and_restarting_says_so(studio):
    start(studio)
    studio.tap(Action.RESTART)
    assert studio.home.games.saves() == [], "a false start is not kept"
    studio.run(25)
    studio.tap(Action.RESTART)
    assert "Continue" in toasts(studio)
    studio.run(3)
    start(studio)
    assert len(studio.home.games.saves()) == 2


def test_two_people_each_move_their_own_cursor(studio):
    start(studio, mode="versus", players=("human", "human"))
    studio.tap(RIGHT, side=0)
    studio.tap(UP, side=1)
    assert [well.cursor for well in studio.stage.top.match.wells] == [Cell(1, 0), Cell(0, 1)]


def test_a_recording_is_written_on_leaving_and_plays_when_dropped(studio, tmp_path):
    studio.stage.record_paths = iter([path := tmp_path / "game.parlour"])
    start(studio, "RBRRR")
    studio.tap(SELECT, RIGHT)
    studio.run(20)
    studio.stage.go_home()
    open_file(studio.stage, path)
    for actions in (
        [RIGHT, UP, UP],
        [SELECT, LEFT],
        [Action.LAST],
        [Action.FIRST, SELECT, DOWN],
        [Action.LAST],
    ):
        studio.tap(*actions)
        studio.run(0.5)
    assert studio.stage.top.match.result == read_recording(path).result
    assert studio.stage.title == "Tetraswap: 1 shape (paused)"


def test_a_damaged_recording_that_is_dropped_is_named_and_the_game_goes_on(studio, tmp_path):
    (path := tmp_path / "cut.parlour").write_text('{"format": "parlour-recording", "vers')
    start(studio)
    open_file(studio.stage, path)
    assert "cut.parlour" in toasts(studio)
    assert top(studio) == "PlayScreen"


def test_only_the_first_game_from_the_launcher_opens_on_the_explanation(studio):
    studio.choose("Play Tetraswap")
    assert "tutorial" in words(studio)
    studio.tap(SELECT)
    assert top(studio) == "PlayScreen"
    studio.stage.go_home()
    studio.choose("Play Tetraswap")
    assert top(studio) == "PlayScreen"


def test_no_mode_leaks_into_another(studio):
    studio.stage.settings.seen_intro = True
    for mode in "versus", "rush", "classic":
        studio.stage.go_home()
        studio.stage.settings.mode = mode
        studio.choose("Play Tetraswap")
    setup = studio.stage.top.match.setup
    assert setup == timed_setup("classic", setup.seed)


def test_a_game_left_before_it_began_is_not_kept(studio):
    studio.open(timed_setup("classic", 1))
    studio.run(1)
    studio.stage.go_home()
    assert studio.home.games.saves() == []


@pytest.mark.parametrize(("text", "cause"), [("RRGB/RRXB", "column 3"), ("AS AS", "twice")])
def test_a_faulty_file_that_is_dropped_ends_no_game(studio, tmp_path, text, cause):
    (path := tmp_path / "file.txt").write_text(text)
    start(studio)
    open_file(studio.stage, path)
    assert (top(studio), cause in toasts(studio)) == ("PlayScreen", True)
