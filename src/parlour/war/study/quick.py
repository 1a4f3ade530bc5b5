"""Finding a quick game, by playing one deal number after another until one is won early."""

from dataclasses import replace

from parlour.war.deal import Deal
from parlour.war.game import Game

QUICK = "quick"  # what a save calls this kind of deal
QUICK_ROUNDS = 60
# Under the standard rules at least one deal in 17 is quick, so all these fail once in 200,000 searches.
DEALS_TRIED = 200
NONE_FOUND = "no quick game was found under these rules, so this is a random deal"


def quick_game(first: Game) -> Game:
    """A new game like `first`, with the first deal from its number on that is won within `QUICK_ROUNDS`."""
    for seed in range(first.deal.seed, first.deal.seed + DEALS_TRIED):
        trial = Game(Deal.from_seed(seed, len(first.deal.hands)), first.rules)
        while not trial.outcome and trial.rounds < QUICK_ROUNDS:
            trial.advance()
        if trial.winner:
            return Game(replace(trial.deal, names=first.deal.names), first.rules)
    return Game(replace(first.deal, notes=(NONE_FOUND,)), first.rules)
