"""The warning, the size of a chain's show, and the launcher's living pictures."""

import pytest

from parlour.tetraswap.board import Board, Cell
from parlour.tetraswap.events import Cleared, SpedUp
from parlour.tetraswap.modes import start_match, timed_setup
from parlour.ui.tetraswap.danger import danger
from parlour.ui.tetraswap.drawing.effects import Effects
from parlour.ui.toolkit.input import Action
from tests.ui.support import start, text_info, top, words


def chain(link):
    return Cleared((Cell(0, 0),) * 4, link, shapes=1, points=100 * link)


def test_one_tall_column_is_no_danger():
    tower = Board.parse("/".join(["R.", "G."] * 7))
    assert danger(start_match(timed_setup("rush", 1, board=tower)).wells[0]) == 0


@pytest.mark.parametrize("mode", ["classic", "rush"])
def test_the_warning_sounds_ten_seconds_before_an_untouched_game_is_lost(driver, monkeypatch, mode):
    heard = []
    driver.open(timed_setup(mode, 1, 5))
    well = driver.navigator.top.match.wells[0]
    monkeypatch.setattr(driver.services.sound, "play", lambda name, pan=0: heard.append((name, well.ticks)))
    while not well.lost:
        driver.run(0.1, frame=0.1)
    assert well.ticks - next(tick for name, tick in heard if name == "danger") >= 600


@pytest.mark.parametrize("reduced", [False, True])
def test_each_link_is_shown_larger_than_the_last(driver, reduced):
    driver.services.settings.reduced_motion = reduced
    start(driver)
    heights = []
    for link in range(2, 8):
        driver.navigator.top.view.show(0, [chain(link)])
        driver.navigator.top.view.update(0.4)
        driver.navigator.top.draw(driver.canvas)
        (count,) = (
            each for each in driver.canvas.sprites if each.text_info and each.text_info.text == f"×{link}"
        )
        heights.append(count.picture.size[1])
        driver.canvas.sprites = []
    assert heights == sorted(set(heights))


def test_however_fast_chains_come_their_light_starts_three_times_a_second_at_most():
    effects, starts = Effects(), 0
    for frame in range(180):
        effects.add(chain(2 + frame))
        starts += any(timer.age == 0 for _, timer in effects.running(Cleared))
        effects.update(1 / 60)
    assert 6 <= starts <= 9


def test_each_well_sounds_from_its_own_side(driver, monkeypatch):
    start(driver, mode="versus", players=("human", "human"))
    pans = []
    monkeypatch.setattr(driver.services.sound, "play", lambda name, pan=0: pans.append(pan))
    driver.navigator.top.view.show_tick([[chain(1)], [chain(1)]])
    assert pans[0] < 0 < pans[1]


def test_the_launchers_pictures_move_rest_when_left_alone_and_wake_again(driver):
    assert driver.shell.update(0.1)
    driver.run(15, frame=0.1)
    assert not driver.shell.update(0.1)
    driver.tap(Action.DOWN)
    assert driver.shell.update(0.1)


def test_with_reduced_motion_the_launcher_is_still(driver):
    driver.services.settings.reduced_motion = True
    driver.run(0.1)
    assert not driver.shell.update(0.1)


def test_from_a_first_start_war_takes_one_press_and_tetraswap_two(driver):
    driver.tap(Action.SELECT)
    assert top(driver) == "WarScreen"
    driver.navigator.go_home()
    driver.choose("Play Tetraswap")
    driver.tap(Action.SELECT)
    assert "Classic, level 1" in words(driver)


@pytest.mark.parametrize("rows", [2, 8, 10, 14])
def test_a_speed_up_is_told_clear_of_the_pile(driver, rows):
    well = start(driver, "/".join((["RGBYPRG.", "BYPRGBY."] * 7)[:rows]))
    view = driver.navigator.top.view
    view.show(0, [SpedUp()])
    view.update(0.5)
    (told,) = (each.text_info for each in text_info(driver) if each.text_info.text == "Faster!")
    assert told.box.bottom <= view.wells[0].grid(driver.canvas, well).box(0, rows - 1).y
