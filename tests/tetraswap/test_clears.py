"""Clears, chains and the score."""

import pytest
from hypothesis import given

from parlour.tetraswap.board import Cell, resolve
from parlour.tetraswap.commands import Key
from parlour.tetraswap.events import Cleared, Removed, Swapped
from parlour.tetraswap.score import Tally
from parlour.tetraswap.timing import ROW
from tests.tetraswap.support import (
    RULES,
    SECOND,
    apply,
    boards,
    contents,
    only,
    pair,
    picture,
    random_board,
    seeded,
    settle,
    swap,
    wait,
    wait_until,
    well_of,
)


def links(events):
    return [clear.link for clear in only(Cleared, events)]


def test_a_swap_that_makes_a_shape_scores_at_once_and_what_is_above_falls():
    well = well_of("BY.../RRRGR")
    (clear,) = only(Cleared, apply(well, *swap(4, 0, Key.LEFT)))
    assert (clear.link, clear.shapes, clear.points, well.tally.score) == (1, 1, 100, 100)
    settle(well)
    assert picture(well) == "...../BY..G"


def test_the_groups_of_one_check_are_one_clear():
    (clear,) = only(Cleared, apply(well_of("RRRGRGGG"), *swap(3, 0, Key.RIGHT)))
    assert (len(clear.cells), clear.shapes, clear.points) == (8, 2, 200)


def test_a_group_of_seven_goes_whole_and_is_one_shape():
    well = well_of("...R.../RRRGRRR")
    apply(well, *swap(3, 1, Key.DOWN))
    assert len(only(Removed, settle(well))) == 7
    assert well.tally.shapes == 1


def test_a_clear_flashes_for_four_tenths_of_a_second_and_holds_up_what_is_above():
    well = well_of("G.../RRRR")
    assert not only(Removed, wait(well, 24))
    assert well.stack[Cell(0, 1)].fixed
    assert len(only(Removed, wait(well, 1))) == 4


def test_the_rest_of_the_board_stays_in_play_during_a_clear():
    well = well_of("GB../RRRR")
    wait(well, 5)
    assert only(Swapped, apply(well, *swap(0, 1, Key.RIGHT)))


def test_a_flashing_group_does_not_grow():
    well = well_of("RRRRGR")
    wait(well, 1)
    apply(well, *swap(5, 0, Key.LEFT))
    settle(well)
    assert picture(well) == "....RG"


def test_a_falling_element_forms_no_group_until_it_lands():
    well = well_of("..../..../RRR.", pair("RG", column=0))
    assert not only(Cleared, wait(well, 15))
    assert links(wait(well, 1)) == [1]


def test_a_flashing_group_that_loses_its_support_falls_still_flashing():
    well = well_of("GGGBG/RRRRY")
    wait(well, 10)
    apply(well, *swap(4, 1, Key.LEFT))
    wait(well, RULES.flash_ticks - 9)
    assert well.stack[Cell(0, 0)].flashing
    assert 0 < well.stack[Cell(0, 0)].lift < ROW
    settle(well)
    assert picture(well) == "....B/....Y"


def test_what_a_clear_drops_falls_at_20_rows_a_second_and_is_fixed_together():
    well = well_of("G./R./RB/RR")
    wait(well, RULES.flash_ticks + 3)
    assert well.stack[Cell(1, 0)].lift == 0
    wait(well, 5)
    assert not well.stack[Cell(1, 0)].fixed
    wait(well, 1)  # the ninth tick, for three rows
    assert all(element.fixed for _, element in contents(well))


def test_each_link_multiplies_the_points():
    well = well_of("Y/P/G/G/G/G/P/P/P/Y/Y/Y")
    assert [clear.points for clear in only(Cleared, settle(well))] == [100, 200, 300]
    assert well.tally._replace(ticks=0) == Tally(shapes=3, chain_bonus=300, longest_chain=3)


def test_a_group_made_by_a_swap_during_a_chain_is_link_one():
    well = well_of("G......../RRRR...../GGGPYYYBY")
    happened = wait_until(well, lambda: well.tally.longest_chain == 2)
    happened += apply(well, *swap(8, 0, Key.LEFT))
    assert links(happened) == [1, 2, 1]


def test_a_group_made_by_a_pair_is_link_one_though_a_clear_let_it_fall_further():
    well = well_of("..../..../..../..../RRRR/GGGB", pair("GY", column=0))
    assert links(settle(well)) == [1, 1]


def test_an_element_dropped_by_a_second_clear_belongs_to_that_one():
    well = well_of("P..../RRRRB/GGGYG")
    wait(well, 1)
    apply(well, *swap(4, 0, Key.LEFT))
    first, second = well.flashing
    wait(well, RULES.flash_ticks)
    assert well.stack[Cell(0, 1)].dropped_by == first
    wait(well, 1)
    assert well.stack[Cell(0, 0)].dropped_by == second


def test_the_score_is_shapes_chain_bonus_and_ten_for_each_full_second():
    well = well_of("P/G/G/G/G/P/P/P")
    wait(well, 4 * SECOND - 1)
    tally = well.tally
    assert (tally.shape_points, tally.chain_bonus, tally.time_points, tally.score) == (200, 100, 30, 330)


def assert_ends_as_resolve_says(board):
    well, expected = well_of(str(board)), resolve(board)
    settle(well)
    tally = well.tally
    assert well.stack.board() == expected.board
    assert (tally.longest_chain, tally.shapes) == (expected.links, expected.shapes)
    assert tally.shape_points + tally.chain_bonus == expected.points


@seeded
@given(boards())
def test_with_no_pairs_falling_a_chain_equals_resolve(board):
    assert_ends_as_resolve_says(board)


@pytest.mark.parametrize("colours", [3, 4, 5])
def test_a_chain_on_a_full_board_equals_resolve(colours):
    for seed in range(20):
        assert_ends_as_resolve_says(random_board(seed, 8, 14, colours))
