"""Controls that do one thing."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Self

from typing_extensions import override

from parlour.ui.toolkit.graphics import REST, Box, Canvas, Point, theme
from parlour.ui.toolkit.widgets.widget import Control, Widget

SQUEEZED_SHARE = 0.65


@dataclass(eq=False, repr=False)
class Button(Control):
    """A plate with a name, an icon, or both. It takes the accent colour while it is lit by the focus."""

    action: Callable[[], object] = lambda: None
    icon: str = ""
    _: KW_ONLY
    strong: bool = False  # the screen's main button, or the one of several that is chosen
    quiet: bool = False  # True if it has dim words, and merges with the panel behind it until it is lit
    icon_only: bool = False
    label: str = ""  # what it shows, if that is less than its name

    _label_share = 1.0  # of its natural width, which the label must have

    def squeezed(self) -> Self:
        """Let its label shrink or wrap somewhat, before its row has to break."""
        self._label_share = SQUEEZED_SHARE
        return self

    @override
    def activate(self, point: Point | None = None) -> None:
        self.action()

    @override
    def natural_width(self, canvas: Canvas) -> float:
        if self.icon_only:
            return theme.CONTROL
        icon = theme.ICON + theme.GAP if self.icon else 0
        label = self._label_share * canvas.width_of(self.label or self.name, theme.STRONG)
        return max(theme.CONTROL, icon + label + 2 * theme.PAD)

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        # Where no focus shows, as under a finger, the main buttons take its colour.
        leading = lit is None and self.strong and not self.pointer_only
        ground = theme.ACCENT if lit is self or leading else theme.CHOSEN if self.strong else theme.RAISED
        if self.quiet and lit is not self:
            ground = theme.PANEL
        label = "" if self.icon_only else self.label or self.name
        canvas.layer(_draw_button, self.box, label, self.icon, ground, self.opacity)


def _draw_button(canvas: Canvas, box: Box, label: str, icon: str, ground: str, opacity: float) -> None:
    ink = {theme.ACCENT: theme.ON_ACCENT, theme.PANEL: theme.DIM}.get(ground, theme.TEXT)
    canvas.panel(box, ground, opacity=opacity)
    inside = box.inset(theme.GAP, theme.SMALL_GAP)
    if icon and label:
        inside = inside.middle(theme.ICON + theme.GAP + canvas.width_of(label, theme.STRONG), inside.h)
        sign, inside = inside.columns(theme.ICON, REST, gap=theme.GAP)
        canvas.icon(icon, sign, ink, opacity)
    elif icon:
        canvas.icon(icon, box.middle(theme.ICON, theme.ICON), ink, opacity)
    if label:
        canvas.text(label, inside, theme.STRONG, ink, "centre", opacity=opacity)


@dataclass(eq=False, repr=False)
class CardButton(Control):
    """A button with a `face` of other widgets. Every card shows the focus by the same frame."""

    action: Callable[[], object]
    face: Widget
    _: KW_ONLY
    chosen: bool = False
    pad: float = theme.PAD
    radius: float = theme.PANEL_RADIUS

    wraps = True

    def __post_init__(self) -> None:
        self.children = [self.face]

    @override
    def activate(self, point: Point | None = None) -> None:
        self.action()

    @override
    def natural_width(self, canvas: Canvas) -> float:
        return max(theme.CONTROL, self.face.wanted_width(canvas) + 2 * self.pad)

    @override
    def natural_height(self, canvas: Canvas, width: float) -> float:
        return max(theme.CONTROL, self.face.wanted_height(canvas, width - 2 * self.pad) + 2 * self.pad)

    @override
    def arrange(self, canvas: Canvas) -> None:
        self.face.place(canvas, self.box.inset(self.pad))

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        ground = theme.CHOSEN if self.chosen else theme.RAISED if lit is self else theme.PANEL
        canvas.layer(Canvas.panel, self.box, ground, self.radius, self.opacity)
        self.face.draw(canvas, lit)
        if lit is self:
            canvas.outline(self.box, theme.ACCENT, self.radius, line=3)
