"""Trying a chance in the real game, where pairs go on falling and can spoil a chain."""

from copy import copy

from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Command, Key, direction_towards
from parlour.tetraswap.events import Cleared, Event
from parlour.tetraswap.match import Match
from parlour.tetraswap.review.chances import FAIR_TICKS, Chance
from parlour.tetraswap.review.survey import NODES_PER_WELL_TICK, GameSurvey, spend
from parlour.tetraswap.search.incremental import Steps
from parlour.tetraswap.search.solver import Swaps
from parlour.tetraswap.well import Well

TRIAL_SPACING = 6  # ticks between two trials of one chance


def swap_commands(well: Well, start: Cell, end: Cell) -> list[Command]:
    """The commands that make a swap at once, whatever the cursor is doing."""
    let_go: list[Command] = [Key.SELECT] if well.selected else []
    return [*let_go, start, Key.SELECT, direction_towards(start, end)]


def holds_in_play(chance: Chance, survey: GameSurvey) -> Steps[bool]:
    """Whether the timed rules give a chance's chain, if it is begun at any tenth of its fair second."""
    for tick in range(chance.tick, chance.tick + FAIR_TICKS + 1, TRIAL_SPACING):
        match = copy((yield from survey.go_to(tick)))
        if (yield from _links_in_play(match, survey.seat, chance.puzzle.swaps)) != chance.puzzle.links:
            return False
    return True


def _links_in_play(match: Match, seat: int, swaps: Swaps) -> Steps[int]:
    """Make some swaps, play until nothing is clearing, and return the highest link."""
    happened: list[Event] = []
    for start, end in swaps:
        for command in swap_commands(match.wells[seat], start, end):
            happened += match.apply(seat, command)
    while match.wells[seat].clearing and not match.over:
        happened += match.tick()[seat]
        yield from spend(2 * NODES_PER_WELL_TICK * len(match.wells))  # A clear makes a tick twice the work.
    return max((event.link for event in happened if isinstance(event, Cleared)), default=0)
