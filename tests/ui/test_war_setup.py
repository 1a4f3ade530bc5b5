"""Choosing War's cards, names and rules in the window."""

from parlour.store.examples import examples
from parlour.ui.toolkit.input.inputs import Dropped, Pasted, Typed
from parlour.war import Deal, Rules
from tests.ui.support import SELECT, top, words


def dealt(driver):
    driver.click(driver.stack.top.buttons[0].box.centre)
    return driver.stack.top.game


def enter(driver, label, text):
    driver.choose(label)
    driver.shell.handle(Typed(text))
    driver.tap(SELECT)


def test_every_example_is_listed_and_plays(driver):
    for example in examples():
        driver.choose("Your own cards")
        driver.choose(example.title)
        assert dealt(driver).deal.hands == example.deal.hands
        driver.stack.go_home()


def test_a_deal_number_names_and_the_common_preset(driver):
    driver.choose("Your own cards")
    enter(driver, "Deal number", "7")
    enter(driver, "Player 2", "Zoë")
    driver.choose("Three down")
    game = dealt(driver)
    assert game.deal.hands == Deal.from_seed(7).hands
    assert (game.deal.name(0), game.deal.name(1)) == ("Player 1", "Zoë")
    assert game.rules == Rules(4, "highest", "loses")


def test_a_deal_number_that_is_too_large_is_refused_where_it_was_typed(driver):
    driver.choose("Your own cards")
    enter(driver, "Deal number", str(2**64))
    assert top(driver) == "TextEntry"
    assert str(2**64 - 1) in words(driver)


def test_a_pasted_deck_is_played_and_a_faulty_one_is_explained(driver):
    driver.shell.handle(Pasted("AS 1OS"))
    assert "did you mean 10S" in words(driver)
    driver.shell.handle(Pasted("Ann: A♠ K♦\r\nBo: 2c\r\nCy: ten of hearts"))
    deal = dealt(driver).deal
    assert deal.names == ("Ann", "Bo", "Cy")
    assert [list(map(str, hand)) for hand in deal.hands] == [["AS", "KD"], ["2C"], ["10H"]]


def test_a_dropped_deck_opens_the_page_with_its_cards_or_its_fault(driver, tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("AS KD AS", encoding="utf-16")
    driver.shell.handle(Dropped(path))
    assert "deck.txt" in words(driver)
    assert "twice" in words(driver)
    path.write_text("AS KD 2C", encoding="utf-16")
    driver.shell.handle(Dropped(path))
    assert dealt(driver).deal.size == 3


def test_cards_too_few_for_the_players_cannot_be_started(driver):
    driver.shell.handle(Pasted("AS KD"))
    driver.stack.go_home()
    driver.services.settings.war_players = 4
    driver.choose("Play War")
    driver.tap(SELECT)
    assert top(driver) == "SetupPage"
    assert "Player 3" in words(driver)
