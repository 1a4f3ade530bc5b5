"""The end of a game: who won, its main figures, and what to do next. It lies beside the table."""

from collections.abc import Sequence

from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.widgets import Button, Column, Grid, Panel, Row, Scroll, Spacer, Text, Widget
from parlour.ui.war.panels.timeline import Timeline
from parlour.war.commentary import story

FIGURE = theme.SMALL._replace(weight="Semibold")


def result_panel(timeline: Timeline, tally: str, buttons: Sequence[Button]) -> Widget:
    """The winner's name, the buttons with the main one by itself, and then the tally and the story."""
    main, *others = buttons
    return Panel(
        Text(story.ending(timeline.game).headline, theme.HEADING, theme.ACCENT, "centre"),
        main,
        Grid(*others, across=len(others), gap=theme.SMALL_GAP),
        Scroll(Column(_tally_line(tally), facts(timeline), gap=0)),
        gap=theme.SMALL_GAP,
        pad=theme.GAP,
        radius=theme.RADIUS,
    )


def phone_result(tally: str, buttons: Sequence[Button], upright: bool) -> Widget:
    """The tally and the buttons alone. The table names the winner, and the story is with the chart."""
    told = _tally_line(tally)
    if upright:
        return Column(told, Grid(*buttons, across=len(buttons), gap=theme.SMALL_GAP), gap=theme.SMALL_GAP)
    return Column(told, *buttons, gap=theme.SMALL_GAP)


def facts(timeline: Timeline) -> Widget:
    """A finished game's figures. Each stands to the right of its label, or below where the two do not fit."""
    rows = (
        Row(Text(label, theme.SMALL, theme.DIM), Row(Spacer(), Text(figure, FIGURE), gap=0).grown(), gap=0)
        for label, figure in timeline.facts
    )
    return Column(*rows, gap=2, pad=theme.SMALL_GAP)


def _tally_line(tally: str) -> Widget | None:
    return Text(tally, FIGURE, align="centre") if tally else None
