"""Why a round of versus ended as it did, and a series of rounds."""

from typing import Literal, NamedTuple, Self

from parlour.tetraswap.commands import Concession
from parlour.tetraswap.match import Match

# "full": the loser's well filled first. "score": both wells fell on one tick, and the higher score won.
Decider = Literal["full", "score", "resigned", "forfeited", "draw"]


def decider(match: Match) -> Decider:
    """What decided a finished match of two seats, by any version of the rules."""
    if match.winner is None:
        return "draw"
    winner, loser = match.wells[match.winner], match.wells[1 - match.winner]
    if loser.conceded and not winner.conceded:
        return "resigned" if loser.conceded is Concession.RESIGN else "forfeited"
    return "score" if winner.lost else "full"


class Series(NamedTuple):
    """Rounds between two seats, until one has won `first_to` of them. A drawn round is played again."""

    first_to: int
    rounds: tuple[int | None, ...] = ()  # the winner of each round so far, with None for a draw

    @property
    def wins(self) -> tuple[int, int]:
        """How many rounds each seat has won."""
        return self.rounds.count(0), self.rounds.count(1)

    @property
    def winner(self) -> int | None:
        """The seat that has won the series, if either has."""
        return self.wins.index(self.first_to) if self.over else None

    @property
    def over(self) -> bool:
        """Whether no more rounds are to be played."""
        return self.first_to in self.wins

    def after(self, winner: int | None) -> Self:
        """The series with one more round. One that is over stays as it is."""
        return self if self.over else self._replace(rounds=(*self.rounds, winner))
