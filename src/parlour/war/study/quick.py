"""Finding a quick game, by playing one deal number after another until one is won early."""

from dataclasses import replace

from parlour.language import tr, translatable
from parlour.war.deal import Deal
from parlour.war.game import Game

QUICK = "quick"  # what a save calls this kind of deal
QUICK_ROUNDS = 60
FULL_ROUNDS = 600  # Nobody would lay the cards of a longer game by hand.
# Under the standard rules a seat wins at least one deal in 45 quickly, so that hardly any search fails.
DEALS_TRIED = 500
NONE_FOUND = translatable("no such game was found under these rules, so this is a random deal")


def quick_game(first: Game, *, winning_seat: int | None = None, most_rounds: int = QUICK_ROUNDS) -> Game:
    """A new game like `first`, with the first deal from its number on that is won soon, and by that seat."""
    for seed in range(first.deal.seed, first.deal.seed + DEALS_TRIED):
        trial = Game(Deal.from_seed(seed, len(first.deal.hands)), first.rules)
        while not trial.outcome and trial.rounds < most_rounds:
            trial.advance()
        if trial.winner and winning_seat in (None, trial.winning_seat):
            return Game(first.deal.dealt_again(seed), first.rules)
    return Game(replace(first.deal, notes=(tr(NONE_FOUND),)), first.rules)


def fair_game(first: Game, *, quick: bool) -> Game:
    """A game in which every seat has the same chance, if the number of the `first` deal is random.

    Left to itself, the first of three seats wins most often. So that number draws the winner, and the first
    deal that this seat wins is played.
    """
    winner = first.deal.seed % len(first.deal.hands)
    return quick_game(first, winning_seat=winner, most_rounds=QUICK_ROUNDS if quick else FULL_ROUNDS)
