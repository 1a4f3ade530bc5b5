"""Moving, selecting and swapping."""

import pytest

from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Key
from parlour.tetraswap.events import Landed, Moved, Refused, Selected, Swapped
from tests.tetraswap.support import RULES, apply, only, pair, picture, settle, swap, wait, well_of


def test_the_cursor_starts_bottom_left_visits_every_cell_and_stops_at_the_edges():
    well = well_of(".../R..")
    assert well.cursor == Cell(0, 0)
    assert apply(well, Key.LEFT, Key.DOWN) == []
    assert apply(well, *[Key.RIGHT] * 5, *[Key.UP] * 5) == [Moved()] * 3
    assert well.cursor == Cell(2, 1)
    apply(well, Key.LEFT, Key.DOWN)
    assert well.cursor == Cell(1, 0)


def test_going_to_a_cell_ends_a_selection_and_never_leaves_the_board():
    well = well_of("RGB")
    apply(well, Key.SELECT, Cell(1, 0), Cell(3, 0), Cell(0, -1))
    assert (well.cursor, well.selected, picture(well)) == (Cell(1, 0), False, "RGB")


@pytest.mark.parametrize(
    ("direction", "end", "after"),
    [
        (Key.UP, Cell(1, 2), "YRY/GBP/YYY"),
        (Key.DOWN, Cell(1, 0), "YBY/GYP/YRY"),
        (Key.LEFT, Cell(0, 1), "YBY/RGP/YYY"),
        (Key.RIGHT, Cell(2, 1), "YBY/GPR/YYY"),
    ],
)
def test_a_direction_swaps_the_selected_element_and_the_cursor_follows(direction, end, after):
    well = well_of("YBY/GRP/YYY")
    assert apply(well, *swap(1, 1, direction)) == [Moved(), Selected(), Swapped(Cell(1, 1), end)]
    assert (picture(well), well.cursor, well.selected) == (after, end, False)


def test_selecting_again_cancels():
    well = well_of("RG")
    apply(well, Key.SELECT, Key.SELECT, Key.RIGHT)
    assert (picture(well), well.cursor) == ("RG", Cell(1, 0))


def test_an_empty_cell_cannot_be_selected():
    well = well_of(".R")
    assert apply(well, Key.SELECT) == [Refused("empty", swapping=False)]
    assert not well.selected


def test_a_falling_element_cannot_be_selected():
    well = well_of("../../..", pair("RG"))
    wait(well, 1)
    assert apply(well, Cell(0, 2), Key.SELECT)[-1] == Refused("moving", swapping=False)
    assert apply(well, Cell(0, 0), Key.SELECT)[-1] == Refused("empty", swapping=False)


@pytest.mark.parametrize(("direction", "obstacle"), [(Key.LEFT, "edge"), (Key.RIGHT, "empty")])
def test_a_refused_swap_moves_nothing_and_ends_the_selection(direction, obstacle):
    well = well_of("R.")
    assert apply(well, Key.SELECT, direction)[-1] == Refused(obstacle, swapping=True)
    assert (picture(well), well.cursor, well.selected) == ("R.", Cell(0, 0), False)


def test_a_flashing_element_can_be_neither_selected_nor_swapped():
    well = well_of("GRRRR")
    wait(well, 1)
    assert apply(well, Key.SELECT, Key.RIGHT)[-1] == Refused("moving", swapping=True)
    assert apply(well, Key.RIGHT, Key.SELECT)[-1] == Refused("moving", swapping=False)


def test_a_selection_ends_when_its_element_starts_to_clear():
    well = well_of("..../RRR.", pair("RG", column=0))
    apply(well, Key.SELECT)
    wait(well, 1)
    assert well.flashing
    assert not well.selected


def test_a_selection_ends_when_its_element_starts_to_fall():
    well = well_of("G.../RRRR")
    apply(well, Key.UP, Key.SELECT)
    wait(well, RULES.flash_ticks)
    assert well.selected
    wait(well, 1)
    assert not well.selected


def test_one_tick_takes_any_number_of_commands_in_order():
    well = well_of("RGBYP")
    apply(well, *[Key.SELECT, Key.RIGHT] * 4)
    assert (picture(well), well.ticks) == ("GBYPR", 0)


def test_pairs_fall_while_an_element_is_selected():
    well = well_of("../../RG", pair("BY"))
    apply(well, Key.SELECT)
    assert len(only(Landed, settle(well))) == 2
    assert well.selected
