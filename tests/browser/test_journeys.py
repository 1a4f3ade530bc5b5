"""Whole visits, from the first page on, as a player would make them. Only waiting is cut short."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from parlour.ui.toolkit.input import Pasted
from tests.ui.support import words
from tools.browser import BrowserTab
from tools.scenes.daily import play_on
from tools.screen_driver import ScreenDriver

pytestmark = pytest.mark.browser

SAME_SEEDS = """
import random, types, parlour.entropy
parlour.entropy.os = types.SimpleNamespace(urandom=random.Random(1).randbytes)
"""
# For each lesson, the two cells that are swiped across.
LESSON_GESTURES = [[(0, 0), (1, 0)], [(4, 0), (3, 0)], [(4, 1), (3, 1)], [(1, 1), (2, 1)]]


def skip_to_the_ending(tab):
    tab.run("""
for _ in range(10_000):
    shell.update(0.1)
    if type(navigator.top).__name__.endswith('Ending') and navigator.top._guard.done:
        break
else:
    raise TimeoutError("the game did not end")
app.follow_shell()
""")


def says(tab, text):
    expect(tab.page.locator("#stage").get_by_text(text).first).to_be_attached(timeout=30_000)


def test_a_newcomer_takes_the_tutorial_loses_a_game_and_finds_a_missed_chain_by_touch(phone):
    phone.run(SAME_SEEDS)
    phone.press("Play Tetraswap")
    phone.press("One-minute tutorial")
    for lesson, cells in enumerate(LESSON_GESTURES):
        phone.wait_until(f"navigator.top.session.index == {lesson}")
        if lesson == len(LESSON_GESTURES) - 1:  # Its pair has yet to land.
            phone.wait_until("len(navigator.top.match.wells[0].stack.columns[2]) == 2")
            phone.page.wait_for_timeout(3000)
        phone.swipe(*(phone.cell(*cell) for cell in cells))
    says(phone, "Ready to play")
    skip_to_the_ending(phone)
    phone.press("Play")
    skip_to_the_ending(phone)
    phone.press("Review")
    says(phone, "Tap one to try it")
    phone.wait_until("navigator.top.review.finished")
    phone.press("Chance 1")
    for cells in phone.value("navigator.top.session.puzzle.swaps"):
        phone.wait_until("not navigator.top.session.in_motion")
        phone.swipe(*(phone.cell(*cell) for cell in cells))
    says(phone, "You found a chain")


def test_four_play_war_and_a_tap_holds_a_war_and_steps_through_it(phone):
    def tap_table():
        steps = phone.value("navigator.top.pacing.steps")
        phone.swipe(phone.place("navigator.top.table.centre"))
        phone.wait_until("navigator.top.pacing.holding")
        return steps

    phone.run(SAME_SEEDS)
    phone.control("Players", "radiogroup").get_by_role("radio", name="4").tap()
    phone.press("Play War")
    assert phone.value("len(navigator.top.game.deal.hands)") == 4
    tap_table()
    while "(war 1)" not in phone.page.title():
        phone.wait_until(f"navigator.top.pacing.steps == {tap_table() + 1}")
    at_war = phone.page.title()
    phone.page.wait_for_timeout(3000)
    assert phone.page.title() == at_war
    expect(phone.page.get_by_role("log")).to_contain_text(re.compile("war", re.IGNORECASE))
    phone.wait_until(f"navigator.top.pacing.steps == {tap_table() + 1}")
    phone.press("Resume")
    phone.wait_until("not navigator.top.pacing.stopping")
    phone.run("for _ in range(10_000): shell.update(0.25)\napp.follow_shell()")
    expect(phone.page).to_have_title(re.compile("game over"))


def test_a_game_is_resumed_after_a_reload_just_as_it_was_left(tab):
    well = "navigator.top.match.wells[0]"
    position = f"{well}.ticks, {well}.cursor, navigator.top.recorder.recording().entries"
    tab.press("Play Tetraswap")
    tab.press("Play")
    tab.wait_until("navigator.top.match.ticks > 0")
    tab.click(*tab.cell(2, 0))
    tab.key("ArrowRight")
    tab.wait_until("navigator.top.match.ticks > 60")
    tab.run("game = navigator.top")
    tab.key("Escape")
    left = tab.value(position.replace("navigator.top", "game"))
    tab.reload()
    tab.press("Your games (1 unfinished)")
    tab.key("Enter")
    tab.wait_until("type(navigator.top).__name__ == 'PlayScreen'")
    assert tab.value(position) == left
    tab.wait_until(f"{well}.ticks > {left[0]}")


def test_a_daily_game_goes_from_a_desktop_to_a_browser_and_back(new_player, site, tmp_path):
    with closing(ScreenDriver(tmp_path)) as desktop:
        desktop.services.settings.name, desktop.services.settings.site = "Ann", site.address
        sent = []
        desktop.platform.copy = lambda text: not sent.append(text)
        play_on(desktop, 7190, 1.5)
        desktop.choose("Send")

        friend = new_player(phone=True, permissions=["clipboard-read", "clipboard-write"])
        tab = BrowserTab(friend, sent[0].split()[-1])
        says(tab, "Ann: 18,400 points")
        tab.press("Race it")
        tab.press("Play")  # A first blitz is explained.
        tab.wait_until("navigator.top.match.ticks > 0")
        tab.swipe(tab.cell(1, 0), tab.cell(2, 0))
        skip_to_the_ending(tab)
        score = tab.value("navigator.top.recording.result.tallies[0].score")
        says(tab, f"Ann wins by {18_400 - score:,}")
        tab.press("Send")
        expect(tab.page.get_by_role("log")).to_contain_text("The link is copied")

        desktop.choose("Main menu")
        desktop.shell.handle(Pasted(tab.evaluate("navigator.clipboard.readText()")))
        desktop.run(0.5)
        assert f"Your friend: {score:,} points | You: 18,400 points. You win by {18_400 - score:,}!" in words(
            desktop
        )
    assert tab.errors == []


@pytest.mark.parametrize(
    ("link", "title"), [("war/4/7", "War: round"), ("puzzle/G--Y/G--Y/YGGY", "Tetraswap: 0 shapes")]
)
def test_a_first_visit_by_a_link_goes_straight_to_its_game(new_player, site, link, title):
    tab = BrowserTab(new_player(phone=True), f"{site.plain_address}#{link}")
    expect(tab.page).to_have_title(re.compile(title))
    tab.page.wait_for_url(site.plain_address)
