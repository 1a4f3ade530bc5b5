"""What a game of War sounds like."""

from parlour.ui.war.pacing import Moment
from parlour.war import Game
from parlour.war.rules import Won

FASTEST_HEARD = 4  # times the usual speed; any faster, and the sounds would be a rattle


def sound_of(game: Game, moment: Moment) -> str:
    """The sound with which a phase begins."""
    position = game.positions[moment.steps]
    if moment.phase != "shown" or not position.verdict:
        return "sweep" if moment.phase == "sweep" else "deal"
    if not isinstance(position.verdict, Won):
        return "war"
    someone_out = any(pile and not pack for pile, pack in zip(position.piles, position.packs, strict=True))
    return "out" if someone_out else "flip"
