"""What a simulation plays, and what it keeps of each game."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from parlour.rng import Generator
from parlour.war.cards import ACE
from parlour.war.commentary.command import command_for
from parlour.war.deal import Deal
from parlour.war.game import Game, Outcome, play
from parlour.war.rules import Rules


class GameResult(NamedTuple):
    """One game. `winner` is a seat or None, and `aces` says how many each seat was dealt."""

    seed: int
    outcome: Outcome
    winner: int | None
    rounds: int
    wars: int
    aces: tuple[int, ...]

    @classmethod
    def of(cls, seed: int, game: Game) -> Self:
        """The result of a finished game."""
        assert game.outcome
        aces = tuple(sum(card.rank == ACE for card in hand) for hand in game.deal.hands)
        return cls(seed, game.outcome, game.winning_seat, game.rounds, game.wars, aces)


@dataclass(frozen=True)
class WarStudy:
    """Games like `model`, one for each seed: the deal with that number, or else the same given cards."""

    model: Deal
    rules: Rules
    reshuffle: bool = False  # shuffle each given hand first

    @property
    def players(self) -> int:
        """How many seats each game has."""
        return len(self.model.hands)

    def deal(self, seed: int) -> Deal:
        """The deal that is played under `seed`."""
        if self.model.numbered:
            return replace(Deal.from_seed(seed, self.players), names=self.model.names)
        generator = Generator(seed)
        hands = self.model.hands
        if self.reshuffle:
            hands = tuple(tuple(generator.shuffled(hand)) for hand in hands)
        return Deal(hands, generator.state, self.model.names)

    def game(self, seed: int) -> Game:
        """The game of `seed`, ready to start."""
        return Game(self.deal(seed), self.rules)

    def command(self, seed: int) -> str:
        """The command that shows the game of `seed`."""
        return command_for(self.deal(seed), self.rules)

    def result(self, seed: int) -> GameResult:
        """Play the game of `seed` by the ordinary rules."""
        return GameResult.of(seed, play(self.deal(seed), self.rules))
