"""The state of a game in words: for the window's title, the foot of the table, and a screen reader."""

from collections import Counter
from collections.abc import Iterable

from parlour.ui.war.pacing import Pacing
from parlour.war.cards import DECK
from parlour.war.commentary import story
from parlour.war.commentary.occasions import announcement
from parlour.war.deal import Deal
from parlour.war.game import STANDARD_RULES, Game
from parlour.war.rules import War

POINTER_HINT = "Held by the pointer on the table. Click to play on, or move off to let it run."
TAP_HINT = "Held. Tap the table for one step, or Resume to let it run."
TAP_TO_HOLD = "Tap the table to hold the game."
TIP_STEPS = 4  # That tip shows during so many of a game's first steps.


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


def deal_told(game: Game) -> str:
    """Where the cards came from, or how many there are, and whether house rules are in force."""
    deal = game.deal
    told = f"Deal {deal.seed}" if deal.numbered else "Given cards"
    if deal.size < len(DECK):
        told = f"{deal.size} of the {len(DECK)} cards in play"
    return told if game.rules == STANDARD_RULES else f"{told} · house rules"


def hint(pacing: Pacing, resume_key: str, touching: bool) -> str:
    """Why the game is not running, and what would make it. At first a finger is told how to hold."""
    if pacing.over:
        return story.ending(pacing.game).reason if pacing.game.winner else ""
    if pacing.jumping:
        return "Finding the place…"
    if pacing.paused and touching:
        return TAP_HINT
    if pacing.paused:
        return f"Paused. Click the table for one step, or press {resume_key} to let it run."
    if pacing.stopping:
        return POINTER_HINT
    return TAP_TO_HOLD if touching and pacing.steps < TIP_STEPS else ""


def spoken(pacing: Pacing) -> str:
    """What a screen reader is told: the result, or the step that is held. Nothing while the game runs."""
    game, steps = pacing.game, pacing.steps
    if pacing.over:
        return str(story.ending(game))
    if not pacing.holding or pacing.jumping:
        return ""
    told = announcement(game, steps)
    return f"Round {game.positions[steps].round:,}. {told}" if steps else str(told)


def tally(winners: Iterable[int], deal: Deal) -> str:
    """`Games won: Ann (2), Bo (1)`, with the leader first. Nothing before the first win."""
    scores = [f"{deal.name(seat)} ({wins})" for seat, wins in Counter(winners).most_common()]
    return f"Games won: {', '.join(scores)}" if scores else ""
