"""The frame that every menu shares: a heading, a body that scrolls, and a way back."""

from collections.abc import Iterator, Sequence

from typing_extensions import override

from parlour.language import tr
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens.screen import Screen
from parlour.ui.toolkit.widgets import Button, Centred, Column, Control, Row, Scroll, Spacer, Text, Widget

# A page is no larger than one of these. A bigger window gets wider margins.
WIDE_PAGE = 1060, 1000
NARROW_PAGE = 820, 860  # for a page that is one column of rows
HEADING_HEIGHT = 52
BACK_WIDTH = 120
ACTION_WIDTH = 190


class Page(Column):
    """A screen's whole tree. Its `actions` stand opposite Back, with the `aside` between them.

    The `corner` is a control that belongs to the heading. On a phone Back is an arrow before the heading,
    and the corner is the body's first row.
    """

    def __init__(
        self,
        screen: Screen,
        heading: str,
        *body: Widget | None,
        actions: Sequence[Button] = (),
        aside: Widget | None = None,
        corner: Widget | None = None,
        largest: tuple[float, float] = WIDE_PAGE,
    ) -> None:
        area = screen.navigator.area
        back, title = Button(tr("Back"), screen.back, "left"), Text(heading, screen.metrics.title).grown()
        if area.small:
            back.icon_only = title.keep_clear = True
            # On its side a phone has width to spare and no height, so the actions join the heading.
            beside, below = ((), actions) if area.tall else (actions, ())
            header = Row(back, title.sized(0, theme.CONTROL), *beside)
            footer = Row(*(action.grown() for action in below)) if below else None
            super().__init__(header, Scroll(corner, *body), aside, footer, pad=theme.PAD)
        else:
            header = Row(title, corner and Centred(corner))
            footer = Row(
                back.sized(BACK_WIDTH, theme.CONTROL),
                (aside or Spacer()).grown(),
                *(action.sized(ACTION_WIDTH, theme.CONTROL) for action in actions),
            )
            frame = Column(header.sized(height=HEADING_HEIGHT), Scroll(*body), footer, gap=theme.WIDE_GAP)
            super().__init__(Centred(frame, *largest).grown(), pad=theme.MARGIN)
        self._order = [*(part for part in (*body, aside) if part), *actions, *filter(None, [corner]), back]

    @override
    def controls(self) -> Iterator[Control]:
        """The focus starts in the body, wherever the other controls stand."""
        for part in self._order:
            yield from part.controls()


class Section(Column):
    """Some rows under a small label."""

    def __init__(self, label: str, *rows: Widget | None) -> None:
        super().__init__(
            Column(Text(label.upper(), theme.LABEL, theme.DIM), pad=theme.SMALL_GAP),
            *rows,
            gap=theme.SMALL_GAP,
        )
