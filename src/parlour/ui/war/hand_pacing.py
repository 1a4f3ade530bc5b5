"""When a game of War steps if people lay their own cards."""

import sys
from math import ceil

from typing_extensions import override

from parlour.store.settings.values import Settings
from parlour.ui.war.laying import Laying
from parlour.ui.war.pacing import HURRY, Pacing
from parlour.ui.war.timing import Moment
from parlour.war.commentary.occasions import is_loss
from parlour.war.game import Game


class HandPacing(Pacing):
    """The usual phases, with two waits.

    A verdict stays on show until somebody who lays next taps, and that tap also lays their first card. The
    laying then lasts until each person has tapped once for each of their cards.

    Nobody has to watch the computer play itself: the step that puts the last person out ends the game.
    """

    def __init__(self, game: Game, people: int) -> None:
        self._people = people
        self._laying = Laying(people, len(game.deal.hands))
        self._tapped: set[int] = set()  # who has asked for the next step
        super().__init__(game, Settings())  # The speed and the pace for watching do not count here.

    @property
    def awaited(self) -> list[int]:
        """The people whose tap the game is waiting for."""
        if self._has_verdict:
            due = [] if self._is_last else self._laying.due_after(self.game.positions[self.steps])
            return [seat for seat in due if seat not in self._tapped]
        return self._laying.awaited

    @property
    @override
    def moment(self) -> Moment:
        moment = super().moment
        laid = tuple(max(0, cards) for cards in self._laying.laid)
        return moment._replace(by_hand=laid) if moment.phase == "lay" else moment

    @property
    @override
    def still_moment(self) -> Moment:
        """A card is on the table as soon as it is on its way."""
        moment = self.moment
        if moment.phase == "lay":
            return moment._replace(by_hand=tuple(map(ceil, moment.by_hand)))
        return super().still_moment

    @property
    @override
    def stopping(self) -> bool:
        return self._has_verdict and not self._tapped and bool(self.awaited)

    def lay(self, seat: int) -> None:
        """A person taps their pack. If they have no card to lay, nothing happens."""
        if seat not in self.awaited:
            return
        if self._has_verdict:
            self._tapped.add(seat)
            self._elapsed = sum(self._phases.values())  # The verdict ends at once.
        else:
            self._laying.tap(seat)

    @override
    def update(self, seconds: float) -> None:
        if self._has_verdict or self.jumping:
            super().update(seconds)
        elif self._elapsed < self._starts["lay"]:
            pace = HURRY if self._laying.asked else 1  # No tap should have to wait for the sweep.
            self._elapsed = min(self._elapsed + pace * seconds, self._starts["lay"])
        else:
            self._laying.update(seconds)
            self._elapsed = self._starts["shown" if self._laying.done else "lay"]

    @override
    def _begin_step(self, steps: int) -> None:
        super()._begin_step(steps)
        self._laying.begin(self.game.positions[self.steps], self._tapped)
        self._tapped = set()
        if self._is_last:
            self._reach(sys.maxsize)  # The rest is played unseen, so that the stored game has its winner.

    @property
    @override
    def _is_last(self) -> bool:
        return super()._is_last or is_loss(self.game.positions[self.steps], self._people)
