"""What holds throughout whole games."""

from collections import Counter
from itertools import pairwise

import pytest
from msgspec.structs import replace

from parlour.rng import Generator
from parlour.tetraswap.board import SHAPE_SIZE, Cell, groups
from parlour.tetraswap.commands import Key
from parlour.tetraswap.events import Cleared, Removed
from parlour.tetraswap.modes import start_match, timed_setup
from parlour.tetraswap.setup import LEVELS
from parlour.tetraswap.timing import Timing
from tests.tetraswap.support import SECOND, colours_in, contents, only, random_commands, state, swap


def hurried(seed, head_start):
    return start_match(replace(timed_setup("classic", seed, level=3), timing=Timing(first_stage=head_start)))


def restless_tick(match, chance):
    happened = [event for each in random_commands(chance, match.wells[0]) for event in match.apply(0, each)]
    return happened + match.tick()[0]


def entered_since(feed, well):
    while feed != well.feed:
        yield from feed.pair.colours
        feed = feed.rest()


def assert_nothing_floats_or_overlaps(well):
    for column in well.stack.columns:
        assert len(column) <= well.stack.height
        assert all(element.lift >= 0 for element in column)
        # Equal lifts are a row apart, and all that is under an element at rest must be at rest too.
        assert all(lower.lift <= upper.lift for lower, upper in pairwise(column))


@pytest.mark.parametrize("head_start", [3, 5, 7, 10])
@pytest.mark.parametrize("seed", range(3))
def test_no_element_floats_overlaps_or_vanishes_except_in_a_group(seed, head_start):
    match, chance = hurried(seed, head_start), Generator(seed)
    (well,) = match.wells
    doomed = 0
    while not match.over and match.ticks < 40 * SECOND:
        before, feed = colours_in(well), well.feed
        happened = restless_tick(match, chance)
        removed = Counter(event.colour for event in only(Removed, happened))
        assert colours_in(well) + removed == before + Counter(entered_since(feed, well))
        for clear in only(Cleared, happened):
            assert len(clear.cells) >= SHAPE_SIZE
            doomed += len(clear.cells)
        doomed -= removed.total()
        assert doomed == sum(bool(element.flashing) for _, element in contents(well))
        assert_nothing_floats_or_overlaps(well)


@pytest.mark.parametrize("seed", range(6))
def test_no_settled_board_holds_a_group(seed):
    match, chance = hurried(seed, head_start=5), Generator(seed)
    (well,) = match.wells
    while not match.over and match.ticks < 30 * SECOND:
        restless_tick(match, chance)
        assert not groups(well.stack.fixed_colours())
        assert not (well.selected and well.obstacle(well.cursor))
    assert well.tally.shapes


@pytest.mark.parametrize("seed", range(3))
def test_pair_times_and_colours_do_not_depend_on_input(seed):
    idle, busy, chance = (
        start_match(timed_setup("classic", seed)),
        start_match(timed_setup("classic", seed)),
        Generator(1),
    )
    for _ in range(50 * SECOND):
        idle.tick()
        restless_tick(busy, chance)
        assert idle.wells[0].feed == busy.wells[0].feed
    assert idle.wells[0].stack.board() != busy.wells[0].stack.board()


@pytest.mark.parametrize("level", LEVELS)
def test_an_untouched_game_ends_on_a_full_board(level):
    for seed in range(4):
        match = start_match(timed_setup("classic", seed, level))
        while not match.over:
            match.tick()
        room = [14 - len(column) for column in match.wells[0].stack.columns]
        assert all(left + right <= 1 for left, right in pairwise(room))
        assert 45 < match.wells[0].tally.seconds < 200
        assert match.winner is None


def sort_by_colour(well):
    """Commands without limit: swap any two fixed neighbours that are out of order, until none are."""
    in_order = False
    while not in_order:
        in_order = True
        for cell, _ in contents(well):
            for direction, other in (
                (Key.UP, Cell(cell[0], cell[1] + 1)),
                (Key.RIGHT, Cell(cell[0] + 1, cell[1])),
            ):
                fixed = not (well.obstacle(cell) or well.obstacle(other))
                if fixed and well.stack[cell].colour > well.stack[other].colour:
                    in_order = False
                    yield from swap(*cell, direction)


def test_a_player_with_unlimited_commands_loses_too():
    match = start_match(
        replace(timed_setup("classic", 0), timing=Timing(first_stage=16, speed_up_ticks=10 * SECOND))
    )
    while not match.over:
        assert match.ticks < 120 * SECOND
        for command in sort_by_colour(match.wells[0]):
            match.apply(0, command)
        match.tick()
    assert match.wells[0].tally.shapes > 50


def test_before_fifty_minutes_pairs_come_faster_than_a_whole_board_can_flash():
    timing = Timing()
    elements_a_tick = 2 / (timing.interval(timing.stage(48 * 60 * SECOND)) * SECOND / 1000)
    assert elements_a_tick > 2 * timing.width * timing.height / timing.flash_ticks


def test_a_finished_match_ignores_commands_and_time():
    match = hurried(0, head_start=15)
    while not match.over:
        match.tick()
    before = state(match.wells[0])
    assert (match.apply(0, Key.RIGHT), match.tick()) == ([], [[]])
    assert state(match.wells[0]) == before


def test_the_same_seed_and_commands_give_the_same_game():
    def story(seed):
        match, chance = hurried(seed, head_start=5), Generator(0)
        return [restless_tick(match, chance) for _ in range(10 * SECOND)]

    assert story(1) == story(1) != story(2)
