"""The daily game's medals. Their targets are the scores that three of the bots make in that very game."""

from collections.abc import Iterable
from itertools import repeat
from typing import NamedTuple

from parlour.tetraswap.modes import daily_setup, start_match
from parlour.tetraswap.search.bot import Bot
from parlour.tetraswap.search.incremental import Steps
from parlour.tetraswap.search.skills import SKILLS

METALS = "bronze", "silver", "gold"
# The first six opponents of the ladder. The scores of the first three here, Pip, Otto and Flint, are medals.
PACESETTERS = "novice", "normal", "hard", "easy", "digger", "counter"


class Medal(NamedTuple):
    """A medal of one day, the score that earns it, and the key of the bot that made that score."""

    metal: str
    target: int
    bot: str


class Medals(NamedTuple):
    """One day's medals."""

    bronze: Medal
    silver: Medal
    gold: Medal

    @classmethod
    def of(cls, scores: Iterable[int]) -> "Medals":
        """From the scores of the `PACESETTERS`. If one beats a better bot, the two change places."""
        ranked = sorted(zip(scores, PACESETTERS[: len(METALS)], strict=False), key=lambda pair: pair[0])
        return cls(*(Medal(metal, *pair) for metal, pair in zip(METALS, ranked, strict=True)))

    def earned(self, score: int) -> Medal | None:
        """The best medal that a score reaches."""
        return next((medal for medal in reversed(self) if score >= medal.target), None)


class Rival(NamedTuple):
    """One of the `PACESETTERS`, and its score in a day's game."""

    score: int
    bot: str


def next_rival(scores: Iterable[int], own_score: int) -> Rival | None:
    """The nearest of the `PACESETTERS` that a score has yet to reach. They lie closer than the medals do."""
    return min(
        (Rival(*each) for each in zip(scores, PACESETTERS, strict=False) if each[0] > own_score), default=None
    )


def pacesetters_scores(day: str) -> Steps[tuple[int, ...]]:
    """Let each of the `PACESETTERS` play a day's game. A tick counts as one node, besides the bot's own."""
    scores = []
    for player in PACESETTERS:
        setup = daily_setup(day, (player,))
        match, bot = start_match(setup), Bot(SKILLS[player])
        while not match.over:
            yield from repeat(None, 1 + bot.nodes_in_next_tick)
            for command in bot.commands(match.wells[0]):
                match.apply(0, command)
            match.tick()
        scores.append(match.wells[0].tally.score)
    return tuple(scores)
