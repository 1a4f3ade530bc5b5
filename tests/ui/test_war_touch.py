"""War on a phone, by touch alone."""

from contextlib import closing

import pytest

from parlour.store.examples import example
from parlour.ui.destinations import Place
from parlour.war import Deal, Game
from tests.ui.layout_checks import LONG_NAMES, check_text
from tests.ui.support import text_info, top, words
from tests.war.tables import written
from tools.screenshots import driver_for


@pytest.fixture(params=["360x640", "640x360"])
def phone(request, tmp_path):
    with closing(driver_for(request.param, tmp_path)) as driver:
        yield driver


def watch(phone, deal):
    phone.open(Game(deal))
    return phone.navigator.top


def tap_table(phone):
    phone.click(phone.navigator.area.centre)


def test_a_tap_holds_each_further_tap_is_one_step_and_a_button_lets_it_run(phone):
    watch(phone, example("double-war").deal)
    for title in "1 (war 1)", "1 (war 2)", "1":
        tap_table(phone)
        phone.run(3)
        assert phone.shell.title == f"War: round {title} (paused)"
    assert "Tap the table" in words(phone)
    assert not any(word in words(phone) for word in ("Click", "pointer", "Space"))
    phone.choose("Resume")
    phone.run(4)
    assert "paused" not in phone.shell.title
    assert phone.navigator.top.pacing.steps > 3


def test_no_fast_tap_is_lost_and_none_starts_another_game(phone):
    screen = watch(phone, example("short").deal)
    for _ in range(5):
        tap_table(phone)
    phone.run(3)
    assert (screen.pacing.steps, screen.pacing.holding) == (5, True)
    cells = screen.table.grid(6, 6)
    for cell in cells * 2:
        phone.click(cell.centre)
        phone.run(0.1, frame=0.1)
    assert (phone.navigator.top, phone.shell.title) == (screen, "War: round 8 (game over)")
    assert "Games won" in words(phone)
    phone.choose("Play again")
    assert phone.navigator.top.game.deal.numbered


def test_the_table_fills_the_screen(phone):
    screen, area = watch(phone, Deal.from_seed(1, 4)), phone.navigator.area
    assert screen.table.w * screen.table.h > 0.74 * area.w * area.h
    assert "Tap the table to hold the game." in words(phone)


def test_turning_the_phone_keeps_a_held_game_held(phone):
    screen = watch(phone, Deal.from_seed(1, 4))
    tap_table(phone)
    phone.run(2)
    phone.shell.resize(phone.canvas.size[::-1], phone.canvas.density)
    phone.run(2)
    assert (screen.pacing.steps, screen.pacing.holding) == (1, True)


def test_the_chart_and_the_log_are_one_tap_away_and_lead_back_to_a_round(phone):
    screen = watch(phone, Deal.from_seed(1))
    screen.pacing.go_to(30)
    phone.run(0.1)
    phone.choose("Details")
    phone.choose("Chart and log")
    assert "Odds" in words(phone)
    x, y = phone.navigator.area.right - 60, phone.navigator.area.bottom - 40
    phone.drag((x, y), (x, y - 10), (x, y - 260))
    assert top(phone) == "ThisGamePage"
    numbers = [each.text_info for each in text_info(phone) if each.text_info.text.isdecimal()]
    entry = numbers[len(numbers) // 2]
    phone.click(entry.box.centre)
    assert phone.shell.title == f"War: round {entry.text} (paused)"
    assert phone.navigator.top is screen


@pytest.mark.parametrize("seed", [107, 503583])
def test_no_words_are_cut_in_the_first_rounds(phone, seed):
    screen = watch(phone, Deal(Deal.from_seed(seed, 4).hands, names=tuple(LONG_NAMES)))
    for steps in range(1, 55):
        screen.pacing.go_to(steps)
        check_text(phone)


def test_players_and_cards_are_picked_by_taps(phone):
    phone.open(Place.WAR_SETUP)
    phone.choose("Players", "3")
    phone.choose("Your own cards")
    assert "drop" not in words(phone)
    phone.choose("Pick from")
    assert "Tap the cards" in words(phone)
    for name in "ace of clubs", "Player 2", "two of spades", "Player 3", "king of hearts", "Done", "Deal":
        phone.choose(name)
    assert written(phone.navigator.top.game.deal.hands) == ["AC", "2S", "KH"]
