"""Captions give each step's reason, above all where correct rules look like bugs."""

import pytest
from hypothesis import given, settings

from parlour.war import Deal, Rules, play
from parlour.war.commentary.story import caption, ending, highlights
from tests.war.tables import after, dealt, small_games

LOW_TIE = "6S 2S 2H JS 9S|6H 4S 4H 5S|QD 7S"


@pytest.mark.parametrize(
    ("hands", "steps", "rules", "told"),
    [
        ("AS|2S", 0, {}, "The cards are dealt/2 cards, face down."),
        ("AS|2S|3S 4S", 1, {}, "Ann takes 3 cards/The ace of spades is the highest. Bo is out."),
        (LOW_TIE, 1, {}, "War!/Ann and Bo tie with sixes. Any tie means war, so Cy must wait."),
        (LOW_TIE, 2, {}, "Cy was not at war, but the queen of diamonds is still the highest."),
        ("3S 2S|KS 2D|3H 4S|KH 4D", 1, {}, "Bo and Di tie with kings. Ann and Cy tie with threes."),
        ("3S 5S 2S|3H 5H 4S", 2, {"war_cards": 1}, "War again!/Ann and Bo tie with fives."),
        ("9S 2S 3S 4S|9H JC", 2, {}, "Bo runs short, so their last card counts."),
        ("7H|7S", 1, {}, "no card left for a war. The suit decides: the seven of spades wins."),
        ("7H|7S|8C", 1, {}, "no card left for a war. The eight of clubs is the highest."),
        ("9S AS|9H 2H 3H 4H", 2, {"short": "loses"}, "Ann drops out of the round. The four of hearts is the"),
        ("9S AS|9H 2H 3H 4H", 2, {"short": "loses"}, "the highest left in the round."),
        ("AS 2S|AH 3S|KD", 2, {"ties": "highest"}, "The three of spades is the highest left in the round."),
        ("9S|9H 2H 3H 4H", 1, {"short": "draw"}, "No war is possible/Ann has too few cards."),
    ],
)
def test_a_step_is_told_with_its_reason(hands, steps, rules, told):
    assert told in "/".join(caption(after(steps, *hands.split("|"), **rules), steps))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(small_games())
def test_every_step_and_ending_has_words(small_game):
    game = play(*small_game)
    assert all(all(caption(game, steps)) for steps in range(len(game.positions)))
    assert all(ending(game))
    assert highlights(game)


def test_the_ending_says_why_the_game_ended(monkeypatch):
    assert ending(play(dealt("2S", "AS"))) == ("Bo wins!", "All 2 cards, after 1 round.")
    assert "as it was at the start of round 1" in ending(play(dealt("JD 9C", "8H 10S 2C"))).reason
    assert str(ending(play(dealt("2S", "2H"), Rules(short="draw")))).startswith("A draw. In round 1, ")
    monkeypatch.setattr("parlour.war.game.ROUND_LIMIT", 3)
    assert ending(play(Deal.from_seed(0))).headline == "No winner"


def test_the_highlights_find_the_biggest_pot_and_the_lowest_point():
    assert dict(highlights(play(dealt("2S 9S AS", "KH 9H 3H 4H")))) == {
        "Rounds": "3",
        "Wars": "1",
        "Biggest pot": "6 cards, in round 2",
        "Winner's lowest point": "2 cards, after round 1",
    }
