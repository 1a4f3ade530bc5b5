"""Each example deck shows what it says."""

from parlour import res
from parlour.store.examples import NAMES, example, examples
from parlour.war import Game, play
from parlour.war.rules import War, Won


def played(name: str) -> Game:
    return play(example(name).deal)


def test_every_file_is_listed_with_a_title_that_fits_a_menu():
    assert sorted(NAMES) == sorted(path.stem for path in (res.FOLDER / "decks").iterdir())
    for each in examples():
        assert 0 < len(each.title) <= 26
        assert each.description.endswith(".")


def test_all_but_the_endless_game_have_a_winner():
    assert [name for name in NAMES if not played(name).winner] == ["endless"]


def test_the_short_game():
    game = played("short")
    assert (game.deal.size, game.rounds, game.wars) == (10, 8, 1)


def test_a_bystander_wins_a_low_tie():
    _, tie, war, *_ = played("bystander").positions
    assert (tie.verdict, war.verdict) == (War((0, 1)), Won(2))
    assert [tie.showing(seat).rank for seat in range(3)] == [4, 4, 13]


def test_the_double_war_comes_first_and_the_game_goes_on():
    game = played("double-war")
    won = game.positions[3]
    assert (won.round, won.wars, won.pot, won.verdict) == (1, 2, 14, Won(0))
    assert game.rounds >= 7


def test_a_player_runs_out_and_wins_the_war():
    war = played("running-out").positions[2]
    assert (war.laid, war.verdict) == ((3, 1), Won(1))


def test_the_full_deck():
    game = played("full-deck")
    assert (game.deal.size, game.rounds, game.wars) == (52, 47, 7)


def test_the_endless_game():
    game = played("endless")
    assert (game.outcome, game.rounds, game.repeats) == ("endless", 6, 1)
