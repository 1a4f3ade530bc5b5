"""Playing War yourself, and Tetraswap's gentle mode."""

from collections import Counter
from contextlib import closing

import pytest

from parlour.store.formats.war_records import Sitting
from parlour.tetraswap.modes import timed_setup
from parlour.tetraswap.players import BOTS
from parlour.tetraswap.search.suggestion import good_swap
from parlour.ui.destinations import Place
from parlour.ui.toolkit.input import Action
from parlour.ui.war.hand_pacing import HandPacing
from parlour.ui.war.screens.by_hand import HandScreen
from parlour.war import Deal, Game, play
from parlour.war.commentary.occasions import Occasion, celebrated_occasion, is_loss, occasion
from parlour.war.study.quick import fair_game
from tests.ui.support import SELECT, top, words
from tools.scenes import SCENES
from tools.screen_driver import ScreenDriver


def tap(driver, seconds=1.0):
    driver.click(driver.navigator.top.table.centre)
    driver.run(seconds, frame=0.05)


def test_nothing_is_laid_until_a_tap_and_a_verdict_stays_until_the_next(driver):
    SCENES["hand-start"](driver)
    driver.run(20, frame=0.1)
    assert words(driver).count("26 cards") == 2
    tap(driver, 20)
    pacing = driver.navigator.top.pacing
    assert (pacing.steps, pacing.moment.phase, pacing.awaited) == (1, "shown", [0])


def test_a_tap_sets_a_card_moving_within_a_quarter_of_a_second(driver):
    SCENES["hand-round"](driver)
    pacing = driver.navigator.top.pacing
    while pacing.moment.phase == "shown":
        tap(driver, 0.05)
    driver.run(0.2, frame=0.05)
    assert pacing.moment.phase != "sweep"


def test_the_restart_key_throws_no_game_away(driver):
    SCENES["hand-round"](driver)
    screen, steps = driver.navigator.top, driver.navigator.top.pacing.steps
    driver.tap(Action.RESTART)
    assert (driver.navigator.top, screen.pacing.steps) == (screen, steps)


def test_play_it_yourself_goes_on_with_a_game_by_hand_and_follows_the_number_of_players(driver):
    SCENES["hand-round"](driver)
    deal = driver.navigator.top.game.deal
    driver.open(Place.LAUNCHER)
    driver.choose("Play it yourself")
    assert driver.navigator.top.game.deal == deal
    driver.open(Place.LAUNCHER)
    driver.choose("Players", "4")
    driver.choose("Play it yourself")
    assert len(driver.navigator.top.game.deal.hands) == 4
    driver.open(Place.LAUNCHER)
    assert [save.game.deal for save in driver.services.data.games.saves()] == [deal]


def test_changing_the_seats_leaves_no_unplayed_save(driver):
    driver.open(Place.WAR_BY_HAND)
    for _ in range(3):
        driver.run(1)
        driver.choose("Who plays?")
        driver.choose("Deal")
    driver.open(Place.LAUNCHER)
    assert len(driver.services.data.games.saves()) == 0


def test_in_a_war_each_card_takes_a_tap_of_its_own(driver):
    SCENES["hand-war"](driver)
    pacing = driver.navigator.top.pacing
    driver.run(5, frame=0.1)
    assert (pacing.moment.phase, pacing.awaited) == ("lay", [1])
    driver.tap(SELECT, side=1)  # That is the third person's key.
    driver.run(1)
    assert pacing.moment.phase == "lay"
    driver.tap(SELECT, side=0)
    driver.run(1)
    assert pacing.moment.phase == "shown"


def test_a_child_who_only_taps_gets_to_the_end_sees_it_and_plays_again(driver):
    driver.choose("Play it yourself")
    screen = driver.navigator.top
    for _ in range(2000):
        if not screen.pacing.over:
            tap(driver, 0.2)
    for _ in range(10):
        driver.tap(SELECT)
        tap(driver, 0.2)
    assert screen.game.rounds <= 60
    assert ("You win!" if screen.game.winner == 1 else "Good game!") in words(driver)
    driver.run(1.1)
    driver.tap(SELECT)
    assert (top(driver), driver.navigator.top is screen) == ("HandScreen", False)


