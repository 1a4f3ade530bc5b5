"""Reloading at the worst moment, by real input. `tests/ui/test_interruptions.py` does this to every scene."""

import pytest
from playwright.sync_api import expect

from tools.browser import BrowserTab

pytestmark = pytest.mark.browser

DEAL = "str(navigator.top.game.deal.hands)"


def test_cards_picked_by_hand_outlast_a_reload_in_the_picker_and_in_the_game(phone):
    for label in "Set up…", "Your own cards", "Pick from the 52 cards", "ace of spades", "king of hearts":
        phone.page.get_by_role("button", name=label).first.tap()
    picked = phone.value("services.data.bookmarks.war_cards.picked")
    assert {sign for pack in picked for sign in pack} == {"AS", "KH"}
    phone.reload()
    assert phone.value("services.data.bookmarks.war_cards.picked") == picked


def test_a_linked_game_of_war_goes_on_after_a_reload_with_its_menu_open(new_player, site):
    phone = BrowserTab(new_player(phone=True), f"{site.plain_address}#war/4/7")
    phone.wait_until("navigator.top.pacing.moment.finished >= 2")
    deal = phone.value(DEAL)
    phone.press("Menu")
    steps = phone.value("navigator.screens[1].pacing.moment.finished")
    phone.reload()
    phone.press("Continue War")
    assert phone.value(DEAL) == deal
    phone.wait_until(f"navigator.top.pacing.moment.finished >= {steps}", seconds=1)


def test_a_puzzle_goes_on_from_its_last_swap_in_a_tab_that_was_hidden_and_then_closed(phone, site):
    phone.run("from parlour.tetraswap.puzzles.puzzle import Puzzle; shell.go_to(Puzzle.parse('RGRBYRGB'))")
    phone.swipe(phone.cell(4, 0), phone.cell(5, 0))
    phone.wait_until("navigator.top.session.swaps_made")
    board = phone.value("str(navigator.top.session.well.stack.board())")
    phone.set_hidden(True)
    phone.page.close()
    later = BrowserTab(phone.page.context, site.plain_address)
    later.press("Continue Tetraswap")
    assert later.value("str(navigator.top.session.well.stack.board())") == board
    expect(later.control("Undo")).to_be_enabled()
