"""The strip at the foot of the window. The screens make room for it, so that it covers nothing."""

from math import ceil
from typing import NamedTuple

from parlour.language import tr
from parlour.store.notices import Failure
from parlour.ui.toolkit.graphics import REST, Canvas, theme
from parlour.ui.toolkit.widgets.toasts import draw_toast, toast_height

WARNING_HEIGHT = 36  # units, which hold two lines of text on a phone


class Footer(NamedTuple):
    """Why saving fails, for as long as it does, and any notice that has found no free place on the screen."""

    failure: Failure = None
    notice: str = ""

    @property
    def warning(self) -> str:
        """What it says of the failure."""
        return tr("Not saving: {cause}.", cause=self.failure and tr(self.failure))

    def pixels(self, window: Canvas) -> int:
        """The footer's height, given a canvas that fills the window. It never takes more than half."""
        notice = toast_height(window, self.notice, window.area.w) if self.notice else 0
        wanted = ceil((notice + (WARNING_HEIGHT if self.failure else 0)) * window.scale)
        return min(wanted, window.size[1] // 2)


def draw_footer(canvas: Canvas, footer: Footer) -> None:
    """Fill the canvas's footer."""
    above, below = canvas.footer.rows(REST, WARNING_HEIGHT if footer.failure else 0)
    if footer.notice:
        draw_toast(canvas, footer.notice, above)
    if footer.failure:
        canvas.panel(below, theme.ALERT_GROUND, radius=0)
        canvas.text(footer.warning, below.inset(theme.GAP, 0), theme.LABEL, theme.WHITE, "centre")
