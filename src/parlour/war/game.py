"""A whole game of War: its positions in order, and how it ends."""

from typing import Literal

from parlour.war.cards import Cards
from parlour.war.deal import Deal
from parlour.war.rules import Drawn, Position, Rules, Won, opening, step

Outcome = Literal["win", "endless", "draw", "limit"]

ROUND_LIMIT = 100_000
STANDARD_RULES = Rules()


class Game:
    """A deal played under some rules. `outcome` is None until the game has ended, and then says why.

    `rounds` counts the finished rounds, and `wars` the layings of extra cards.
    """

    def __init__(self, deal: Deal, rules: Rules = STANDARD_RULES) -> None:
        self.deal = deal
        self.rules = rules
        self.positions = [opening(deal)]  # index n is the position after n steps
        self.outcome: Outcome | None = None
        self.winning_seat: int | None = None  # counted from 0, as seats are everywhere inside the program
        self.rounds = 0
        self.wars = 0
        self.repeats: int | None = None  # the round whose opening packs an endless game came back to
        self._round_starts: dict[tuple[Cards, ...], int] = {deal.hands: 1}

    @property
    def winner(self) -> int | None:
        """The winner's seat as players and JSON count it, from 1. None unless the game has been won."""
        return None if self.winning_seat is None else self.winning_seat + 1

    def advance(self) -> None:
        """Play one more step, unless the game has ended."""
        if self.outcome:
            return
        position = step(self.positions[-1], self.rules)
        self.positions.append(position)
        if position.wars:
            self.wars += 1
        match position.verdict:
            case Won(seat):
                self._end_round(position, seat)
            case Drawn():
                self.outcome = "draw"

    def _end_round(self, position: Position, taker: int) -> None:
        self.rounds += 1
        if len(position.packs[taker]) == self.deal.size:
            self.outcome, self.winning_seat = "win", taker
        elif position.packs in self._round_starts and self.rules.pickup != "shuffle":
            # Without a shuffle the packs alone decide what follows, so it would all happen again.
            self.outcome, self.repeats = "endless", self._round_starts[position.packs]
        elif self.rounds == ROUND_LIMIT:
            self.outcome = "limit"
        self._round_starts.setdefault(position.packs, self.rounds + 1)


def play(deal: Deal, rules: Rules = STANDARD_RULES) -> Game:
    """Play a deal to its end."""
    game = Game(deal, rules)
    while not game.outcome:
        game.advance()
    return game
