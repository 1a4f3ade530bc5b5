"""A computer player. It presses the same keys as a person, and no faster than a hand can."""

from parlour.rng import Generator
from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Command, Key, direction_towards
from parlour.tetraswap.meter import swaps_left
from parlour.tetraswap.search.chains import build
from parlour.tetraswap.search.incremental import IncrementalSearch, Steps
from parlour.tetraswap.search.planner import LONG_CHAIN, Move, Observation, plan
from parlour.tetraswap.search.skills import Skill
from parlour.tetraswap.versus.incoming import incoming
from parlour.tetraswap.well import Well

GLANCE_TICKS = 4  # how often a bot without a plan looks at its well
WANDER = 1  # how many cells from the cursor, each way, the eye of a bot whose play varies may start
CROWDED = 80  # With this many elements in its well, a bot holds nothing back.


class Bot:
    """The player of one well. It needs no memory of the game so far, so it can take over at any moment."""

    def __init__(self, skill: Skill, generator: Generator | None = None) -> None:
        """With a `generator` its play varies, so that two bots of a kind do not play the same game."""
        self._skill = skill
        self._generator = generator
        self._search: IncrementalSearch[tuple[Move, ...]] | None = None
        self._last_observed: Observation | None = None
        self._moves: tuple[Move, ...] = ()
        self._rest = 0  # ticks until the hand is ready again
        self._hold = 0  # for how many more ticks it will hold the last swap of its plan back

    @property
    def nodes_in_next_tick(self) -> int:
        """The most swaps that the bot will try in the next call of `commands`."""
        return self._skill.nodes if self._search else 0

    def commands(self, well: Well) -> list[Command]:
        """The keys to press before the coming tick: one at most. To be asked once for every tick."""
        self._rest = max(0, self._rest - 1)
        if self._search:
            self._think(self._search)
        elif not self._moves:
            self._look(well)
        elif not self._rest and (key := self._next_key(well)):
            self._rest = self._skill.key_ticks if self._moves else self._pause()
            return [key]
        return []

    def _pause(self) -> int:
        """The ticks between plans. Up to half of what they add to a key's time is taken off at random."""
        spare = self._skill.plan_ticks - self._skill.key_ticks
        return self._skill.plan_ticks - (self._generator.below(spare // 2) if self._generator else 0)

    def _look(self, well: Well) -> None:
        """Start on a plan, unless the last look showed the same and led nowhere."""
        if well.ticks % GLANCE_TICKS == 0 and (observed := Observation.of(well)) != self._last_observed:
            self._last_observed = observed
            if self._generator:
                observed = observed._replace(cursor=_cell_near_cursor(well, self._generator))
            self._search = IncrementalSearch(self._plan(observed, swaps_left(well)))

    def _plan(self, observed: Observation, swaps: int | None) -> Steps[tuple[Move, ...]]:
        skill = self._skill
        # Building is for a well with a meter, which bounds the length of the plan.
        if skill.ambition and observed.load < skill.ambition.room and swaps is not None:
            best = yield from build(observed, skill.style, skill.ambition, swaps)
        else:
            best = yield from plan(observed, skill.style)
        self._hold = skill.hold_ticks if best.links >= LONG_CHAIN else 0
        return best.moves

    def _think(self, search: IncrementalSearch[tuple[Move, ...]]) -> None:
        moves = search.advance(self._skill.nodes)
        if moves is not None:
            self._moves, self._search = moves, None

    def _next_key(self, well: Well) -> Key | None:
        """Walk to the next swap, select, and swap. The plan is dropped if the well has overtaken it."""
        move = self._moves[0]
        if well.cursor != move.swap.start:
            return Key.SELECT if well.selected else direction_towards(well.cursor, move.swap.start)
        if well.selected and (swaps_left(well) == 0 or self._holds_back(well)):
            return None
        if not move.still_fits(Observation.of(well)):
            self._moves, self._last_observed = (), None
            return None
        if not well.selected:
            return Key.SELECT
        self._moves = self._moves[1:]
        return direction_towards(well.cursor, move.swap.end)

    def _holds_back(self, well: Well) -> bool:
        """Wait one more tick before firing a chain, unless there are stones to cancel or room is short."""
        if len(self._moves) > 1 or not self._hold:
            return False
        self._hold -= 1
        attacked = any(not pair.flying for pair in incoming(well))
        return not attacked and sum(map(len, well.stack.columns)) < CROWDED


def _cell_near_cursor(well: Well, generator: Generator) -> Cell:
    """A plan prefers the swaps near the cursor, so planning as if from here may choose other ones."""
    cell = Cell(*(each + generator.below(2 * WANDER + 1) - WANDER for each in well.cursor))
    return cell if well.contains(cell) else _cell_near_cursor(well, generator)
