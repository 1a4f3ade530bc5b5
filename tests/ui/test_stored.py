"""The pages of stored games and scores, the results, dropped files, and frames that never wait."""

import threading

import pytest
from msgspec.structs import replace

from parlour.platforms.desktop.threaded_worker import ThreadedWorker
from parlour.store.formats.recordings import write_recording
from parlour.store.games.scores import Placing
from parlour.store.games.stakes import Stakes
from parlour.tetraswap.modes import daily_setup, timed_setup
from parlour.tetraswap.versus.outcome import Series
from parlour.ui.destinations import Contest, Place
from parlour.ui.shell.shell import Shell
from parlour.ui.tetraswap.results import placing_words
from parlour.ui.toolkit.input.inputs import Dropped, Press
from tests.store.played import claiming, recorded, war
from tests.ui.support import BACK, RIGHT, SELECT, start, toasts, top, words
from tools.scenes.daily import daily_game


def keep_wars(driver, count):
    saved = war(step=1)
    for number in range(1, count + 1):
        driver.services.data.games.slot().save(replace(saved, round=number))
    driver.open(Place.GAMES)


def rounds_saved(driver):
    return [save.game.round for save in driver.services.data.games.saves()]


def test_a_quick_enter_opens_no_other_page_while_the_games_are_being_read(driver):
    keep_wars(driver, 2)
    driver.tap(BACK)
    driver.navigator.open(Place.GAMES)
    page = driver.navigator.top
    Shell.handle(driver.shell, Press(SELECT))  # The driver's own shell would first wait for the disk.
    assert driver.navigator.top is page
    driver.tap(SELECT)
    assert driver.shell.title.startswith("War: round")


def test_a_game_that_the_launcher_finds_late_leaves_the_focus_where_the_player_put_it(driver):
    keep_wars(driver, 1)
    shell = Shell(driver.services, driver.canvas.size)
    shell.handle(Press(BACK))
    driver.services.data.wait()
    shell.update(0)
    launcher = shell.navigator.top
    launcher.invalidate()
    launcher.lay_out()
    assert "Continue War" in [control.name for control in launcher.form.controls]
    assert launcher.form.focus.name == "Quit"


def test_the_list_turns_its_pages_and_closes_up_after_a_deletion(driver):
    keep_wars(driver, 5)
    assert ("Round 5" in words(driver), "Round 1" in words(driver)) == (True, False)
    driver.choose("Older games")
    driver.choose("Delete War")
    driver.choose("Delete it")
    assert rounds_saved(driver) == [5, 4, 3, 2]
    assert "Round 5" in words(driver)


@pytest.mark.parametrize(
    ("answer", "left"), [("Keep", [9, 3, 2, 1]), ("Delete all but", [9, 3]), ("Delete them", [9])]
)
def test_old_saves_are_cleared_together_after_a_question(driver, answer, left):
    driver.services.data.games.slot().finish(claiming(1))
    keep_wars(driver, 3)
    driver.choose("Clear old saves")
    driver.services.data.games.slot().save(replace(war(step=1), round=9))  # as another window might
    driver.choose(answer)
    assert rounds_saved(driver) == left
    assert len(driver.services.data.games.recent()) == 1


@pytest.mark.parametrize(("chosen", "hidden"), [(False, True), (True, False)])
def test_the_picture_of_an_unfinished_ranked_game_tells_nothing_of_its_board(driver, chosen, hidden):
    game = claiming(1, chosen=chosen)
    game, slot = replace(game, result=replace(game.result, finished=False)), driver.services.data.games.slot()
    pictures = set()
    for board in "RGBY", "YBGR":
        slot.save(game, board)
        driver.open(Place.GAMES)
        card = [edge * driver.canvas.scale for edge in driver.widgets()[0].box._replace(w=100)]
        pictures.add(driver.picture().subsurface(card).copy().get_buffer().raw)
    assert (len(pictures) == 1) == hidden


@pytest.mark.parametrize(
    ("players", "keys", "kept"),
    [(("human", "hard"), [RIGHT], 0), (("human", "hard"), [SELECT, RIGHT], 1), (("easy", "hard"), [], 1)],
)
def test_a_persons_new_game_is_kept_only_after_a_swap(driver, players, keys, kept):
    start(driver, mode="versus", players=players)
    driver.tap(*keys)
    driver.run(6, frame=0.1)
    driver.navigator.go_home()
    assert len(driver.services.data.games.saves()) == kept


