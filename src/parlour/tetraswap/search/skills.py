"""How each of the computer's players plays."""

from typing import NamedTuple

from parlour.tetraswap.search.chains import Ambition
from parlour.tetraswap.search.planner import PlayStyle


class Skill(NamedTuple):
    """What sets one bot apart from another."""

    key_ticks: int  # the ticks from one key to the next
    plan_ticks: int  # the ticks from the last key of one plan to the first of the next
    nodes: int  # how many swaps it tries in one tick, so few that thinking never costs a frame
    style: PlayStyle
    ambition: Ambition | None = None  # what chains it builds, if any
    hold_ticks: int = 0  # how long it holds a chain back, in wait for an attack to cancel


# Easy, normal and hard are fixed, since players measure themselves against them. The others are tuned so
# that each rung of the ladder beats the one below it about three times in four.
SKILLS: dict[str, Skill] = {
    # This bot values a chain below a plain shape, and so seldom attacks.
    "novice": Skill(key_ticks=36, plan_ticks=380, nodes=1, style=PlayStyle(reaches=(12, 4), beam=1, link=-8)),
    "easy": Skill(key_ticks=30, plan_ticks=270, nodes=1, style=PlayStyle(reaches=(16, 6), beam=1)),
    # It would rather break stones than make a chain.
    "digger": Skill(
        key_ticks=24, plan_ticks=155, nodes=2, style=PlayStyle(reaches=(30, 10), beam=2, link=-11, stone=20)
    ),
    "normal": Skill(
        key_ticks=20, plan_ticks=90, nodes=4, style=PlayStyle(reaches=(40, 12, 8), beam=2, element=2)
    ),
    "counter": Skill(
        key_ticks=12,
        plan_ticks=30,
        nodes=16,
        style=PlayStyle(reaches=(80, 14, 10), beam=3, element=4, link=40, stone=4),
        hold_ticks=240,
    ),
    "hard": Skill(
        key_ticks=9,
        plan_ticks=15,
        nodes=32,
        style=PlayStyle(reaches=(100, 20, 20, 20), beam=4, element=6, link=40, patience=64),
    ),
    "builder": Skill(
        key_ticks=16,
        plan_ticks=45,
        nodes=12,
        style=PlayStyle(reaches=(60, 10), beam=2, element=6, stone=2, attack=12),
        ambition=Ambition(links=5, saves=64, room=84, overhead=20),
    ),
    "champion": Skill(
        key_ticks=10,
        plan_ticks=20,
        nodes=24,
        style=PlayStyle(reaches=(100, 20), beam=3, element=6, stone=8, attack=12),
        ambition=Ambition(links=5, saves=64, room=90, overhead=20),
    ),
}
