"""Boards as text, groups, and the untimed chain."""

from contextlib import suppress
from dataclasses import asdict
from itertools import combinations, product

import pytest
from hypothesis import given, strategies

from parlour.tetraswap import Board, BoardError, resolve
from parlour.tetraswap.board import COLOURS, Colour, groups
from tests.tetraswap.support import boards, seeded


def test_there_are_five_elements_each_with_its_own_colour():
    assert "".join(COLOURS) == "RGBYP"


@pytest.mark.parametrize(
    "text",
    [
        "R..\nGBY",
        "r../gby",
        "\ufeffR..\r\nGBY\r\n",
        "# a comment / with a stroke\n\nR.. # the top\n#\nGBY\n",
        "  R . .\n\tG B Y  ",
        "R../GBY/",
        "\x1b[31mR\x1b[0m..\n\x1b[01;32m\x1b[KG\x1b[m\x1b[KBY",
        "R\u200b..\nGBY\x1a",
    ],
)
def test_ways_to_write_one_board(text):
    assert str(Board.parse(text)) == "R..\nGBY"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no rows"),
        ("# only a comment", "no rows"),
        ("RG/RGB", "row 2 from the bottom, column 3: the row has 2 cells, but the bottom row has 3"),
        ("RGBY/RGB", "row 2 from the bottom, column 4: the row has 4 cells"),
        (" R \nGBY", r"write '\.' for each empty cell, since spaces are ignored"),
        ("R...\nGB Y", "spaces are ignored"),
        ("..X/RGB", "row 2 from the bottom, column 3: 'X' is not one of"),
        ("R,G/RG", "row 2 from the bottom, column 2: ',' is not one of"),
        ("\x1b[2JRG/RG", r"row 2 from the bottom, column 1: '\\x1b' is not one of"),
        ("#a-comment-that-lacks-its-space\nRG", "column 1: '#' is not one of"),
        (".G./R.B", "row 2 from the bottom, column 2: 'G' floats over a hole"),
        ("R" * 21, "21×1, and the largest is 20×30"),
        ("R/" * 31, "1×31, and the largest is 20×30"),
    ],
)
def test_a_faulty_board_is_refused_with_the_place_and_the_cause(text, message):
    with pytest.raises(BoardError, match=message):
        Board.parse(text)


def test_the_largest_board_is_20_by_30():
    assert resolve(Board.parse("/".join(["Y" * 20] * 30))).shapes == 150


@seeded
@given(boards())
def test_a_board_survives_being_written_and_read(board):
    assert Board.parse(str(board)) == board


@seeded
@given(strategies.text() | strategies.text("RGBYPrg../\n\r #\t\ufeffß"))
def test_any_text_is_a_board_or_is_refused(text):
    with suppress(BoardError):
        board = Board.parse(text)
        assert Board.parse(str(board)) == board


def test_of_all_ways_to_place_four_exactly_the_19_tetrominoes_are_groups():
    shapes = set()
    for cells in combinations(product(range(4), repeat=2), 4):
        columns = [[Colour.RED if (x, y) in cells else None for y in range(4)] for x in range(4)]
        if groups(columns):
            left, bottom = map(min, zip(*cells, strict=True))
            shapes.add(frozenset((x - left, y - bottom) for x, y in cells))
    assert len(shapes) == 19  # the seven, in every rotation


@pytest.mark.parametrize(
    ("text", "links", "shapes", "points", "left"),
    [
        ("GGG", 0, 0, 0, "GGG"),
        ("YYBB/BBYY", 0, 0, 0, "YYBB/BBYY"),  # corners do not join
        ("G.B/PPY/GPP", 1, 1, 100, ".../G.B/G.Y"),
        ("BBBBBBB", 1, 1, 100, "......."),
        ("BBBB/BBBB", 1, 2, 200, "..../...."),
        ("YYGG/YYGG", 1, 2, 200, "..../...."),
        ("P/P/G/G/G/G/P/P", 2, 2, 300, "./././././././."),
        ("Y/P/G/G/G/G/P/P/P/Y/Y/Y", 3, 3, 600, "./././././././././././."),
    ],
)
def test_resolve(text, links, shapes, points, left):
    result = resolve(Board.parse(text))
    assert (result.links, result.shapes, result.points) == (links, shapes, points)
    assert result.board == Board.parse(left)


@seeded
@given(boards())
def test_no_resolved_board_holds_a_group(board):
    assert not groups(resolve(board).board.columns)


def test_a_resolution_works_with_the_standard_tools_for_dataclasses():
    facts = asdict(resolve(Board.parse("RRRR")))
    assert (facts["links"], facts["shapes"], facts["points"]) == (1, 1, 100)
