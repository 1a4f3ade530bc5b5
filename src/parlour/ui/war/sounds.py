"""What a game of War sounds like."""

from parlour.ui.war.timing import Moment
from parlour.war import Game
from parlour.war.commentary.occasions import Occasion, celebrated_occasion, is_loss

_VERDICTS = {
    Occasion.ROUND: "flip",
    Occasion.WAR: "war",
    Occasion.WAR_WON: "war-won",
    Occasion.ACE: "ace",
    Occasion.OUT: "out",
    Occasion.VICTORY: "victory",
    Occasion.NO_WINNER: "out",
}


def sound_of(game: Game, moment: Moment, people: int = 0) -> str | None:
    """The sound with which a phase begins. Hurried steps have none, since they would be a rattle."""
    if moment.hurried:
        return None
    if moment.phase == "shown":
        lost = is_loss(game.positions[moment.steps], people)
        return _VERDICTS[Occasion.OUT if lost else celebrated_occasion(game, moment.steps, people)]
    return "deal" if moment.phase in ("deal", "lay") else "sweep"
