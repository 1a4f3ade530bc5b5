"""Short recorded games of every timed mode and version of the rules."""

from functools import cache

from msgspec.structs import replace

from parlour.tetraswap.modes import MODES, timed_setup
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.review.game_review import GameReview
from parlour.tetraswap.search.seating import make_bot

RULES = [
    (name, version)
    for name, mode in MODES.items()
    if mode.timed
    for version in range(1, len(mode.rulesets) + 1)
]


def played_out(setup, bots, ticks):
    """`bots` names who really presses the keys in each seat. Seats past its end are left untouched."""
    recorder = Recorder(setup)
    hands = [make_bot(setup, seat, bot) for seat, bot in enumerate(bots)]
    while not recorder.match.over and recorder.match.ticks < ticks:
        for seat, hand in enumerate(hands):
            for command in hand.commands(recorder.match.wells[seat]):
                recorder.apply(seat, command)
        recorder.match.tick()
    return recorder.recording()


@cache
def game(mode="classic", version=1, seed=1, ticks=3000):
    """A person's game, played for them by the easy bot."""
    seats = MODES[mode].seats
    setup = timed_setup(mode, seed, 4, ("human", "easy")[:seats])
    setup = replace(setup, rules_version=version, timing=MODES[mode].rulesets[version - 1].timing)
    return played_out(setup, ["easy"] * seats, ticks)


@cache
def lost_game():
    """A ranked game that nobody touched."""
    return played_out(timed_setup("classic", 1, 5), [], ticks=100_000)


@cache
def reviewed(recording, seat=0):
    review = GameReview(recording, seat)
    review.complete()
    return review
