"""`parlour war`, and the command that plays a deal again."""

import json
import shlex
import subprocess
import sys
from dataclasses import replace

import click
import pytest
from click.testing import CliRunner

from parlour.cli.war import war
from parlour.war import Deal, Game, Rules, parse_deck
from parlour.war.commentary.command import command_for
from tests.war.tables import written

PARLOUR_WAR = [sys.executable, "-m", "parlour", "war"]


def run(arguments: str, stdin: str = ""):
    return CliRunner().invoke(war, shlex.split(arguments), input=stdin, standalone_mode=False)


@pytest.fixture
def window(monkeypatch):
    """Run the command, and return the game that its window would show."""
    games = []
    monkeypatch.setattr("parlour.cli.war.open_window", lambda game, res: games.append(game))

    def opened(arguments: str, stdin: str = "") -> Game:
        assert run(arguments, stdin).exception is None
        return games.pop()

    return opened


def test_a_fault_in_a_json_list_of_objects_is_named():
    error = run("--text -", stdin='[{"card": "QC"}, {"card": "9X"}]').exception
    assert "item 2: '9X' is not a card" in error.message


def test_without_cards_a_short_deal_number_is_picked(window):
    deals = [window("--players 3").deal for _ in range(5)]
    assert all(deal == Deal.from_seed(deal.seed, 3) and deal.seed < 10**6 for deal in deals)
    assert len(set(deals)) > 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_deck_comes_from_a_file(window, tmp_path, encoding):
    path = tmp_path / "my deck.txt"
    path.write_bytes("Zoë: 4♠ 9♥\r\nBo: J♣\r\n".encode(encoding))
    assert window(f"--deck '{path}'").deal == window(f"'{path}'").deal == parse_deck("Zoë: 4S 9H\nBo: JC")


@pytest.mark.parametrize(
    "arguments",
    [
        "4 J 9H",
        "'4 J 9H'",
        "--deck 4 J 9H",
        "--deck '4 J 9H'",
        "--hand 4,9H --hand J",
        "--hand '4S 9H' --hand -",
    ],
)
def test_cards_come_from_arguments_and_standard_input(window, arguments):
    assert written(window(arguments, stdin="JS").deal.hands) == ["4S 9H", "JS"]


def test_hands_given_apart_share_one_deck(window):
    assert written(window("--hand '9 2' --hand 9S").deal.hands) == ["9H 2S", "9S"]


def test_an_example_without_names_is_dealt_to_any_table(window):
    assert len(window("--example full-deck --players 4").deal.hands) == 4


def test_names_go_by_seat_over_those_of_the_deck(window):
    assert window("--example bystander --name ' Eve\x1b'").deal.names == ("Eve", "Bo", "Cy")


def test_a_title_is_mentioned_beside_the_output():
    result = run("--deck - --json", stdin="Sunday deck\n4S JC")
    assert result.stderr == "parlour: skipped the title 'Sunday deck'\n"
    assert json.loads(result.stdout)["winner"] == 2


def test_json_tells_the_whole_game():
    assert json.loads(
        run("--hand '8C 2C' --hand '8D KD' --hand 3S --war-cards 1 --seed 5 --json").stdout
    ) == {
        "outcome": "win",
        "winner": 2,
        "rounds": 1,
        "wars": 1,
        "repeats": None,
        "seed": "5",
        "rules": {"war_cards": 1, "ties": "any", "short": "last-card", "pickup": "winner"},
        "names": ["Player 1", "Player 2", "Player 3"],
        "hands": [["8C", "2C"], ["8D", "KD"], ["3S"]],
        "command": 'parlour war --hand "8C 2C" --hand "8D KD" --hand 3S --seed 5 --war-cards 1',
        "link": "v2-37-b265ee1e/war/8C-2C/8D-KD/3S?seed=5&war-cards=1",
        "log": [
            {
                "piles": [["8C", "2C"], ["8D", "KD"], ["3S"]],
                "wars": 1,
                "winner": 2,
                "counts": [0, 5, 0],
                "odds": None,
            }
        ],
    }


