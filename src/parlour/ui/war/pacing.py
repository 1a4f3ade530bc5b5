"""When a game of War steps: by itself, under the pointer, on a click, or not at all.

The rules make a step in no time. On the table it is spread over phases, whose lengths `timing.py` gives:

    |-- sweep (or the deal) --|-- regroup --|-- lay --|-- shown --|
    the last pot goes to its   only if that  the new   the verdict
    winner; a war has no sweep put one out   cards fly stays up

`Pacing` counts the seconds that have passed in the present step, and `moment` turns them into a phase.
Whether to go on is decided only in the last phase, so a step that has begun always finishes. There:

- If a click is waiting, the next step begins at once, and uses that click up.
- Otherwise, if the game is paused or the pointer is on the table, the game holds.
- Otherwise the next step begins when the verdict has been shown for long enough.

Highlights change only how long the phases are, so these three rules hold at every pace.
"""

import sys
from itertools import accumulate

from parlour.store.settings.values import Settings
from parlour.ui.toolkit.graphics import part
from parlour.ui.war.timing import SPEEDS, Moment, Phase, phases
from parlour.war.commentary.occasions import Occasion, occasion
from parlour.war.game import Game
from parlour.war.rules import War

STEPS_PER_FRAME = 2000  # the most that a jump plays at once
HURRY = 3  # how much faster a step plays with a click waiting; each further click adds one
CALM_SECONDS = 1 / 3  # Cards that show for less than this are hurried, so that nothing flashes any faster.


