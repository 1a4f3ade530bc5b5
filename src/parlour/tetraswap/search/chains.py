"""How the strongest bots build a long chain: by making a clear that they have found longer, swap by swap.

The planner stops at a clear, and so finds long chains only by luck. Here the last swap of its plan, the
*trigger*, is held back. Every other swap that clears nothing is tried just before it, to see what the
trigger would then set off. The best of them joins the plan, and the search begins again from there.
"""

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
)


def lengthen(plan: Candidate, observed: Observation, style: PlayStyle, most_swaps: int) -> Steps[Candidate]:
    """The plan with more swaps before its trigger, for as long as each pays for its keys."""
    while plan.clears and len(plan.moves) < most_swaps:
        better = yield from _with_one_more_swap(plan, observed, style)
        if better is plan:
            break
        plan = better
    return plan


def _with_one_more_swap(plan: Candidate, observed: Observation, style: PlayStyle) -> Steps[Candidate]:
    """The best plan with one more swap before the trigger, or `plan` itself if none is better."""
    bitboard, best = observed.bitboard, plan
    *earlier, trigger = plan.moves
    for swap, prepared in try_swaps(trigger.expected, nearest_first(bitboard, trigger.swap.start)):
        yield  # This swap and the trigger each cost a node.
        if bitboard.settle(prepared | observed.loose)[1]:
            continue
        for _, fired in try_swaps(prepared, [trigger.swap]):
            yield
            gain = clear_gain(observed, style, *bitboard.settle(fired | observed.loose))
            if gain > plan.gain:
                moves = (*earlier, Move(swap, trigger.expected), Move(trigger.swap, prepared))
                longer = plan._replace(
                    gain=gain, keys=keys_for(observed.cursor, moves), moves=moves, steady=fired
                )
                best = longer if longer.pays_better(best, style) else best
    return best
