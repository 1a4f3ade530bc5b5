"""The state of a game in words: for the window's title, the foot of the table, and a screen reader."""

from collections import Counter
from collections.abc import Iterable

from parlour.language import tr, tr_count
from parlour.ui.war.pacing import Pacing
from parlour.war.cards import DECK
from parlour.war.commentary import story
from parlour.war.commentary.occasions import announcement
from parlour.war.deal import Deal
from parlour.war.game import STANDARD_RULES, Game
from parlour.war.rules import War

TIP_STEPS = 4  # A finger is told how to hold during so many of a game's first steps.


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
    told = tr("Deal {number}", number=str(deal.seed)) if deal.numbered else tr("Given cards")
    if deal.size < len(DECK):
        told = tr_count("{count} of the 52 cards in play", "{count} of the 52 cards in play", deal.size)
    return told if game.rules == STANDARD_RULES else " · ".join([told, tr("house rules")])


def hint(pacing: Pacing, resume_key: str, touching: bool) -> str:
    """Why the game is not running, and what would make it. At first a finger is told how to hold."""
    if pacing.over:
        return story.ending(pacing.game).reason if pacing.game.winner else ""
    if pacing.jumping:
        # Translators: shown while the game jumps to a distant round.
        return tr("Finding the place…")
    if pacing.paused and touching:
        return tr("Held. Tap the table for one step, or Resume to let it run.")
    if pacing.paused:
        return tr("Paused. Click the table for one step, or press {key} to let it run.", key=resume_key)
    if pacing.stopping:
        return tr("Held by the pointer. Click for a step, or move away.")
    return tr("Tap the table to hold the game.") if touching and pacing.steps < TIP_STEPS else ""


def is_held_at_table(pacing: Pacing, touching: bool) -> bool:
    """Whether the `hint` says that a tap, or the pointer on the table, holds the game."""
    return not (pacing.over or pacing.jumping) and (touching if pacing.paused else pacing.stopping)


def spoken(pacing: Pacing) -> str:
    """What a screen reader is told: the result, or the step that is held. Nothing while the game runs."""
    game, steps = pacing.game, pacing.steps
    if pacing.over:
        return str(story.ending(game))
    if not pacing.holding or pacing.jumping:
        return ""
    told = announcement(game, steps)
    heading = tr("Round {number}", number=game.positions[steps].round)
    return f"{heading}. {told}" if steps else str(told)


def tally(winners: Iterable[int], deal: Deal) -> str:
    """`Games won: Ann (2), Bo (1)`, with the leader first. Nothing before the first win."""
    scores = [f"{deal.name(seat)} ({wins})" for seat, wins in Counter(winners).most_common()]
    return tr("Games won: {scores}", scores=", ".join(scores)) if scores else ""
