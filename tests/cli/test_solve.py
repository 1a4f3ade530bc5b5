"""`parlour solve`."""

import json

import pytest
from click.testing import CliRunner

from parlour.cli.root import parlour
from tests.store.played import FIXTURES


def solve(*arguments, **more):
    return CliRunner().invoke(parlour, ["solve", *arguments], **more)


@pytest.mark.parametrize(
    ("arguments", "outcome", "swaps", "words"),
    [
        (["RRRGRGGG"], "solved", [[[4, 1], [5, 1]]], "1 swap.\n1. column 4, row 1 with column 5, row 1\n"),
        (["BBYB/YYBY"], "solved", [[[3, 1], [3, 2]]], "column 3, row 1 with column 3, row 2"),
        (["RRRR"], "solved", [], "Solved in 0 swaps."),
        (["RGRGRGR"], "impossible", None, "no number of swaps"),
        (["RGRGRGRG"], "gave-up", None, "need 6 swaps or more. A larger --depth"),
        (["RGRG/GRGR", "--depth", "1"], "gave-up", None, "need 2 swaps or more. A larger --depth"),
        (["RGRG/GRGR", "--budget", "3"], "gave-up", None, "need 1 swap or more. A larger --budget"),
    ],
)
def test_each_outcome_in_words_and_in_json(arguments, outcome, swaps, words):
    result = solve(*arguments)
    assert result.exit_code == 0
    assert words in result.output
    assert json.loads(solve(*arguments, "--json").output) == {"outcome": outcome, "swaps": swaps}


def test_a_puzzle_may_come_from_a_file_or_standard_input(tmp_path):
    text = "# title: Mine\n# par: 2\nRGRG\nGRGR\n"
    path = tmp_path / "mine.txt"
    path.write_text(text, encoding="utf-16")
    assert solve(str(path)).output == solve("-", input=text).output == solve("RGRG/GRGR").output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["R/."], "row 2 from the bottom, column 1"),
        (["missing.txt"], "is not a file"),
        (["RG", "--depth", "0"], "--depth"),
        (["RG", "--budget", "0"], "--budget"),
        (["https://example.com/faq/more#top"], "this is a link, not a board"),
        (["https://example.org/#war/4/7"], "this is a link, not a board: open it with `parlour open`"),
        (['{"board": "RG"}'], "this is JSON, not the text of a board"),
        (['# mine\n[{"board": "RG"}]'], "this is JSON, not the text of a board"),
        ([str(FIXTURES / "finished-1.parlour")], "this is a recording"),
        ([], "BOARD"),
    ],
)
def test_bad_arguments_get_status_2_and_the_cause(arguments, message):
    result = solve(*arguments)
    assert result.exit_code == 2
    assert message in result.output


def test_the_path_of_a_file_is_not_taken_for_a_board(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "b").write_text("RRRGRGGG")
    assert solve("./b").output.startswith("Solved in 1 swap")
    assert solve("b").output.startswith("Impossible")
