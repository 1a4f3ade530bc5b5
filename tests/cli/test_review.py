"""`parlour review`."""

import json

import pytest
from click.testing import CliRunner

from parlour.cli.root import parlour
from parlour.store.formats import recordings
from parlour.tetraswap.board import Board, Cell, resolve
from parlour.tetraswap.puzzles.lessons import LESSONS
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.review.chain_puzzle import ChainPuzzle
from tests.review.games import game, reviewed


def review(tmp_path, data, *options):
    (path := tmp_path / "game.parlour").write_bytes(data)
    return CliRunner().invoke(parlour, ["review", str(path), *options])


def test_each_moment_can_be_played_from_its_json_alone(tmp_path):
    result = review(tmp_path, recordings.encode(game("versus", 2)), "--json", "--player", "2")
    moments = json.loads(result.output)["moments"]
    assert [each["tick"] for each in moments] == sorted(
        each.tick for each in reviewed(game("versus", 2), 1).chances
    )
    for moment in moments:
        assert set(moment) == {"tick", "player", "board", "swaps", "links", "played_links"}
        swaps = [[Cell(column - 1, row - 1) for column, row in swap] for swap in moment["swaps"]]
        swapped = ChainPuzzle(Board.parse(moment["board"]), swaps, moment["links"]).swapped()
        assert (resolve(swapped).links, moment["player"]) == (moment["links"], 2)


def test_the_text_has_the_figures_and_five_boards(tmp_path):
    output = review(tmp_path, recordings.encode(game("blitz"))).output
    assert "Swaps for each shape" in output
    assert output.count("a chain of") == output.count("Swap column") == 5


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        (lambda: b"RGBY", [], "game.parlour"),
        (lambda: recordings.encode(game()), ["--player", "2"], "the game has 1 player"),
        (lambda: recordings.encode(Recorder(LESSONS[0].setup).recording()), [], "only a timed game"),
    ],
)
def test_what_cannot_be_reviewed_is_refused_with_its_cause(tmp_path, data, options, cause):
    result = review(tmp_path, data(), *options)
    assert (result.exit_code, cause in result.output) == (2, True)
