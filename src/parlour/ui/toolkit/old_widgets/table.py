"""Tables whose rows can be chosen."""

from dataclasses import dataclass, field
from datetime import datetime

from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.graphics.typesetting import Align
from parlour.ui.toolkit.old_widgets.basic import Button

Columns = tuple[tuple[float, Align], ...]  # the width of each, and how its text is aligned


@dataclass(eq=False)
class Row(Button):
    """A line of a table, which can be chosen."""

    cells: tuple[str, ...] = field(kw_only=True)
    columns: Columns = field(kw_only=True)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """The cells on a plate."""
        canvas.panel(self.box, theme.ACCENT if focused else theme.PANEL)
        draw_cells(
            canvas,
            self.box,
            self.cells,
            self.columns,
            theme.STRONG,
            theme.ON_ACCENT if focused else theme.TEXT,
        )


def draw_cells(
    canvas: Canvas, box: Box, cells: tuple[str, ...], columns: Columns, style: theme.Style, ink: str
) -> None:
    """One line of a table, or its titles."""
    places = box.inset(12, 0).columns(*(width for width, _ in columns), gap=12)
    for text, (_, align), room in zip(cells, columns, places, strict=True):
        canvas.text(text, room, style, ink, align)


def day(when: datetime) -> str:
    """A date as a cell: `25 Dec 2026`."""
    return f"{when.day} {when:%b %Y}"
