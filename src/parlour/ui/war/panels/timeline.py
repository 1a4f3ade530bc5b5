"""The rounds that have been shown so far, which the chart and the log both list."""

from bisect import bisect_right
from functools import cached_property

from parlour.war.commentary import story
from parlour.war.commentary.odds import odds
from parlour.war.game import Game
from parlour.war.rules import Position, Won


class Timeline:
    """The rounds of a game that have been shown. Round 0 is the deal.

    After going back, some rounds lie ahead of the `current` one.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.ends = [0]  # for each round, the number of steps at its end
        self.current = 0  # the last round finished at the moment on screen
        self._noted = 0  # how many steps have been searched for the ends of rounds
        self._odds: dict[int, list[float]] = {}  # by round, once worked out

    @property
    def last(self) -> int:
        """The furthest round that has been shown."""
        return len(self.ends) - 1

    def position(self, number: int) -> Position:
        """The position at the end of a round."""
        return self.game.positions[self.ends[number]]

    @cached_property
    def facts(self) -> list[tuple[str, str]]:
        """The game's story in figures. They are cached, since they need every round."""
        return story.highlights(self.game)

    def odds(self, number: int) -> list[float]:
        """Each seat's odds at the end of a round."""
        if number not in self._odds:
            self._odds[number] = odds(self.position(number).packs)
        return self._odds[number]

    def follow(self, steps: int) -> None:
        """Note that this many steps are finished."""
        for step in range(self._noted + 1, steps + 1):
            if isinstance(self.game.positions[step].verdict, Won):
                self.ends.append(step)
        self._noted = max(self._noted, steps)
        self.current = bisect_right(self.ends, steps) - 1
