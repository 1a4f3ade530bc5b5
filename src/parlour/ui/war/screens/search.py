"""Dealing a new game, after a search for its deal if it is to be of a special kind."""

from collections.abc import Callable
from dataclasses import replace

from typing_extensions import override

from parlour.ui.toolkit.graphics import Timer
from parlour.ui.toolkit.input import Input
from parlour.ui.toolkit.screens import Dialog, Screen
from parlour.ui.toolkit.widgets import Button, Widget
from parlour.war import Deal, Game
from parlour.war.study.worth_seeing import DealSearch, Kind

STEPS_PER_FRAME = 400  # a few milliseconds' worth
UNSEEN_SECONDS = 0.4  # Most searches end sooner, and a dialog for those would only flicker.


def find_game(over: Screen, game: Game, kind: Kind | None, then: Callable[[Game], object]) -> None:
    """Hand a game to `then`: this one, or for a `kind` the first such game from this one's deal number on."""
    if kind:
        over.navigator.push(SearchDialog(over, game, kind, then))
    else:
        then(game)


class SearchDialog(Dialog):
    """The wait for a deal of some kind. It searches a little in each frame."""

    def __init__(self, over: Screen, first: Game, kind: Kind, then: Callable[[Game], object]) -> None:
        self._first = first
        self._then = then
        self._search = DealSearch(kind, first.deal.seed, len(first.deal.hands), first.rules)
        self._wanted = kind.title.lower()
        self._unseen = Timer(UNSEEN_SECONDS)
        buttons = [Button("Cancel", self.back)]
        super().__init__(over.navigator, over.services, "Dealing…", buttons, f"Looking for a {self._wanted}.")

    @property
    @override
    def state(self) -> bool:
        return self._unseen.done

    @override
    def compose(self) -> Widget:
        """Nothing, until the wait is long enough to notice."""
        return super().compose() if self._unseen.done else Widget()

    @override
    def handle(self, event: Input) -> None:
        """A key that is pressed twice must not cancel a search that cannot be seen yet."""
        if self._unseen.done:
            super().handle(event)

    @override
    def update(self, seconds: float) -> bool:
        self._unseen.age += seconds
        self._search.advance(STEPS_PER_FRAME)
        if self._search.done:
            self.navigator.close(self)
            self._then(Game(replace(self._deal(), names=self._first.deal.names), self._first.rules))
        return True

    def _deal(self) -> Deal:
        note = f"no {self._wanted} was found under these rules, so this is a random deal"
        return self._search.found or replace(self._first.deal, notes=(note,))
