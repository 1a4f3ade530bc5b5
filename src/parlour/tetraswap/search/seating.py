"""Putting a computer player in a seat."""

from parlour.rng import Generator
from parlour.tetraswap.modes import ruleset_of
from parlour.tetraswap.players import SCRIBBLER
from parlour.tetraswap.search.bot import Bot
from parlour.tetraswap.search.scribbler import Scribbler
from parlour.tetraswap.search.skills import SKILLS
from parlour.tetraswap.setup import Setup, streams


def make_bot(setup: Setup, seat: int, player: str | None = None) -> Bot | Scribbler:
    """The bot that a set-up names for a seat, or the bot `player` to take that seat over at any moment."""
    player = player or setup.players[seat]
    generator = seat_generator(setup, seat)
    if player == SCRIBBLER:
        return Scribbler(generator)
    return Bot(SKILLS[player], generator if ruleset_of(setup).varied_bots else None)


def seat_generator(setup: Setup, seat: int) -> Generator:
    """The random generator of the player in one seat, which no other seat or seed shares."""
    return Generator(Generator(streams(setup.seed).bots ^ seat).next())
