"""Where the focus goes: on an arrow key, and when its tree is built anew."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from parlour.ui.toolkit.graphics import Box
from parlour.ui.toolkit.widgets.widget import Control

SIDEWAYS_COST = 8  # how much a control that is out of line counts as further away
SLACK = 1  # Boxes that are less than a unit out of line count as in line.


class Offset(NamedTuple):
    """Where one box lies from another: how far ahead it begins, and how far it is out of line."""

    ahead: float
    aside: float


def neighbour(
    focus: Control, controls: Sequence[Control], direction: tuple[int, int], wrap: bool
) -> Control | None:
    """The nearest control in a direction. Past the last, with `wrap`, it is the one furthest back."""
    offsets = {other: _offset(focus.box, other.box, direction) for other in controls if other is not focus}
    if direction[0]:  # Left and right keep to their row.
        offsets = {other: offset for other, offset in offsets.items() if offset.aside < SLACK}
    ahead = {other: offset for other, offset in offsets.items() if offset.ahead > -SLACK}
    return min(
        ahead or (offsets if wrap else {}),
        key=lambda other: offsets[other].ahead + SIDEWAYS_COST * offsets[other].aside,
        default=None,
    )


def successor(focus: Control, old: Sequence[Control], new: Sequence[Control]) -> Control:
    """The control of a new tree that stands for one of the old tree.

    If there are as many as before, only names and values have changed, so it is the one at the same
    index. Otherwise it is the nearest of those with its name, or failing that the nearest of all.
    """
    if len(old) == len(new):
        return new[old.index(focus)]
    namesakes = [control for control in new if control.name == focus.name]
    return min(namesakes or new, key=lambda control: dist(control.box.centre, focus.box.centre))


def _offset(start: Box, end: Box, direction: tuple[int, int]) -> Offset:
    if direction[0]:  # Turn the question on its side.
        start, end = Box(start.y, start.x, start.h, start.w), Box(end.y, end.x, end.h, end.w)
    ahead = end.y - start.bottom if sum(direction) > 0 else start.y - end.bottom
    apart = max(0, end.x - start.right, start.x - end.right)
    tie_break = abs(end.centre[0] - start.centre[0]) / 10_000
    return Offset(ahead, apart + tie_break)
