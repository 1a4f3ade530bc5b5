"""The one picture that a newcomer sees before their first game."""

from parlour.tetraswap.setup import Setup
from parlour.ui.destinations import Contest, Place
from parlour.ui.tetraswap.drawing.help import draw_swap_story
from parlour.ui.toolkit.graphics import REST, Canvas, theme
from parlour.ui.toolkit.screens import Page, ScreenStack
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button

STEPS = (
    "Move with {move}, and select with {select}. Or click.",
    "Press a direction, or drag, to swap it with a neighbour.",
    "Join four of a colour to clear them. Last as long as you can!",
)


class Intro(Page):
    """Offers the game that was asked for, or the tutorial first."""

    heading = "Join four of a colour"
    largest = 960, 520

    def __init__(self, stack: ScreenStack, services: Services, game: Setup | Contest) -> None:
        super().__init__(stack, services)
        services.settings.seen_intro = True
        self.buttons = [
            Button("One-minute tutorial", lambda: stack.open(Place.TUTORIAL, instead_of=self)),
            Button("Play", lambda: stack.open(game, instead_of=self), "play", strong=True),
        ]
        self.form.focus = self.buttons[-1]

    def draw(self, canvas: Canvas) -> None:
        """The picture, with a sentence under each of its three parts."""
        super().draw(canvas)
        canvas.panel(self.body, theme.PANEL, theme.PANEL_RADIUS)
        picture, words = self.body.inset(theme.WIDE_GAP).rows(REST, 72, gap=theme.GAP)
        canvas.layer(draw_swap_story, picture)
        for step, box in zip(STEPS, words.grid(len(STEPS), 1, theme.MARGIN), strict=True):
            canvas.text(self.services.bindings.with_key_names(step), box, theme.STRONG, align="centre")
