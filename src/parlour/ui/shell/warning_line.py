"""The line at the foot of the window that stays for as long as something is not being saved."""

from parlour.ui.pictures import Size
from parlour.ui.toolkit.graphics import Canvas, theme
from parlour.ui.toolkit.graphics.box import pixels_per_unit

HEIGHT = 36  # units, which hold two lines of text on a phone


def warning_words(failure: str) -> str:
    """What the line says."""
    return f"Not saving: {failure}."


def warning_pixels(size: Size, density: float) -> int:
    """How high the line is in a window."""
    return round(HEIGHT * pixels_per_unit(*size, density))


def draw_warning(canvas: Canvas, failure: str) -> None:
    """Fill the canvas's footer."""
    canvas.panel(canvas.footer, theme.ALERT_GROUND, radius=0)
    canvas.text(warning_words(failure), canvas.footer.inset(theme.GAP, 0), theme.LABEL, theme.WHITE, "centre")
