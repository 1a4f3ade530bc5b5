"""The one picture that a newcomer sees before their first game."""

from parlour.tetraswap.setup import Setup
from parlour.ui.kit import theme
from parlour.ui.kit.box import REST
from parlour.ui.kit.canvas import Canvas
from parlour.ui.kit.page import Page
from parlour.ui.kit.stage import Stage
from parlour.ui.kit.widgets import Button
from parlour.ui.tetraswap.help import draw_swap_story
from parlour.ui.tetraswap.play import PlayScreen
from parlour.ui.tetraswap.tutorial import TutorialScreen

STEPS = (
    "Move with {move}, and select with {select}. Or click.",
    "Press a direction, or drag, to swap it with a neighbour.",
    "Join four of a colour to clear them. Last as long as you can!",
)


class Intro(Page):
    """Offers the game that was asked for, or the tutorial first."""

    heading = "Join four of a colour"
    largest = 960, 520

    def __init__(self, stage: Stage, setup: Setup) -> None:
        super().__init__(stage)
        stage.settings.seen_intro = True
        self.buttons = [
            Button("One-minute tutorial", lambda: stage.replace(self, TutorialScreen(stage))),
            Button("Play", lambda: stage.replace(self, PlayScreen(stage, setup)), "play", strong=True),
        ]
        self.form.focus = self.buttons[-1]

    def draw(self, canvas: Canvas) -> None:
        """The picture, with a sentence under each of its three parts."""
        super().draw(canvas)
        canvas.panel(self.body, theme.PANEL, theme.PANEL_RADIUS)
        picture, words = self.body.inset(theme.WIDE_GAP).rows(REST, 72, gap=theme.GAP)
        canvas.layer(draw_swap_story, picture)
        for step, box in zip(STEPS, words.grid(len(STEPS), 1, theme.MARGIN), strict=True):
            canvas.text(self.stage.bindings.spelled(step), box, theme.STRONG, align="centre")
