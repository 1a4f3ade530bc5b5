"""Finding a deal that is worth seeing, by playing one deal number after another until one is."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.war.commentary.story import lowest_point
from parlour.war.deal import Deal
from parlour.war.game import Game
from parlour.war.rules import Rules

QUICK_ROUNDS = 60
COMEBACK_CARDS = 5
LONG_ROUNDS = 1000  # A longer game is not offered, whatever happens in it.

# Under the standard rules a search takes a few thousand steps. Some house rules have no such deal at all.
SEARCH_STEPS = 30_000


class Kind(NamedTuple):
    """A kind of game: one that is won within `most_rounds`, and then `fits`."""

    title: str
    description: str
    most_rounds: int
    fits: Callable[[Game], bool]


def _is_comeback(game: Game) -> bool:
    return lowest_point(game).cards <= COMEBACK_CARDS


def _has_triple_war(game: Game) -> bool:
    return any(position.wars >= 3 for position in game.positions)


KINDS = {
    "quick": Kind("Quick game", f"Over within {QUICK_ROUNDS} rounds.", QUICK_ROUNDS, lambda game: True),
    "comeback": Kind("Comeback", "The winner is down to five cards or fewer.", LONG_ROUNDS, _is_comeback),
    "triple war": Kind("Triple war", "Three wars in a single round.", LONG_ROUNDS, _has_triple_war),
}


class DealSearch:
    """A search for the first deal of a kind, from the number `first_seed` on, made a little at a time.

    Once it is `done`, `found` is the deal, or None if `SEARCH_STEPS` did not reach one.
    """

    def __init__(self, kind: Kind, first_seed: int, players: int, rules: Rules) -> None:
        self.kind = kind
        self.found: Deal | None = None
        self._game = Game(Deal.from_seed(first_seed, players), rules)
        self._steps_left = SEARCH_STEPS

    @property
    def done(self) -> bool:
        """Whether the search has found a deal or given up."""
        return self.found is not None or not self._steps_left

    def advance(self, steps: int) -> None:
        """Play at most this many steps."""
        for _ in range(min(steps, self._steps_left)):
            self._steps_left -= 1
            game = self._game
            game.advance()
            if game.winner and self.kind.fits(game):
                self.found = game.deal
                return
            if game.outcome or game.rounds == self.kind.most_rounds:
                self._game = Game(Deal.from_seed(game.deal.seed + 1, len(game.deal.hands)), game.rules)
