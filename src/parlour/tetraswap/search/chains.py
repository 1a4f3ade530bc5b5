"""How the strongest bots build a long chain: by making a clear that they have found longer, swap by swap.

The planner stops at a clear, and so finds long chains only by luck. Here the last swap of its plan, the
*trigger*, is held back. Every other swap that clears nothing is tried just before it, to see what the
trigger would then set off. The best of them joins the plan, and the search begins again from there.
"""

from typing import NamedTuple

from parlour.tetraswap.search.bitboard import try_swaps
from parlour.tetraswap.search.incremental import Steps
from parlour.tetraswap.search.planner import (
    Candidate,
    Move,
    Observation,
    PlayStyle,
    clear_gain,
    keys_for,
    nearest_first,
    plan,
)


class Ambition(NamedTuple):
    """What chains a bot builds. The limits count the elements in its well and those on their way."""

    links: int  # the shortest chain that the bot fires while saving up
    saves: int  # Below this limit it saves its elements up for such a chain.
    room: int  # Below this limit it builds at all. Above, it is in a hurry, and plans as any other bot.
    overhead: int  # in place of its style's, while it builds


def build(observed: Observation, style: PlayStyle, ambition: Ambition, swaps: int) -> Steps[Candidate]:
    """A plan for a long chain, lengthened while `swaps` allow. One that is still too short is not fired."""
    style = style._replace(overhead=ambition.overhead, patience=0)
    best = yield from plan(observed, style)
    while best.links and len(best.moves) < swaps:
        longer = yield from _with_one_more_swap(best, observed, style)
        if longer is best:
            break
        best = longer
    if 0 < best.links < ambition.links and observed.load < ambition.saves:
        return best._replace(moves=best.moves[:-1], links=0)
    return best


def _with_one_more_swap(chain: Candidate, observed: Observation, style: PlayStyle) -> Steps[Candidate]:
    """The best plan with one more swap before the trigger, or `chain` itself if none pays for its keys."""
    bitboard, best = observed.bitboard, chain
    *earlier, trigger = chain.moves
    for swap, prepared in try_swaps(trigger.expected, nearest_first(bitboard, trigger.swap.start)):
        yield
        if bitboard.cores(prepared | observed.loose):
            continue
        for _, fired in try_swaps(prepared, [trigger.swap]):
            yield  # Playing the chain out costs about as much as two more swaps tried.
            yield
            after, links = bitboard.settle(fired | observed.loose)
            if links > chain.links:
                moves = (*earlier, Move(swap, trigger.expected), Move(trigger.swap, prepared))
                gain, keys = clear_gain(observed, style, after, links), keys_for(observed.cursor, moves)
                longer = chain._replace(gain=gain, keys=keys, moves=moves, steady=fired, links=links)
                best = longer if longer.pays_better(best, style) else best
    return best
