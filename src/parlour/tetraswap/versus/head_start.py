"""The head start, which lets unequal players have a close game by scaling the stones that each one gets.

A head start is a number of steps. Above zero it helps the first seat, and below zero the second.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from parlour.language import tr, translatable


class Step(NamedTuple):
    """One size of head start. A share is how many stones a side gets for each that is sent to it."""

    title: str  # a few words, about `{helped}`
    helped_share: Fraction
    other_share: Fraction
    effect: str  # a sentence for the players, about `{helped}` and `{other}`


# Recordings and the network protocol name a step by its index, so a released one never changes.
STEPS = (
    Step(
        translatable("No head start"),
        Fraction(1),
        Fraction(1),
        translatable("Both get every stone that is sent."),
    ),
    Step(
        # Translators: Small, Medium, Large and Huge are sizes of a head start. A player's name follows.
        translatable("Small, for {helped}"),
        Fraction(1, 2),
        Fraction(1),
        translatable("{helped} gets half the stones."),
    ),
    Step(
        translatable("Medium, for {helped}"),
        Fraction(1, 2),
        Fraction(2),
        translatable("{helped} gets half the stones, and {other} double."),
    ),
    Step(
        translatable("Large, for {helped}"),
        Fraction(1, 4),
        Fraction(3),
        translatable("{helped} gets a quarter of the stones, and {other} triple."),
    ),
    Step(
        translatable("Huge, for {helped}"),
        Fraction(0),
        Fraction(5),
        translatable("{helped} gets no stones, and {other} five times as many."),
    ),
)
HEAD_STARTS = range(1 - len(STEPS), len(STEPS))


def helped_seat(head_start: int) -> int:
    """The seat that a head start helps."""
    return 0 if head_start > 0 else 1


def stone_share(head_start: int, seat: int) -> Fraction:
    """How many stones a seat gets for each that is sent to it."""
    step = STEPS[abs(head_start)]
    return step.helped_share if seat == helped_seat(head_start) else step.other_share


def head_start_title(head_start: int, names: Sequence[str]) -> str:
    """A head start in a few words, such as "Small, for Bo". `names` are by seat."""
    return tr(STEPS[abs(head_start)].title, helped=names[helped_seat(head_start)])


def head_start_effect(head_start: int, names: Sequence[str]) -> str:
    """What a head start does, such as "Bo gets half the stones." `names` are by seat."""
    helped = helped_seat(head_start)
    return tr(STEPS[abs(head_start)].effect, helped=names[helped], other=names[1 - helped])
