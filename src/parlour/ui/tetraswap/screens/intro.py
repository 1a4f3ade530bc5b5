"""The one picture that a newcomer sees before their first game."""

from parlour.tetraswap.modes import ruleset_of
from parlour.ui.destinations import Contest
from parlour.ui.tetraswap.drawing.help import draw_swap_story, help_for
from parlour.ui.tetraswap.screens.tutorial import FIRST_COURSE, TutorialScreen
from parlour.ui.toolkit import screens, widgets
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.old_screens import HelpPage, Page, ScreenStack
from parlour.ui.toolkit.old_widgets import Button, Widget
from parlour.ui.toolkit.services import Services

WORDS_HEIGHT = 72
STEPS = (
    "Move with {move}, and select with {select}. Or click.",
    "Press a direction, or drag, to swap it with a neighbour.",
    "Join four of a colour to clear them. Last as long as you can!",
)


def introduction(stack: ScreenStack, services: Services, game: Contest) -> screens.Screen:
    """The page that explains a game before it starts. One with the swap meter needs its whole help."""
    if not ruleset_of(game.setup).metered:
        return Intro(stack, services, game)
    services.settings.seen_meter = True
    return HelpFirst(stack, services, game)


class HelpFirst(HelpPage):
    """A game's whole help, with a button that starts it."""

    def __init__(self, stack: ScreenStack, services: Services, game: Contest) -> None:
        super().__init__(stack, services, help_for(game.setup))
        self._game = game

    def actions(self) -> list[widgets.Button]:
        """Play."""
        return [
            widgets.Button("Play", lambda: self.stack.open(self._game, instead_of=self), "play", strong=True)
        ]


class Intro(Page):
    """Offers the game that was asked for, or the tutorial first."""

    heading = "Join four of a colour"
    largest = 960, 520

    def __init__(self, stack: ScreenStack, services: Services, game: Contest) -> None:
        super().__init__(stack, services)
        services.settings.seen_intro = True
        course = FIRST_COURSE._replace(game=lambda settings: game)
        self.buttons = [
            Button(
                "One-minute tutorial", lambda: stack.replace(self, TutorialScreen(stack, services, course))
            ),
            Button("Play", lambda: stack.open(game, instead_of=self), "play", strong=True),
        ]
        self.form.focus = self.buttons[-1]
        self._picture = NOWHERE
        self._steps: list[Box] = []

    def fill(self, body: Box) -> list[Widget]:
        """The picture, with a sentence under each of its three parts."""
        self._picture, words = body.inset(theme.WIDE_GAP).rows(REST, WORDS_HEIGHT, gap=theme.GAP)
        self._steps = words.grid(len(STEPS), 1, theme.MARGIN)
        return []

    def draw(self, canvas: Canvas) -> None:
        """The picture and its sentences."""
        super().draw(canvas)
        canvas.panel(self.body, theme.PANEL, theme.PANEL_RADIUS)
        canvas.layer(draw_swap_story, self._picture)
        for step, box in zip(STEPS, self._steps, strict=True):
            canvas.text(self.services.bindings.with_key_names(step), box, theme.STRONG, align="centre")
