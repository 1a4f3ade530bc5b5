"""How medals, and a run of days, are shown."""

from collections.abc import Collection
from datetime import date, timedelta
from itertools import count

from parlour.tetraswap.medals import Medal, Medals
from parlour.ui.tetraswap.names import RUNG_NAMES
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.widgets import Centred, Column, Grid, Icon, Row, Text, Widget

METAL_COLOURS = {"bronze": "#d9915a", "silver": "#cfd8e6", "gold": "#ffd75e"}
LARGE_MEDAL = 30  # units


def medal_badge(medal: Medal) -> Widget:
    """A medal's sign and its name."""
    colour = METAL_COLOURS[medal.metal]
    return Row(Icon("medal", colour), Text(medal.metal.title(), theme.LABEL, colour), gap=theme.SMALL_GAP)


def medal_shelf(medals: Medals, score: int) -> Widget:
    """A day's three medals, each with its target and whose score that is. Those earned have a tick."""

    def place(medal: Medal) -> Widget:
        earned, colour = score >= medal.target, METAL_COLOURS[medal.metal]
        sign = Icon("medal", colour if earned else theme.CHOSEN, LARGE_MEDAL)
        return Column(
            Centred(Row(sign, Icon("tick", colour) if earned else None, gap=0)),
            Text(f"{medal.metal.title()} {medal.target:,}", theme.LABEL, colour, "centre"),
            Text(f"{RUNG_NAMES[medal.bot]}'s score", theme.LABEL, theme.DIM, "centre"),
            gap=0,
        )

    return Grid(*map(place, medals), across=len(medals), gap=theme.SMALL_GAP)


def run_words(played: Collection[str], today: str) -> str:
    """On how many days in a row the daily game has been played, if that is more than one.

    Today's game can still be played, so it ends no run.
    """
    last = date.fromisoformat(today) - timedelta(days=0 if today in played else 1)
    run = next(days for days in count() if (last - timedelta(days)).isoformat() not in played)
    return f"{run} days in a row" if run > 1 else ""
