"""Packed positions must follow the same rules as boards."""

import pytest
from hypothesis import given

from parlour.tetraswap.board import Board, resolve
from parlour.tetraswap.search.bitboard import Bitboard, try_swaps
from tests.tetraswap.support import boards, random_board, seeded


def packed(board):
    bitboard = Bitboard(board.width, board.height)
    return bitboard, bitboard.pack(board.columns)


def assert_settles_as_resolve_says(board):
    bitboard, position = packed(board)
    expected = resolve(board)
    assert bitboard.settle(position) == (bitboard.pack(expected.board.columns), expected.links)


@seeded
@given(boards())
def test_settle_equals_resolve(board):
    assert_settles_as_resolve_says(board)


@pytest.mark.parametrize(("width", "height"), [(1, 30), (20, 1), (4, 4), (8, 14), (20, 30)])
def test_settle_equals_resolve_on_full_boards(width, height):
    for seed in range(12):
        assert_settles_as_resolve_says(random_board(seed, width, height, colours=2 + seed % 4))


def test_only_two_different_elements_are_worth_swapping():
    bitboard, position = packed(Board.parse("B../RRG"))
    results = {after for _, after in try_swaps(position, bitboard.swaps)}
    assert results == {bitboard.pack(Board.parse(text).columns) for text in ("R../BRG", "B../RGR")}


@pytest.mark.parametrize(
    ("text", "hopeless"),
    [("....", False), ("RGRGRGRG", False), ("RGRGRGR", True), ("RG.RG/RG.RG", True), ("RR.GG/RR.GG", False)],
)
def test_a_colour_needs_four_elements_on_its_side_of_an_empty_column(text, hopeless):
    bitboard, position = packed(Board.parse(text))
    assert bitboard.hopeless(position) == hopeless