@pytest.mark.parametrize("people", [1, 2])
def test_the_game_ends_kindly_once_every_person_is_out_and_is_stored_with_its_winner(driver, people):
    games = (play(Deal.from_seed(seed, 4)) for seed in range(100))
    game, out = next(
        (game, steps)
        for game in games
        for steps, position in enumerate(game.positions[:-5])
        if is_loss(position, people)
    )
    sitting = Sitting(people=people, faces=tuple(BOTS)[:4])
    screen = HandScreen(driver.navigator, driver.services, Game(game.deal), sitting=sitting)
    driver.navigator.push(screen)
    screen.pacing.go_to(out - 1)
    for _ in range(20):
        for seat in screen.pacing.awaited:
            screen.pacing.lay(seat)
        driver.run(0.5, frame=0.1)
    assert (screen.pacing.over, screen.pacing.steps) == (True, out)
    assert "Good game! | The computer wins this time." in words(driver)
    assert driver.control("Play again").enabled
    assert [save.game.winner for save in driver.services.data.games.recent()] == [game.winning_seat]


def test_only_a_persons_wins_are_celebrated():
    game = play(Deal.from_seed(1, 2))
    wars_won = [steps for steps in range(len(game.positions)) if occasion(game, steps) is Occasion.WAR_WON]
    shown = {(game.positions[steps].verdict.seat, celebrated_occasion(game, steps, 1)) for steps in wars_won}
    assert shown == {(0, Occasion.WAR_WON), (1, Occasion.ROUND)}


@pytest.mark.parametrize(("people", "seats"), [(1, 2), (1, 3), (1, 4), (2, 2), (2, 4), (3, 4), (4, 4)])
def test_whoever_is_tied_or_out_tapping_finishes_the_game(people, seats):
    for seed in range(5):
        game = Game(Deal.from_seed(seed, seats))
        pacing, last = HandPacing(game, people), min(80, len(play(game.deal).positions) - 1)
        for _ in range(10 * last):
            for seat in pacing.awaited:
                pacing.lay(seat)
            pacing.update(1)
        assert pacing.steps >= last or pacing.over


def test_a_game_by_hand_goes_on_after_a_restart(driver, tmp_path):
    SCENES["hand-round"](driver)
    steps = driver.navigator.top.pacing.steps
    driver.close()
    with closing(ScreenDriver(tmp_path / "home")) as later:
        later.choose("Continue War")
        tap(later, 3)
        assert (top(later), later.navigator.top.pacing.steps) == ("HandScreen", steps + 1)


@pytest.mark.parametrize("quick", [True, False])
def test_each_of_three_seats_wins_as_often_as_any_other(quick):
    deals = [fair_game(Game(Deal.from_seed(seed * 1000, 3)), quick=quick).deal for seed in range(12)]
    assert Counter(play(deal).winner for deal in deals) == {1: 4, 2: 4, 3: 4}


def test_no_two_seats_get_one_face(driver):
    SCENES["hand-seats"](driver)
    for _ in range(9):
        driver.choose("Seat 1")
        assert len(set(driver.services.settings.hand_faces)) == 3
    driver.choose("Deal")
    assert driver.navigator.top.game.deal.size == 52


def test_the_gentle_mode_marks_a_swap_only_after_a_wait(driver):
    driver.open(timed_setup("gentle", 1))
    screen = driver.navigator.top
    driver.run(4, frame=0.1)
    assert not screen._suggestions.marks
    driver.run(3, frame=0.1)
    driver.drag(*map(driver.cell, screen._suggestions.marks))
    driver.run(0.1)
    assert not screen._suggestions.marks
    assert "Run ×2" in words(driver)


def test_the_mark_follows_landings_and_leads_on_at_once_to_a_clear(driver):
    driver.open(timed_setup("gentle", 1))
    screen, led_on = driver.navigator.top, 0
    well = screen.match.wells[0]
    while well.tally.shapes < 12:
        driver.run(1, frame=0.1)
        if marks := screen._suggestions.marks:
            assert marks == good_swap(well)
            driver.drag(*map(driver.cell, marks))
            driver.run(0.1)
            assert bool(screen._suggestions.marks) != well.clearing
            led_on += not well.clearing
    assert led_on


def test_the_last_swap_that_can_keep_a_run_is_announced(driver):
    SCENES["run-at-risk"](driver)
    assert "Clear now to keep the run" in words(driver)


def test_a_very_short_game_offers_the_gentle_mode(driver):
    SCENES["tetraswap-over"](driver)
    driver.choose("Try it slower")
    assert driver.navigator.top.match.setup.mode == "gentle"
    driver.tap(Action.BACK)
