"""The rounds that have been shown so far, which the chart and the log both list."""

from bisect import bisect_right

from parlour.war.game import Game
from parlour.war.rules import Position, Won


class Timeline:
    """Round 0 is the deal. After going back, some rounds lie ahead of the `current` one."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.ends = [0]  # for each round, the number of steps at its end
        self.current = 0  # the last round finished at the moment on screen
        self._noted = 0  # how many steps have been searched for the ends of rounds

    @property
    def last(self) -> int:
        """The furthest round that has been shown."""
        return len(self.ends) - 1

    def position(self, number: int) -> Position:
        """The position at the end of a round."""
        return self.game.positions[self.ends[number]]

    def follow(self, steps: int) -> bool:
        """Note that this many steps are finished, and say whether that is another round than before."""
        for step in range(self._noted + 1, steps + 1):
            if isinstance(self.game.positions[step].verdict, Won):
                self.ends.append(step)
        self._noted = max(self._noted, steps)
        before, self.current = self.current, bisect_right(self.ends, steps) - 1
        return self.current != before