def test_json_gives_the_odds_after_each_round_of_a_standard_game():
    game = json.loads(run("--seed 3 --players 3 --json").stdout)
    for entry in game["log"]:
        assert sum(entry["odds"]) == pytest.approx(1)
        assert [chance > 0 for chance in entry["odds"]] == [count > 0 for count in entry["counts"]]
    assert json.loads(run("--seed 3 --war-cards 4 --json").stdout)["log"][0]["odds"] is None


def test_text_tells_each_step():
    text = run("--example bystander --text").stdout
    assert text.startswith("Given cards: 15 of the 52\n")
    assert "War 1: Ann (9H QD) 7C, Bo (6D JC) 8S, Cy KD\n  Cy takes 9 cards." in text
    assert "Cy wins! All 15 cards" in text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--deck '2 3' --hand 4 --hand 5", "--deck and --hand each give the cards"),
        ("--example short --deck ''", "--deck and --example each give the cards"),
        ("--text --json", "choose one"),
        ("--hand 4", "two to four times"),
        ("--hand 2 --hand 3 --hand 4 --hand 5 --hand 6", "two to four times"),
        ("--hand 4 5 --hand 6", "put quotes around each --hand"),
        ("--hand 9S --hand 9S", "is already at hand 1, line 1, word 1"),
        ("--hand 'Ann: 4\nBo: 5' --hand 6", "2 hands, where one is wanted"),
        ("--hand 4 --hand ''", "Player 2 has no card"),
        ("--hand 4 --hand '5 5X'", "hand 2, line 1, word 2: '5X'"),
        ("--hand 4 --hand 5 --players 3", "hands for 2"),
        ("--example short --players 4", "hands for 2"),
        ("--hand - --hand -", "only one --hand"),
        ("--deck nowhere", "is not a file, and not a deck"),
        ("--deck 'no such.txt'", "is not a file, and not a deck"),
        ("--deck .", "cannot be read"),
        ("--name A --name B --name C", "3 names for 2 players"),
        ("--players 5", "--players"),
        ("--war-cards 13", "--war-cards"),
        ("--pickup loser", "--pickup"),
        (f"--seed {2**64}", "--seed"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    error = run(arguments).exception
    assert isinstance(error, click.UsageError)
    assert message in error.format_message()


def test_a_refusal_is_one_line_and_status_2():
    done = subprocess.run([*PARLOUR_WAR, "--deck", "-"], input=b"2S " * 30_000, capture_output=True)
    assert (done.returncode, done.stderr.strip()) == (
        2,
        b"parlour: standard input: the text is longer than 64 KiB",
    )


def test_a_closed_pipe_ends_it_quietly():
    command = [*PARLOUR_WAR, "--seed", "942178", "--text"]  # a game too long for the pipe to hold
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"Deal 942178"
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    "deal",
    [
        Deal.from_seed(0),
        replace(Deal.from_seed(2**64 - 1, 3), names=("Zoë O'Neil", "--json", '$(echo x) `y` "z" \\')),
        replace(parse_deck("2 3 4 5 6", 4), seed=8, names=("a;b & c", "*", "%PATH%!", "~")),
    ],
)
@pytest.mark.parametrize("rules", [Rules(), Rules(4, "highest", "draw", "shuffle")])
@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_the_command_for_a_deal_plays_it_again_through_a_shell(window, deal, rules):
    words = subprocess.check_output(["sh", "-c", f"printf '%s\\n' {command_for(deal, rules)}"], text=True)
    game = window(shlex.join(words.splitlines()[2:]))
    assert (game.deal, game.rules) == (deal, rules)


def test_ordinary_names_get_the_quotes_that_windows_knows_too():
    deal = replace(Deal.from_seed(7), names=("", "Mary O'Neil"))
    assert command_for(deal, Rules()) == 'parlour war --seed 7 --name "Player 1" --name "Mary O\'Neil"'
