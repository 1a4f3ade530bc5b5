"""What is on its way to a well, for a player to see, whichever rules the well plays by."""

from typing import NamedTuple

from parlour.tetraswap.versus.attacks import VersusWell
from parlour.tetraswap.versus.extra_pairs import ExtraPairsWell
from parlour.tetraswap.well import Well


class IncomingPair(NamedTuple):
    """One pair that the opponent has sent."""

    flying: bool  # True until it arrives, and so cannot yet be cancelled
    ticks: int  # until a flying pair arrives, or until a waiting one may enter


def incoming(well: Well) -> list[IncomingPair]:
    """The opponent's pairs, the soonest first. A well that plays alone has none."""
    if isinstance(well, VersusWell):
        waiting, in_flight = well.waiting, well.in_flight
    else:
        waiting, in_flight = well.threats if isinstance(well, ExtraPairsWell) else (), ()
    pairs = [IncomingPair(flying=False, ticks=max(0, pair.due - well.ticks)) for pair in waiting]
    for attack in in_flight:
        pairs += [IncomingPair(flying=True, ticks=attack.arrives - well.ticks)] * attack.pairs
    return pairs