@pytest.mark.parametrize("seconds", [0.5, 3], ids=["in its countdown", "in play"])
def test_a_resumed_round_keeps_its_series_and_counts_for_the_ladder(driver, seconds):
    contest = Contest(
        timed_setup("versus", 1, players=("human", "novice")), Series(2, (None, 0)), ladder=True
    )
    driver.open(contest)
    driver.run(seconds, frame=0.1)
    driver.open(Place.GAMES)
    driver.tap(SELECT)
    assert driver.navigator.top.contest[1:] == contest[1:]


@pytest.mark.parametrize(("answer", "screen"), [("Race it", "PlayScreen"), ("Watch it", "Viewer")])
def test_a_dropped_blitz_can_be_raced_or_watched_and_ends_no_game_unasked(driver, tmp_path, answer, screen):
    write_recording(path := tmp_path / "friend.parlour", daily_game("easy"))
    driver.services.settings.seen_meter = True
    start(driver)
    playing = driver.navigator.top
    driver.shell.handle(Dropped(path))
    assert driver.navigator.screens[-2] is playing
    driver.run(0.5)
    driver.choose(answer)
    assert top(driver) == screen
    assert screen == "Viewer" or driver.navigator.top.contest.ghost == daily_game("easy")


def test_an_empty_table_invites_to_its_own_game(driver):
    driver.services.settings.seen_intro = True
    driver.open(Place.SCORES)
    driver.tap(RIGHT)
    driver.choose("Play now")
    assert driver.navigator.top.match.setup.mode == "gentle"


def test_the_scores_page_finds_carry_and_daily_scores(driver):
    games = driver.services.data.games
    games.slot().finish(replace(claiming(1), setup=timed_setup("blitz", 1, carry=True)), "Ann")
    games.slot().finish(replace(claiming(1), setup=daily_setup("2026-03-16", carry=True)), "Bo")
    driver.open(Place.SCORES)
    assert ("Ann" in words(driver), "Bo" in words(driver)) == (True, False)
    driver.tap(RIGHT)
    assert ("Ann" in words(driver), "Bo" in words(driver)) == (False, True)


@pytest.mark.parametrize(
    ("placing", "said"),
    [
        (Placing(1, 1, None), "Your first score here"),
        (Placing(1, 2, 500), "A new best, by 200 points!"),
        (Placing(2, 2, 700), "You matched your best"),
        (Placing(3, 9, 1700), "Your number 3 score. 1,000 points off the top."),
        (Placing(11, 11, 1700), "Your best is still 1,700 points."),
        (None, "no telling"),
    ],
)
def test_a_placing_is_told_in_a_persons_words(placing, said):
    assert said in placing_words(claiming(1), placing)


def test_a_dropped_deck_may_have_a_title_that_looks_like_a_board(driver, tmp_path):
    (path := tmp_path / "deck.txt").write_text("B\nAS 2S 3S 4S\n")
    driver.shell.handle(Dropped(path))
    assert (top(driver), toasts(driver)) == ("SetupPage", "")
    driver.choose("Deal")
    assert sum(map(len, driver.navigator.top.game.deal.hands)) == 4


def test_no_frame_waits_for_the_disk(driver, monkeypatch):
    call = ThreadedWorker.call

    def only_from_a_job(worker, job):
        assert threading.current_thread() is not threading.main_thread()
        return call(worker, job)

    with monkeypatch.context() as patch:
        patch.setattr(ThreadedWorker, "call", only_from_a_job)
        driver.open(timed_setup("rush", 1, 5))
        while top(driver) == "PlayScreen":
            driver.run(1, frame=0.1)
        driver.run(2)
        assert "Your first score" in words(driver)
        for place in Place:
            driver.open(place)
            driver.tap(SELECT)
            driver.run(0.1)


@pytest.mark.parametrize(
    ("rounds", "said"),
    [
        ((1,), "Round 2, you trail 0–1"),
        ((None, 0), "Round 3, you lead 1–0"),
        ((0, 1), "Round 3, level at 1–1"),
    ],
)
def test_a_series_that_was_left_is_told_by_its_score(driver, rounds, said):
    driver.services.data.games.slot(stakes=Stakes(2, rounds)).save(recorded("versus", until=60))
    driver.open(Place.GAMES)
    assert said in words(driver)


def test_a_page_without_games_offers_one(driver):
    driver.services.settings.seen_intro = True
    driver.open(Place.GAMES)
    driver.choose("Play now")
    assert top(driver) == "PlayScreen"
