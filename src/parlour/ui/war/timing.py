"""How long each phase of a step takes to show. `pacing.py` has a picture of the phases."""

from math import ceil
from typing import Literal, NamedTuple

from parlour.war.commentary.occasions import Occasion, is_quiet, occasion
from parlour.war.commentary.story import knocked_out
from parlour.war.game import Game
from parlour.war.rules import Position

Phase = Literal["deal", "sweep", "regroup", "lay", "shown"]

SPEEDS = {1: 0.25, 2: 0.5, 3: 1, 4: 2, 5: 4, 6: 8, 7: 16, 8: 32}  # times the usual speed, by the setting

# Seconds at the steady pace, where an ordinary round takes one. DWELL is for "shown".
DEAL = 0.5
SWEEP = 0.24
SWEEP_WAR = 0.4
REGROUP = 0.7
LAY = 0.34
LAY_WAR = 1.0
DWELL = {
    Occasion.ROUND: 0.42,
    Occasion.WAR: 1.1,
    Occasion.WAR_WON: 1.3,
    Occasion.OUT: 1.6,
    Occasion.ACE: 2.0,
    Occasion.VICTORY: 4.0,
    Occasion.NO_WINNER: 1.0,
}
# Highlights give a quiet round, and any other step, this share of its steady time.
QUIET_SHARE = 0.11
NOTABLE_SHARE = 0.65


class Moment(NamedTuple):
    """A point in the showing of the step that leads to `game.positions[steps]`.

    It is `hurried` if steps follow each other so fast that lights and banners would flicker.
    """

    steps: int
    phase: Phase
    progress: float = 1.0  # of the phase
    hurried: bool = False
    by_hand: tuple[float, ...] = ()  # while people lay their own cards: how many each seat has laid so far

    @property
    def on_table(self) -> int:
        """The number of the position whose cards are on the table."""
        return self.steps if self.phase in ("lay", "shown") else self.steps - 1

    def still_in_pack(self, position: Position, seat: int) -> int:
        """How many of the cards that a seat lays in this step have yet to be asked for."""
        return position.laid[seat] - ceil(self.by_hand[seat]) if self.by_hand else 0

    @property
    def finished(self) -> int:
        """How many steps have reached their verdict."""
        return self.steps if self.phase == "shown" else self.steps - 1


def phases(game: Game, steps: int, highlights: bool) -> dict[Phase, float]:
    """The phases of a step in order, each with its seconds at the usual speed."""
    if not steps:
        return {"shown": 0}
    before, position = game.positions[steps - 1 : steps + 1]
    share = _share(game, steps) if highlights else 1
    lengths: dict[Phase, float] = {}
    if steps == 1:
        lengths["deal"] = DEAL
    elif not position.wars:  # The pot that is swept is the last step's, so it goes at that step's pace.
        last_share = _share(game, steps - 1) if highlights else 1
        lengths["sweep"] = (SWEEP_WAR if before.wars else SWEEP) * last_share
        lengths["regroup"] = REGROUP * last_share if knocked_out(before) else 0
    lengths["lay"] = (LAY_WAR if position.wars else LAY) * share
    lengths["shown"] = DWELL[occasion(game, steps)] * share
    return lengths


def _share(game: Game, steps: int) -> float:
    return QUIET_SHARE if is_quiet(game, steps) else NOTABLE_SHARE
