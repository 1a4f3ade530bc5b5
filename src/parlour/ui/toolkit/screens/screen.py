"""What every screen is."""

from typing import TYPE_CHECKING

from parlour.ui.toolkit.graphics.box import Box
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.input.inputs import Input, Listening

if TYPE_CHECKING:
    from parlour.ui.toolkit.screens.stage import Stage


class Screen:
    """Takes inputs, advances by the time that it is given, and draws on any canvas.

    It reads no clock and no device, so tests and screenshots drive it exactly as the window does.
    """

    overlay = False  # whether the screen beneath shows through
    listening: Listening = "actions"

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage

    @property
    def title(self) -> str | None:
        """The window's title, or None to leave it to the screen beneath."""
        return None

    @property
    def on_top(self) -> bool:
        """Whether this is the screen that gets the input."""
        return self.stage.screens[-1:] == [self]

    def arrange(self, area: Box) -> None:
        """Lay the screen out. Called whenever it comes to the top, and when the window's size changes."""

    def handle(self, event: Input) -> None:
        """Act on one input."""

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether anything is in motion."""
        return False

    def draw_ground(self, canvas: Canvas) -> None:
        """Draw what lies under everything else and never moves."""
        canvas.ground()

    def draw(self, canvas: Canvas) -> None:
        """Draw the screen as it is now."""

    def prepare(self, canvas: Canvas) -> None:
        """Use a frame in which nothing moves to make one picture that will soon be needed."""

    def leave(self) -> None:
        """The screen is about to go for good."""
