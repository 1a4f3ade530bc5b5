"""Keeping a game of War while it is watched."""

from parlour.store.formats.war_records import WarRecord
from parlour.store.games.slot import SaveSlot
from parlour.ui.toolkit.graphics import Timer
from parlour.ui.toolkit.screens import AUTOSAVE_SECONDS
from parlour.ui.war.pacing import Pacing

FALSE_START_STEPS = 20


class WarSaver:
    """The keeper of a game's save `slot`, until the game ends. A resumed game starts at `saved_steps`."""

    def __init__(self, pacing: Pacing, slot: SaveSlot | None, saved_steps: int) -> None:
        self._pacing, self._slot, self._saved_steps = pacing, slot, saved_steps
        self._resumed = saved_steps > 0
        self._autosave = Timer(AUTOSAVE_SECONDS)

    @property
    def has_save(self) -> bool:
        """Whether the slot holds an unfinished game."""
        return self._slot is not None and self._saved_steps > 0

    def update(self, seconds: float) -> None:
        """Save now and then, and put the game among the finished ones when it is over."""
        self._autosave.age += seconds
        if self._slot and self._pacing.over:
            self._slot.finish(WarRecord.of(self._pacing.game, self._pacing.steps))
            self._slot = None
        elif self._autosave.done:
            self.save()

    def save(self) -> None:
        """Keep the step on show. A place that a jump is only passing through would rewind a long save."""
        self._autosave.age = 0
        steps = self._pacing.moment.finished
        if self._slot and steps != self._saved_steps and not self._pacing.jumping:
            self._saved_steps = steps
            self._slot.save(WarRecord.of(self._pacing.game, steps))

    def drop_false_start(self) -> None:
        """Forget a new game that has hardly begun, so that it does not clutter the list of saves."""
        if self._slot and not self._resumed and self._pacing.steps < FALSE_START_STEPS:
            self._slot.discard()
            self._slot = None
