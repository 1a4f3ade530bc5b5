"""The first screen: both games, and the way to everything else."""

from parlour.ui.destinations import Place
from parlour.ui.menus.game_card import PAD
from parlour.ui.menus.tetraswap_card import TetraswapCard
from parlour.ui.menus.war_card import WarCard
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.input import Action, Input, Pasted, Press
from parlour.ui.toolkit.screens import Screen, ScreenStack
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Form, place
from parlour.ui.war.choices import Choices

HEADING_HEIGHT = 50
LARGEST_WIDE, LARGEST_TALL = (1100, 720), (720, 1200)


class Launcher(Screen):
    """It stays at the bottom of the stack for as long as the program runs."""

    def __init__(self, stack: ScreenStack, services: Services, war_choices: Choices) -> None:
        super().__init__(stack)
        self._games = services.data.games
        self.war, self.tetraswap = WarCard(stack, services, war_choices), TetraswapCard(stack, services)
        self._continue = Button("Continue", lambda: stack.open(Place.GAMES))
        self._footer = [
            self._continue,
            Button("High scores", lambda: stack.open(Place.SCORES)),
            Button("Your games", lambda: stack.open(Place.GAMES)),
            Button("Settings", lambda: stack.open(Place.SETTINGS)),
            Button("Quit", stack.close_all),
        ]
        focus = self._continue if services.data.games.has_saves() else self.war.play
        self.form = Form(services.sound, [*self.war.widgets, *self.tetraswap.widgets, *self._footer], focus)
        self._heading = NOWHERE

    def load(self) -> None:
        """Offer to continue only if there is a saved game."""
        self._continue.enabled = self._continue.strong = bool(self._games.overview.saves)
        self._continue.icon = "play" if self._continue.enabled else ""
        self.war.refresh()
        self.tetraswap.refresh()

    def arrange(self, area: Box) -> None:
        """The games side by side, or one above the other."""
        page = area.inset(theme.MARGIN, 20).middle(*(LARGEST_TALL if area.tall else LARGEST_WIDE))
        self._heading, games, footer = page.rows(HEADING_HEIGHT, REST, theme.CONTROL, gap=PAD)
        first, second = games.rows(REST, REST, gap=PAD) if area.tall else games.columns(REST, REST, gap=PAD)
        self.war.arrange(first)
        self.tetraswap.arrange(second)
        place(self._footer, footer.grid(len(self._footer), 1, theme.GAP))

    def handle(self, event: Input) -> None:
        """Help is for the game that has the focus, and Back points at Quit. Pasted text is a deck."""
        match event:
            case Press(Action.HELP):
                card = self.tetraswap if self.form.focus in self.tetraswap.widgets else self.war
                card.help.activate()
            case Press(Action.BACK):
                self.form.focus = self._footer[-1]
            case Pasted():
                self.stack.open(Place.WAR_SETUP)
                self.stack.top.handle(event)
            case _:
                self.form.handle(event)

    def draw(self, canvas: Canvas) -> None:
        """The program's name, the two games, and the form."""
        icon, name = self._heading.columns(HEADING_HEIGHT, REST, gap=PAD)
        canvas.picture("icon", icon)
        canvas.text("Parlour", name, theme.TITLE)
        self.war.draw(canvas)
        self.tetraswap.draw(canvas)
        self.form.draw(canvas)
