"""Finding a deal that is worth seeing, by playing one deal number after another until one is."""

from collections.abc import Callable
from itertools import count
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


def find_deal(kind: Kind, first_seed: int, players: int, rules: Rules) -> Deal | None:
    """The first deal of a kind, from the number `first_seed` on. None if `SEARCH_STEPS` do not reach one."""
    steps = 0
    for seed in count(first_seed):
        game = Game(Deal.from_seed(seed, players), rules)
        while not game.outcome and game.rounds < kind.most_rounds:
            game.advance()
        if game.winner and kind.fits(game):
            return game.deal
        steps += len(game.positions)
        if steps > SEARCH_STEPS:
            break
    return None
