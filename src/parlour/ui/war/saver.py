"""Keeping a game of War while it is watched."""

from parlour.store.formats.war_records import Sitting, WarRecord
from parlour.store.games.slot import SaveSlot
from parlour.ui.toolkit.graphics import Timer
from parlour.ui.toolkit.screens import AUTOSAVE_SECONDS
from parlour.ui.war.pacing import Pacing

FALSE_START_STEPS = 20


class WarSaver:
    """The keeper of a game's save `slot`, until the game ends. A resumed game starts at `saved_steps`.

    A new game is saved at once, since its cards may be the player's own and be nowhere else. One that is
    played by hand waits for its first round, so that a stray tap on the launcher leaves nothing behind.
    """

    def __init__(
        self, pacing: Pacing, slot: SaveSlot | None, sitting: Sitting, saved_steps: int | None
    ) -> None:
        self._pacing, self._slot, self._sitting, self._saved_steps = pacing, slot, sitting, saved_steps
        self._resumed = saved_steps is not None
        self._autosave = Timer(AUTOSAVE_SECONDS)
        if not self._resumed:
            self._saved_steps = 0 if sitting.people else None
            self.save()

    @property
    def has_save(self) -> bool:
        """Whether the slot holds an unfinished game."""
        return self._slot is not None and not (self._sitting.people and self._saved_steps == 0)

    def update(self, seconds: float) -> None:
        """Save now and then, and as soon as the game is over."""
        self._autosave.age += seconds
        if self._autosave.done or self._pacing.over:
            self.save()

    def save(self) -> None:
        """Keep the step on show, or put the game among the finished ones.

        A place that a jump is only passing through is not kept, since it would rewind a long save.
        """
        self._autosave.age = 0
        if not self._slot or self._pacing.jumping:
            return
        game, steps = self._pacing.game, self._pacing.moment.finished
        if self._pacing.over:
            self._slot.finish(WarRecord.of(game, len(game.positions) - 1, self._sitting))
            self._slot = None
        elif steps != self._saved_steps:
            self._saved_steps = steps
            self._slot.save(WarRecord.of(game, steps, self._sitting))

    def drop_false_start(self) -> None:
        """Forget a new game that has hardly begun, so that it does not clutter the list of saves."""
        if self._slot and not self._resumed and self._pacing.steps < FALSE_START_STEPS:
            self._slot.discard()
            self._slot = None
