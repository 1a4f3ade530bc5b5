"""When pairs come, where they enter, how they fall, and losing."""

from collections import Counter
from fractions import Fraction

import pytest
from msgspec.structs import replace

from parlour.rng import Generator
from parlour.tetraswap.board import COLOURS, Board, Cell
from parlour.tetraswap.commands import Key
from parlour.tetraswap.events import Landed, Lost, SpedUp
from parlour.tetraswap.feed import TimedFeed
from parlour.tetraswap.timing import ROW
from parlour.tetraswap.well import Well
from tests.tetraswap.support import (
    RULES,
    SECOND,
    apply,
    contents,
    only,
    pair,
    picture,
    settle,
    swap,
    wait,
    wait_until,
    well_of,
)

MINUTE = 60 * SECOND


def first_pairs(count, timing=RULES):
    feed = TimedFeed.start(timing, 0)
    for _ in range(count):
        yield feed.pair
        feed = feed.rest()


def test_x_starts_at_two_seconds_and_falls_at_exactly_two_and_four_minutes():
    due = [each.due for each in first_pairs(143)]
    assert due[:61] == list(range(0, 2 * MINUTE + 1, 120))
    assert due[60:141] == list(range(2 * MINUTE, 4 * MINUTE + 1, 90))
    assert due[141:] == [4 * MINUTE + 68, 4 * MINUTE + 135]  # 67.5 ticks apart, and never rounded


def test_a_speed_up_is_announced_at_exactly_two_and_four_minutes():
    well = well_of("..", pair("RG", due=5 * MINUTE))
    moments = [well.ticks for _ in range(4 * MINUTE + 1) if SpedUp() in well.tick()]
    assert moments == [2 * MINUTE, 4 * MINUTE]


def test_x_has_no_floor():
    assert RULES.interval(40) == 2000 * Fraction(3, 4) ** 40


def test_several_pairs_may_enter_in_one_tick():
    timing = replace(RULES, first_stage=20)  # X is 6.3 ms
    well = Well(timing, Board(((),) * 8, 14), TimedFeed.start(timing, 0), Generator(0))
    wait(well, 2)
    assert len(contents(well)) == 2 * 3


def test_pairs_come_in_every_mix_of_colours():
    assert len({each.colours for each in first_pairs(300)}) == len(COLOURS) ** 2


def test_a_pair_enters_on_the_top_line_side_by_side():
    well = well_of("../../../R.", pair("GB"))
    wait(well, 1)
    heights = {each.colour: (cell.column, cell.row + each.lift / ROW) for cell, each in contents(well)}
    assert heights == {"R": (0, 0), "G": (0, 3), "B": (1, 3)}


def test_the_place_is_chosen_evenly_among_those_with_room():
    places = Counter()
    for seed in range(600):
        well = well_of("..R.../..G..B", pair("PY"), seed=seed)
        wait(well, 1)
        places.update(cell.column for cell, element in contents(well) if element.colour == "P")
    assert set(places) == {0, 3, 4}
    assert all(160 < count < 240 for count in places.values())


def test_a_pair_enters_upright_only_when_no_two_neighbours_have_room():
    well = well_of(".R./.GB/RBY", pair("PY"))
    settle(well)
    assert picture(well) == "YR./PGB/RBY"


def test_a_pair_that_would_overlap_another_starts_just_above_it():
    well = well_of("../../..", pair("RG"), pair("BY"))
    wait(well, 1)
    assert [row * ROW + each.lift for row, each in enumerate(well.stack.columns[0])] == [2 * ROW, 3 * ROW]


@pytest.mark.parametrize("text", ["../RG", "RR/RR"])
def test_falling_and_flashing_elements_take_room(text):
    well = well_of(text, pair("BY"), pair("PP"))
    wait(well, 5)
    assert len(contents(well)) == 4
    assert well.waited


def test_a_pair_falls_four_rows_a_second_and_its_halves_land_separately():
    well = well_of("../../../R./G.", pair("BY"))
    landings = {event.cell: tick for tick in range(2 * SECOND) for event in only(Landed, well.tick())}
    assert landings == {Cell(0, 2): SECOND // 2, Cell(1, 0): SECOND}


def test_pairs_fall_faster_in_step_with_x_up_to_a_row_a_tick():
    assert [RULES.speeds(stage)[0] * SECOND / ROW for stage in (0, 1, 20)] == [4, 16 / 3, 60]
    assert [RULES.speeds(stage)[1] * SECOND / ROW for stage in (0, 1, 20)] == [20, 20, 60]


def test_a_half_is_fixed_once_it_lands_even_on_a_flashing_element():
    well = well_of("..../..../RRRR", pair("GB", column=0))
    wait(well, 16)
    assert well.stack[Cell(0, 0)].flashing
    assert well.stack[Cell(0, 1)].fixed


def test_the_game_is_over_one_second_after_a_pair_without_room_was_due():
    well = well_of("R.B/GYP", pair("RG", due=10))
    assert not only(Lost, wait(well, 10 + SECOND))
    assert well.tick() == [Lost()]


def test_a_last_clear_saves_the_game_and_the_waiting_pairs_enter_in_order():
    well = well_of("RRG/RBR", pair("YP"), pair("PY", due=1))
    wait(well, SECOND)
    apply(well, *swap(2, 0, Key.LEFT))
    wait_until(well, lambda: well.feed is None)
    assert not well.lost
    assert picture(well) == "PYG/YPB"


def test_after_three_seconds_not_even_a_clear_saves_the_game():
    timing = replace(RULES, flash_ticks=10 * SECOND)
    well = Well(timing, Board.parse("RR/RR"), TimedFeed.start(timing, 0), Generator(0))
    assert not only(Lost, wait(well, 3 * SECOND))
    assert well.tick() == [Lost()]
