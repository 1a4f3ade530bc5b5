"""The line over a well, which tells its news in words. It lies outside the well, and so hides no element."""

from typing import NamedTuple

from parlour.language import number, tr, translatable
from parlour.tetraswap.events import Cleared, Refused
from parlour.tetraswap.run import RunFell, RunRose, RunWell
from parlour.tetraswap.well import Well
from parlour.ui.tetraswap.danger import URGENT
from parlour.ui.tetraswap.drawing.effects import Effects
from parlour.ui.tetraswap.drawing.spectacle import chain_colour
from parlour.ui.toolkit.graphics import Box, Canvas, theme

NEWS_HEIGHT = 36  # units
PILL_HEIGHT = 32  # This holds two lines of the smallest text.

REFUSALS = {
    Refused("empty", swapping=False): translatable("Nothing to select here"),
    Refused("moving", swapping=False): translatable("Still moving: not yet"),
    Refused("stone", swapping=False): translatable("A stone: clear beside it"),
    Refused("empty", swapping=True): translatable("Can't swap into a gap"),
    Refused("moving", swapping=True): translatable("That one is still moving"),
    Refused("edge", swapping=True): translatable("That is the edge"),
    Refused("stone", swapping=True): translatable("Stones don't move"),
    Refused("meter", swapping=True): translatable("No swaps left: wait for one"),
}


class News(NamedTuple):
    """A few words, and the colours of their pill."""

    text: str
    ground: str = theme.TEXT
    ink: str = theme.GROUND


def latest_news(well: Well, effects: Effects, danger: float, big_words: str) -> News | None:
    """The one thing that the player most needs to know about a well in play.

    `big_words` are those that the well itself has no room to show.
    """
    if danger and well.waited:
        return News(tr("No room! Clear something"), theme.ALERT_GROUND, theme.WHITE)
    if big_words:
        return News(big_words, theme.ACCENT, theme.ON_ACCENT)
    for refused, _ in effects.running(Refused):
        return News(tr(REFUSALS[refused]))
    for clear, _ in effects.running(Cleared):
        if clear.link > 1:
            chain = tr("Chain ×{links}", links=clear.link)
            return News(f"{chain}   +{number(effects.points)}", chain_colour(clear.link))
        for rose, _ in effects.running(RunRose):
            run = tr("Run up to ×{run}", run=rose.run)
            return News(f"+{number(clear.points)}   {run}", theme.GOOD)
        if well.feed:  # Without pairs there is no score to speak of.
            return News(f"+{number(clear.points)}", theme.RAISED, theme.TEXT)
    for fell, _ in effects.running(RunFell):
        return News(tr("Run down to ×{run}", run=fell.run), theme.RAISED, theme.TEXT)
    if danger:
        return News(
            tr("Nearly full!") if danger >= URGENT else tr("Filling up"), theme.ALERT_GROUND, theme.WHITE
        )
    if isinstance(well, RunWell) and well.run > 1 and well.spare_swaps == 1:
        return News(tr("Clear now to keep the run"), theme.RAISED, theme.TEXT)
    return None


def draw_news(canvas: Canvas, box: Box, news: News | None, usual: str) -> None:
    """The news on a pill, or else the `usual` words, dimly."""
    if news:
        pill = box.middle(canvas.width_of(news.text, theme.STRONG) + 2 * theme.WIDE_GAP, PILL_HEIGHT)
        canvas.panel(pill, news.ground, pill.h / 2)
        canvas.text(news.text, pill.inset(theme.GAP, 0), theme.STRONG, news.ink, "centre")
    elif usual:
        canvas.text(usual, box, theme.LABEL, theme.DIM, "centre")
