"""How each of the computer's players plays."""

from typing import NamedTuple

from parlour.tetraswap.search.planner import PlayStyle


class Skill(NamedTuple):
    """What sets one bot apart from another."""

    key_ticks: int  # the ticks from one key to the next
    plan_ticks: int  # the ticks from the last key of one plan to the first of the next
    nodes: int  # how many swaps it tries in one tick, so few that thinking never costs a frame
    style: PlayStyle
    builds_below: int = 0  # With fewer elements than this it lengthens a chain before it fires it.
    hold_ticks: int = 0  # how long it holds a chain back, in wait for an attack to cancel


SKILLS: dict[str, Skill] = {
    "novice": Skill(key_ticks=40, plan_ticks=420, nodes=1, style=PlayStyle(reaches=(12, 4), beam=1)),
    "easy": Skill(key_ticks=30, plan_ticks=270, nodes=1, style=PlayStyle(reaches=(16, 6), beam=1)),
    "digger": Skill(key_ticks=25, plan_ticks=160, nodes=2, style=PlayStyle(reaches=(30, 10), beam=2)),
    "normal": Skill(
        key_ticks=20, plan_ticks=90, nodes=4, style=PlayStyle(reaches=(40, 12, 8), beam=2, element=2)
    ),
    "counter": Skill(
        key_ticks=16, plan_ticks=60, nodes=8, style=PlayStyle(reaches=(60, 12, 8), beam=2, element=2, link=20)
    ),
    "hard": Skill(
        key_ticks=9,
        plan_ticks=15,
        nodes=32,
        style=PlayStyle(reaches=(100, 20, 20, 20), beam=4, element=6, link=40, patience=64),
    ),
}
SKILLS["builder"] = SKILLS["champion"] = SKILLS["hard"]
