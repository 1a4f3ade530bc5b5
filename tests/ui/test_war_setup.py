"""Choosing War's cards, names and rules in the window."""

import pygame
import pytest

from parlour.store.examples import examples
from parlour.ui.destinations import Place
from parlour.ui.shell.opening import open_anything
from parlour.ui.toolkit.input.inputs import Action, Dropped, Pasted, Typed
from parlour.war import Deal, Rules, play
from tests.ui.support import BACK, DOWN, RIGHT, SELECT, toasts, top, words
from tests.war.tables import written


@pytest.fixture
def setup(driver):
    driver.open(Place.WAR_SETUP)
    return driver


def dealt(driver):
    driver.choose("Deal")
    return driver.navigator.top.game


def choose(driver, *labels):
    for label in labels:
        driver.choose(label)


def enter(driver, text):
    driver.shell.handle(Typed(text))
    driver.tap(SELECT)


def test_every_example_is_listed_and_plays(driver):
    for example in examples():
        driver.open(Place.WAR_SETUP)
        choose(driver, "Examples", example.title)
        assert dealt(driver).deal.hands == example.deal.hands


def test_a_deal_number_names_and_the_common_preset(setup):
    choose(setup, "Your own cards", "A deal number")
    enter(setup, "7")
    choose(setup, "Names", "Player 2")
    enter(setup, "Zoë")
    choose(setup, "Done", "House rules", "Three down")
    assert "lays 3 cards face down, and then one face up" in words(setup)
    setup.tap(BACK)
    game = dealt(setup)
    assert game.deal.hands == Deal.from_seed(7).hands
    assert (game.deal.name(0), game.deal.name(1)) == ("Player 1", "Zoë")
    assert game.rules == Rules(4, "highest", "loses")


def test_a_deal_number_that_is_too_large_is_refused_where_it_was_typed(setup):
    choose(setup, "Your own cards", "A deal number")
    enter(setup, str(2**64))
    assert top(setup) == "TextEntry"
    assert str(2**64 - 1) in words(setup)


def test_a_pasted_deck_is_played_and_a_faulty_one_is_explained(setup):
    setup.shell.handle(Pasted("AS 1OS"))
    assert "did you mean 10S" in words(setup)
    setup.shell.handle(Pasted("Our deck\r\nAnn: A♠ K♦\r\nBo: 2c\r\nCy: ten of hearts"))
    assert "skipped the title 'Our deck'" in words(setup)
    deal = dealt(setup).deal
    assert (deal.names, written(deal.hands)) == (("Ann", "Bo", "Cy"), ["AS KD", "2C", "10H"])


def test_a_dropped_deck_opens_the_page_with_its_cards_or_its_fault(driver, tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("AS KD AS", encoding="utf-16")
    driver.shell.handle(Dropped(path))
    assert "deck.txt" in toasts(driver)
    assert "twice" in toasts(driver)
    path.write_text("AS KD 2C", encoding="utf-16")
    driver.shell.handle(Dropped(path))
    assert dealt(driver).deal.size == 3


def test_a_dropped_deck_is_read_only_in_the_background(driver, tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("AS KD 2C")
    open_anything(path, driver.navigator, driver.services)
    driver.services.data.fetch(path.unlink, lambda _: None)  # after the reading, and before its answer shows
    driver.services.data.wait()
    driver.shell.settle()
    assert dealt(driver).deal.size == 3


def test_cards_too_few_for_the_players_cannot_be_started(setup):
    setup.shell.handle(Pasted("AS KD"))
    setup.services.settings.war_players = 4
    setup.choose("Deal")
    assert top(setup) == "SetupPage"
    assert "Player 3 has no card" in words(setup)


def test_a_quick_game_is_found_afresh_each_time(driver):
    games = []
    for _ in range(3):
        driver.open(Place.WAR_SETUP)
        driver.choose("Quick game")
        games.append(play(dealt(driver).deal))
    assert all(game.rounds <= 60 for game in games)
    assert len({game.deal.seed for game in games}) > 1


def test_playing_again_keeps_the_kind_of_deal_and_a_tally(setup):
    setup.services.settings.war_players, setup.services.settings.war_names = 3, ["Ann", "Bo", "Cy"]
    setup.choose("Quick game")
    game, winners = dealt(setup), []
    for _ in range(4):
        for button in "Same cards", "Play again":  # Watching a game twice does not count it twice.
            setup.tap(Action.LAST)
            setup.run(1.1, frame=0.1)
            tally = words(setup)
            setup.choose(button)
        winners.append(game.deal.name(game.winning_seat))
        assert game.rounds <= 60
        assert all(f"{name} ({winners.count(name)})" in tally for name in winners)
        game = setup.navigator.top.game
    assert (len(game.deal.hands), len(setup.navigator.screens)) == (3, 2)


def test_a_dialog_over_a_dialog_looks_as_it_does_alone(setup):
    choose(setup, "Names", "Player 1")
    over_names = pygame.image.tobytes(setup.picture(), "RGB")
    del setup.navigator.screens[-2]
    assert pygame.image.tobytes(setup.picture(), "RGB") == over_names


def test_cards_are_picked_into_packs_by_keys_alone(setup):
    choose(setup, "Your own cards", "Pick from")
    setup.tap(SELECT, RIGHT, SELECT, RIGHT, SELECT, SELECT)  # 2S, 3S, and 4S which is put back
    setup.tap(DOWN, DOWN, DOWN, DOWN, RIGHT, SELECT)  # the second pack
    setup.choose("ace of hearts")
    setup.tap(BACK)
    assert written(dealt(setup).deal.hands) == ["2S 3S", "AH"]


def test_the_rest_of_the_deck_evens_the_packs_out_beneath_the_picked_cards(setup):
    choose(setup, "Your own cards", "Pick from", "ace of spades", "ace of hearts", "Deal the rest", "Done")
    first, second = written(dealt(setup).deal.hands)
    assert (first[:5], len(first.split()), len(second.split())) == ("AS AH", 26, 26)
