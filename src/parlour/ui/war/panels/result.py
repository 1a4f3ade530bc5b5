"""A finished game's story in figures."""

from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.widgets import Panel, Row, Spacer, Text, Widget
from parlour.ui.war.panels.timeline import Timeline

FIGURE = theme.SMALL._replace(weight="Semibold")


def facts_panel(timeline: Timeline) -> Widget:
    """Each figure stands to the right of its label, or below where the two do not fit."""
    rows = (
        Row(Text(label, theme.SMALL, theme.DIM), Row(Spacer(), Text(figure, FIGURE), gap=0).grown(), gap=0)
        for label, figure in timeline.facts
    )
    return Panel(*rows, gap=2, radius=theme.RADIUS)
