"""Running totals of games. Their size does not depend on how many games there were."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple, Self

from parlour.war.game import Outcome
from parlour.war.study.plan import GameResult


class Record(NamedTuple):
    """A game that is the shortest or the longest so far."""

    rounds: int
    seed: int


@dataclass
class Totals:
    """Counts of games. All are whole numbers, so the order in which tallies are added changes nothing."""

    outcomes: Counter[Outcome] = field(default_factory=Counter)
    hands_dealt: Counter[int] = field(default_factory=Counter)  # by the aces in them
    rounds_played: int = 0
    # The rest is about the games that were won.
    wins: Counter[int] = field(default_factory=Counter)  # by seat
    hands_won: Counter[int] = field(default_factory=Counter)  # by the aces in them
    lengths: Counter[int] = field(default_factory=Counter)  # by rounds
    wars: int = 0
    records: list[Record] = field(default_factory=list)  # the shortest, then the longest

    @classmethod
    def of(cls, results: Iterable[GameResult]) -> Self:
        """The tally of some games."""
        tally = cls()
        for result in results:
            tally.count(result)
        return tally

    @property
    def games(self) -> int:
        """How many games are counted."""
        return self.outcomes.total()

    def count(self, result: GameResult) -> None:
        """Count one more game."""
        self.outcomes[result.outcome] += 1
        self.hands_dealt.update(result.aces)
        self.rounds_played += result.rounds
        if result.winner is not None:
            self.wins[result.winner] += 1
            self.hands_won[result.aces[result.winner]] += 1
            self.lengths[result.rounds] += 1
            self.wars += result.wars
            self._keep_extremes([Record(result.rounds, result.seed)])

    def add(self, other: "Totals") -> None:
        """Count another tally's games too."""
        self.outcomes.update(other.outcomes)
        self.hands_dealt.update(other.hands_dealt)
        self.rounds_played += other.rounds_played
        self.wins.update(other.wins)
        self.hands_won.update(other.hands_won)
        self.lengths.update(other.lengths)
        self.wars += other.wars
        self._keep_extremes(other.records)

    def mean(self) -> float:
        """The mean length of the games that were won."""
        return sum(rounds * games for rounds, games in self.lengths.items()) / self.lengths.total()

    def median(self) -> float:
        """The middle length, or the mean of the middle two."""
        won = self.lengths.total()
        return (self._nth_shortest((won + 1) // 2) + self._nth_shortest(won // 2 + 1)) / 2

    def percentile(self, percent: int) -> int:
        """The least length within which `percent` of the won games ended."""
        return self._nth_shortest(math.ceil(self.lengths.total() * percent / 100))

    def _nth_shortest(self, place: int) -> int:
        lengths = sorted(self.lengths)
        within = accumulate(self.lengths[rounds] for rounds in lengths)
        return next(rounds for rounds, games in zip(lengths, within, strict=True) if games >= place)

    def _keep_extremes(self, records: list[Record]) -> None:
        """Keep the shortest and the longest. Between equals, the lowest seed."""
        if candidates := self.records + records:
            self.records = [
                min(candidates),
                max(candidates, key=lambda record: (record.rounds, -record.seed)),
            ]
