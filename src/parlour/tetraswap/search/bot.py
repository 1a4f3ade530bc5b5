"""A computer player. It presses the same keys as a person, and no faster than a hand can."""

from typing import NamedTuple

from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Command, Key
from parlour.tetraswap.search.incremental import IncrementalSearch
from parlour.tetraswap.search.planner import Move, Observation, PlayStyle, plan
from parlour.tetraswap.well import Well

GLANCE_TICKS = 4  # how often a bot without a plan looks at its well


class Skill(NamedTuple):
    """What sets one strength apart from another."""

    key_ticks: int  # the ticks from one key to the next
    plan_ticks: int  # the ticks from the last key of one plan to the first of the next
    nodes: int  # how many swaps it tries in one tick, so few that thinking never costs a frame
    style: PlayStyle


SKILLS: dict[str, Skill] = {
    "easy": Skill(key_ticks=30, plan_ticks=270, nodes=1, style=PlayStyle(reaches=(16, 6), beam=1)),
    "normal": Skill(
        key_ticks=20, plan_ticks=90, nodes=4, style=PlayStyle(reaches=(40, 12, 8), beam=2, element=2)
    ),
    "hard": Skill(
        key_ticks=9,
        plan_ticks=15,
        nodes=32,
        style=PlayStyle(reaches=(100, 20, 20, 20), beam=4, element=6, link=40, patience=64),
    ),
}


class Bot:
    """Plays one well. It needs no memory of the game so far, so it can take over at any moment."""

    def __init__(self, strength: str) -> None:
        self._skill = SKILLS[strength]
        self._search: IncrementalSearch[tuple[Move, ...]] | None = None
        self._last_observed: Observation | None = None
        self._moves: tuple[Move, ...] = ()
        self._rest = 0  # ticks until the hand is ready again

    def commands(self, well: Well) -> list[Command]:
        """The keys to press before the coming tick: one at most. To be asked once for every tick."""
        self._rest = max(0, self._rest - 1)
        if self._search:
            self._think(self._search)
        elif not self._moves:
            self._look(well)
        elif not self._rest and (key := self._next_key(well)):
            self._rest = self._skill.key_ticks if self._moves else self._skill.plan_ticks
            return [key]
        return []

    def _look(self, well: Well) -> None:
        """Start on a plan, unless the last look showed the same and led nowhere."""
        if well.ticks % GLANCE_TICKS == 0 and (observed := Observation.of(well)) != self._last_observed:
            self._last_observed = observed
            self._search = IncrementalSearch(plan(observed, self._skill.style))

    def _think(self, search: IncrementalSearch[tuple[Move, ...]]) -> None:
        moves = search.advance(self._skill.nodes)
        if moves is not None:
            self._moves, self._search = moves, None

    def _next_key(self, well: Well) -> Key | None:
        """Walk to the next swap, select, and swap. The plan is dropped if the well has overtaken it."""
        move = self._moves[0]
        if well.cursor != move.swap.start:
            return Key.SELECT if well.selected else _towards(well.cursor, move.swap.start)
        if not move.still_fits(Observation.of(well)):
            self._moves, self._last_observed = (), None
            return None
        if not well.selected:
            return Key.SELECT
        self._moves = self._moves[1:]
        return _towards(well.cursor, move.swap.end)


def _towards(start: Cell, end: Cell) -> Key:
    if start.column != end.column:
        return Key.RIGHT if start.column < end.column else Key.LEFT
    return Key.UP if start.row < end.row else Key.DOWN
