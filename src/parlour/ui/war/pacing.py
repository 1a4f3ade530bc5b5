"""When a game of War steps: by itself, under the pointer, on a click, or not at all.

The rules make a step in no time. On the table it is spread over three stretches of time:

    |-- sweep (or the deal) --|-- lay --|-- shown --|
    the last pot goes to its   the new   the verdict
    winner; a war has no sweep cards fly stays up

`Pacing` counts the seconds that have passed in the present step, and `moment` turns them into a phase.
Whether to go on is decided only in the last phase, so a step that has begun always finishes. There:

- If a click is waiting, the next step begins at once, and uses that click up.
- Otherwise, if the game is paused or the pointer is on the table, the game holds.
- Otherwise the next step begins when the verdict has been shown for long enough.
"""

from typing import Literal, NamedTuple

from parlour.war.game import Game
from parlour.war.rules import War

Phase = Literal["deal", "sweep", "lay", "shown"]

SPEEDS = {
    1: 0.25,
    2: 0.5,
    3: 1,
    4: 2,
    5: 4,
    6: 8,
    7: 16,
    8: 32,
}  # for each value of the setting, times the usual speed
STEPS_PER_FRAME = 2000  # how far a jump may play ahead in one frame
HURRY = 3  # how much faster a step plays with a click waiting; each further click adds one

# The seconds of each phase at the usual speed, where an ordinary round takes one. DWELL is for "shown".
DEAL, SWEEP = 0.5, 0.24
LAY, LAY_WAR = 0.34, 1.0
DWELL, DWELL_WAR = 0.42, 1.1


class Moment(NamedTuple):
    """A point in the showing of the step that leads to `game.positions[steps]`."""

    steps: int
    phase: Phase
    progress: float = 1.0  # of the phase

    @property
    def on_table(self) -> int:
        """The number of the position whose cards are on the table."""
        return self.steps - 1 if self.phase in ("deal", "sweep") else self.steps

    @property
    def finished(self) -> int:
        """How many steps have reached their verdict."""
        return self.steps if self.phase == "shown" else self.steps - 1


class Pacing:
    """Plays a game out in time. It starts with the first step under way, which always finishes."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.steps = 0  # the step on show leads to `game.positions[steps]`
        self.paused = False  # True while a button or a key holds the game, wherever the pointer is
        self._pointer_holds = False
        self._clicks = 0  # clicks that still wait for their step
        self._goal: int | None = None  # the step that a far jump has yet to reach
        self._elapsed = 0.0  # the seconds since the present step began
        self._begin_step()

    @property
    def moment(self) -> Moment:
        """What to show now."""
        prelude, laying, _ = self._timing
        if self._elapsed < prelude:
            return Moment(self.steps, "deal" if self.steps == 1 else "sweep", self._elapsed / prelude)
        if self._elapsed < prelude + laying:
            return Moment(self.steps, "lay", (self._elapsed - prelude) / laying)
        return Moment(self.steps, "shown")

    @property
    def over(self) -> bool:
        """Whether the game's last step is on show."""
        return self._is_last and self.moment.phase == "shown"

    @property
    def stopping(self) -> bool:
        """Whether the game holds, or will once the step under way has finished."""
        return self.paused or self._pointer_holds

    @property
    def holding(self) -> bool:
        """Whether a step has finished and the game waits."""
        return self.stopping and not self._clicks and self.moment.phase == "shown" and not self._is_last

    def point(self, on_table: bool) -> None:
        """The pointer moved."""
        self._pointer_holds = on_table

    def click(self) -> None:
        """Play exactly one more step."""
        self._clicks += 1

    def resume(self) -> None:
        """Play on. A pointer that rests on the table is overruled until it next moves."""
        self.paused, self._pointer_holds, self._goal = False, False, None

    def restart(self) -> None:
        """Play again from the deal."""
        self.steps, self.paused, self._clicks, self._elapsed = 1, False, 0, 0
        self._goal = None

    def go_to(self, steps: int) -> None:
        """Show the position after that many steps, or the last one, and hold there.

        A game can be 100,000 rounds long, so a far jump takes several updates.
        """
        last = min(steps, len(self.game.positions) + STEPS_PER_FRAME)
        while last >= len(self.game.positions) and not self.game.outcome:
            self.game.advance()
        self.steps = min(max(steps, 0), len(self.game.positions) - 1)
        self.paused, self._clicks, self._elapsed = True, 0, sum(self._timing)
        self._goal = steps if self.steps < steps and not self.game.outcome else None

    def update(self, seconds: float) -> None:
        """Let time pass. The seconds are already multiplied by the speed."""
        if self._goal is not None:
            self.go_to(self._goal)
        self._elapsed += seconds * (HURRY + self._clicks if self._clicks else 1)
        # At a high speed several steps fit into one frame, so this is a loop.
        while self.moment.phase == "shown":
            length = sum(self._timing)
            if self._is_last:
                self._clicks = 0
            if self._clicks:
                self._clicks -= 1
                self._elapsed = 0
            elif self._is_last or self.stopping or self._elapsed < length:
                self._elapsed = min(self._elapsed, length)
                return
            else:
                self._elapsed -= length  # The time left over counts toward the next step.
            self._begin_step()

    def _begin_step(self) -> None:
        self.steps += 1
        if self.steps == len(self.game.positions):
            self.game.advance()

    @property
    def _is_last(self) -> bool:
        return self.game.outcome is not None and self.steps == len(self.game.positions) - 1

    @property
    def _timing(self) -> tuple[float, float, float]:
        """The seconds before this step's cards are laid, for laying them, and for looking at them."""
        position = self.game.positions[self.steps]
        if position.wars:
            return 0, LAY_WAR, DWELL_WAR
        return (
            DEAL if self.steps == 1 else SWEEP,
            LAY,
            DWELL_WAR if isinstance(position.verdict, War) else DWELL,
        )
