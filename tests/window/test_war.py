"""War's pointer rule, with a real pointer."""

import time

import pytest

from tests.window.conftest import x11_only
from tools.desktop import wait_for

CENTRE = 640, 400
BUTTON_BAR = 300, 790


def stays(program, title):
    program.await_title(title)
    time.sleep(1.3)  # longer than a round takes
    assert program.title == title


def small_window(desktop, launch):
    """Something else to have the keyboard. It opens first, or it would cover the pointer for a moment."""
    other = launch(home="other")
    desktop.xdotool("windowsize", "--sync", other.window, 320, 240, "windowmove", other.window, 0, 0)
    return other


@pytest.mark.parametrize("focused", [True, pytest.param(False, marks=x11_only)], ids=["focused", "unfocused"])
def test_the_pointer_holds_each_click_is_one_step_and_leaving_resumes(desktop, launch, focused):
    other = None if focused else small_window(desktop, launch)
    desktop.move_pointer(800, 500)
    war = launch("war", "--example", "double-war")
    if other:
        other.focus()
        wait_for(lambda: desktop.xdotool("getactivewindow") != war.window, lambda: "War kept the focus")
    war.point(*CENTRE)
    stays(war, "War: round 1 (war 1) (paused)")
    for title in "War: round 1 (war 2) (paused)", "War: round 1 (paused)":
        war.click()
        stays(war, title)
        if other:  # a click gives the window the keyboard
            other.focus()
    desktop.park_pointer()
    war.await_title("War: round 3")
    war.point(*CENTRE)
    stays(war, war.await_title(lambda title: "paused" in title))
    war.point(*BUTTON_BAR)
    war.await_title(lambda title: "paused" not in title)


def test_no_fast_click_is_lost(desktop, launch):
    desktop.move_pointer(800, 500)
    war = launch(
        "war",
        "--hand",
        "2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS",
        "--hand",
        "3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH",
    )
    war.await_title("War: round 1 (paused)")
    war.click(9)
    stays(war, "War: round 10 (paused)")


def test_play_again(launch):
    war = launch("war", "--hand", "AS", "--hand", "KS")
    war.await_title("War: round 1 (game over)")
    time.sleep(1.5)
    war.point(*CENTRE)
    war.click(3)
    stays(war, "War: round 1 (game over)")
    war.keys("Return")
    war.await_title(lambda title: "game over" not in title)
    war.point(*BUTTON_BAR)
    war.await_title("War: round 2")
