"""The state of a game in words: in the window's title, and in the line at the foot of the table."""

from parlour.ui.war.pacing import Pacing
from parlour.war.commentary import story
from parlour.war.rules import War

POINTER_HINT = "Held by the pointer on the table. Click to play on, or move off to let it run."


def window_title(pacing: Pacing, covered: bool) -> str:
    """`War: round 12 (war 2) (paused)`. A game that is `covered` by a menu counts as paused."""
    moment, positions = pacing.moment, pacing.game.positions
    title = f"War: round {max(1, positions[moment.on_table].round)}"
    showing = positions[moment.finished]
    if isinstance(showing.verdict, War):
        title += f" (war {showing.wars + 1})"
    if pacing.over:
        return f"{title} (game over)"
    return f"{title} (paused)" if pacing.holding or covered else title


def hint(pacing: Pacing, resume_key: str) -> str:
    """Why the game is not running, and what would make it. Nothing while it runs."""
    if pacing.over:
        return story.ending(pacing.game).reason if pacing.game.winner else ""
    if pacing.jumping:
        return "Finding the place…"
    if pacing.paused:
        return f"Paused. Click the table for one step, or press {resume_key} to let it run."
    return POINTER_HINT if pacing.stopping else ""