class Pacing:
    """The clock of a game on the table. It starts with the first step under way, which always finishes."""

    def __init__(self, game: Game, settings: Settings) -> None:
        self.game = game
        self.steps = 0
        self.paused = False  # by a button, a key or a tap, wherever the pointer is
        self._settings = settings
        self._pointer_holds = False
        self._clicks = 0
        self._goal: int | None = None  # where a far jump is heading
        self._phases: dict[Phase, float] = {}
        self._starts: dict[Phase, float] = {}  # when in the step each phase begins
        self._elapsed = 0.0  # in this step, in seconds at the usual speed
        self._last_showing = 0.0  # how long the step before this one was on show, in the same seconds
        self._begin_step(1)

    @property
    def moment(self) -> Moment:
        """What to show now."""
        phase = next(phase for phase, start in reversed(self._starts.items()) if self._elapsed >= start)
        # An ordinary verdict has no animation, so the screen can rest while it shows.
        if phase == "shown" and occasion(self.game, self.steps) is Occasion.ROUND:
            return Moment(self.steps, phase, hurried=self._is_hurried(phase))
        start = self._starts[phase]
        progress = part(self._elapsed, start, start + self._phases[phase])
        return Moment(self.steps, phase, progress, self._is_hurried(phase))

    @property
    def still_moment(self) -> Moment:
        """What to show with reduced motion: the last verdict, until the next one replaces it."""
        phase: Phase = "shown" if self._has_verdict else "sweep"
        return Moment(self.moment.finished, "shown", hurried=self._is_hurried(phase))

    @property
    def over(self) -> bool:
        """Whether the game's last step is on show."""
        return self._is_last and self._has_verdict

    @property
    def stopping(self) -> bool:
        """Whether the game holds, or will once the step under way has finished."""
        return self.paused or self._pointer_holds

    @property
    def holding(self) -> bool:
        """Whether a step has finished and the game waits."""
        return self.stopping and not self._clicks and self._has_verdict and not self._is_last

    @property
    def jumping(self) -> bool:
        """Whether a far jump is still on its way."""
        return self._goal is not None

    def point(self, on_table: bool) -> None:
        """The pointer moved."""
        self._pointer_holds = on_table

    def click(self) -> None:
        """Play exactly one more step."""
        self._clicks += 1

    def pause(self) -> None:
        """Hold once the step under way has finished, wherever the pointer is."""
        self.paused = True

    def tap(self) -> None:
        """A finger cannot hover. So its first tap pauses a running game, and each further tap is a click."""
        if self.stopping:
            self.click()
        self.pause()

    def resume(self) -> None:
        """Play on. A pointer that rests on the table is overruled until it next moves."""
        self.paused = self._pointer_holds = False

    def restart(self) -> None:
        """Play again from the deal."""
        self.paused, self._clicks, self._goal = False, 0, None
        self._begin_step(1)

    def go_to(self, steps: int) -> None:
        """Show the position after that many steps, or the last one, and hold there."""
        self.paused = True
        self._jump(steps)

    def go_to_end(self) -> None:
        """Show the deciding step."""
        self.go_to(sys.maxsize)

    def next_war(self) -> None:
        """Skip to the next round that starts a war. A game that runs runs on.

        If no war is left, the game holds just before its last step, so that skipping never ends it.
        """
        positions, steps = self.game.positions, self.steps
        while steps < self.steps + STEPS_PER_FRAME and self._reach(steps + 1) > steps:
            steps += 1
            if isinstance(positions[steps].verdict, War) and not positions[steps].wars:
                break
        if self.game.outcome and steps == len(positions) - 1:
            self.go_to(max(self.steps, steps - 1))
        elif steps > self.steps:
            self._clicks, self._goal = 0, None
            self._begin_step(steps)
            self._elapsed = self._starts["lay"]

    def update(self, seconds: float) -> None:
        """Let time pass."""
        if self._goal is not None:
            self._jump(self._goal)
            return
        self._elapsed += seconds * self._speed * (HURRY + self._clicks if self._clicks else 1)
        while self._has_verdict:
            length, spare = sum(self._phases.values()), 0.0
            if self._is_last:
                self._clicks = 0
            if self._clicks:
                self._clicks -= 1
            elif self._is_last or self.stopping or self._elapsed < length:
                self._elapsed = min(self._elapsed, length)
                return
            else:
                spare = self._elapsed - length
            self._begin_step(self.steps + 1)
            self._elapsed = 0 if self._is_last else spare

    def _jump(self, steps: int) -> None:
        """A game can be 100,000 rounds long, so a far jump takes several updates."""
        self._begin_step(min(max(steps, 0), len(self.game.positions) + STEPS_PER_FRAME))
        # The end is celebrated however it is reached. Any other step is shown at rest.
        self._elapsed = self._starts["shown"] if self._is_last else sum(self._phases.values())
        self._clicks, self._goal = 0, steps if self.steps < steps and not self._is_last else None

    def _begin_step(self, steps: int) -> None:
        self._last_showing, self._elapsed = self._showing, 0
        self.steps = self._reach(steps)
        # Somebody who steps through the game wants to see every round.
        highlights = self._settings.war_pace == "highlights" and not self.stopping
        self._phases = phases(self.game, self.steps, highlights)
        self._starts = dict(zip(self._phases, accumulate(self._phases.values(), initial=0.0), strict=False))

    def _reach(self, steps: int) -> int:
        """Play the game as far as that step. Return it, or the last step if the game ends sooner."""
        while steps >= len(self.game.positions) and not self.game.outcome:
            self.game.advance()
        return min(steps, len(self.game.positions) - 1)

    def _is_hurried(self, phase: Phase) -> bool:
        if self._clicks > 1:
            return phase != "deal"
        if phase == "deal" or self.stopping:
            return False
        showing = self._showing if phase in ("lay", "shown") else self._last_showing
        return showing / self._speed < CALM_SECONDS

    @property
    def _showing(self) -> float:
        """The seconds from this step's first card to the end of its verdict."""
        return self._phases.get("lay", 0) + self._phases.get("shown", 0)

    @property
    def _speed(self) -> float:
        """The deciding step is never speeded up."""
        speed = SPEEDS[self._settings.war_speed]
        return min(speed, 1) if self._is_last else speed

    @property
    def _has_verdict(self) -> bool:
        return self._elapsed >= self._starts["shown"]

    @property
    def _is_last(self) -> bool:
        return self.game.outcome is not None and self.steps == len(self.game.positions) - 1
