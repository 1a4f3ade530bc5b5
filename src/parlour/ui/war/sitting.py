"""What lasts from one game of War to the next, for as long as the player chooses to play again."""

from collections import Counter
from typing import NamedTuple

from parlour.war import Deal, Game
from parlour.war.study.worth_seeing import Kind


class Sitting(NamedTuple):
    """A run of games between the same players: the `kind` of deal that they like, and who has won."""

    kind: Kind | None = None  # None for a random deal
    winners: tuple[int, ...] = ()  # a seat for each game that was won

    def after(self, game: Game) -> "Sitting":
        """The sitting with a game counted, if it has been won."""
        if game.winning_seat is None:
            return self
        return self._replace(winners=(*self.winners, game.winning_seat))

    def tally(self, deal: Deal) -> str:
        """`Games won: Ann (2), Bo (1)`, with the leader first. Nothing before the first win."""
        scores = [f"{deal.name(seat)} ({wins})" for seat, wins in Counter(self.winners).most_common()]
        return f"Games won: {', '.join(scores)}" if scores else ""
