"""Choosing War's cards, names and rules in the window."""

from parlour.store.examples import examples
from parlour.ui.kit.inputs import Pasted, Typed
from parlour.ui.routes import open_file
from parlour.war import Deal, Rules
from tests.ui.support import SELECT, top, words


def dealt(studio):
    studio.click(studio.stage.top.buttons[0].box.centre)
    return studio.stage.top.game


def enter(studio, label, text):
    studio.choose(label)
    studio.stage.handle(Typed(text))
    studio.tap(SELECT)


def test_every_example_is_listed_and_plays(studio):
    for example in examples():
        studio.choose("Your own cards")
        studio.choose(example.title)
        assert dealt(studio).deal.hands == example.deal.hands
        studio.stage.go_home()


def test_a_deal_number_names_and_the_common_preset(studio):
    studio.choose("Your own cards")
    enter(studio, "Deal number", "7")
    enter(studio, "Player 2", "Zoë")
    studio.choose("Three down")
    game = dealt(studio)
    assert game.deal.hands == Deal.from_seed(7).hands
    assert (game.deal.name(0), game.deal.name(1)) == ("Player 1", "Zoë")
    assert game.rules == Rules(4, "highest", "loses")


def test_a_deal_number_that_is_too_large_is_refused_where_it_was_typed(studio):
    studio.choose("Your own cards")
    enter(studio, "Deal number", str(2**64))
    assert top(studio) == "TextEntry"
    assert str(2**64 - 1) in words(studio)


def test_a_pasted_deck_is_played_and_a_faulty_one_is_explained(studio):
    studio.stage.handle(Pasted("AS 1OS"))
    assert "did you mean 10S" in words(studio)
    studio.stage.handle(Pasted("Ann: A♠ K♦\r\nBo: 2c\r\nCy: ten of hearts"))
    deal = dealt(studio).deal
    assert deal.names == ("Ann", "Bo", "Cy")
    assert [list(map(str, hand)) for hand in deal.hands] == [["AS", "KD"], ["2C"], ["10H"]]


def test_a_dropped_deck_opens_the_page_with_its_cards_or_its_fault(studio, tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("AS KD AS", encoding="utf-16")
    open_file(studio.stage, path)
    assert "deck.txt" in words(studio)
    assert "twice" in words(studio)
    path.write_text("AS KD 2C", encoding="utf-16")
    open_file(studio.stage, path)
    assert dealt(studio).deal.size == 3


def test_cards_too_few_for_the_players_cannot_be_started(studio):
    studio.stage.handle(Pasted("AS KD"))
    studio.stage.go_home()
    studio.stage.settings.war_players = 4
    studio.choose("Play War")
    studio.tap(SELECT)
    assert top(studio) == "SetupPage"
    assert "Player 3" in words(studio)
