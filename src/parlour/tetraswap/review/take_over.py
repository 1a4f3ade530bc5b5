"""Playing on from any moment of a recorded game."""

from msgspec.structs import replace

from parlour.tetraswap.match import MatchResult
from parlour.tetraswap.players import BOTS, HUMAN
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.timing import TICKS_PER_SECOND

STAND_IN = "normal"  # the bot that plays on for another person
LAST_TICKS = 20 * TICKS_PER_SECOND  # how much of a game its end screen offers again


def take_over(recording: Recording, tick: int, seat: int) -> Recording:
    """The game as it stood at `tick`, unfinished, with a person in `seat` and a bot in any other.

    The player has seen what is coming, so the new game is neither ranked nor a daily one. The result has no
    tallies: finding them takes a replay, which the `Recorder` that plays on will make anyway.
    """
    last = recording.result.ticks - 1 if recording.result.finished else recording.result.ticks
    tick = max(0, min(tick, last))
    players = [player if player in BOTS else STAND_IN for player in recording.setup.players]
    players[seat] = HUMAN
    return Recording(
        replace(recording.setup, players=tuple(players), chosen=True, daily=None),
        tuple(entry for entry in recording.entries if entry.tick < tick),
        MatchResult(tick, finished=False, winner=None, tallies=()),
    )


def last_seconds(recording: Recording, seat: int) -> Recording:
    """The game from twenty seconds before its end, to be played again."""
    return take_over(recording, recording.result.ticks - LAST_TICKS, seat)
