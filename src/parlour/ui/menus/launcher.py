"""The first screen: both games, and the way to everything else."""

from parlour.ui import screens
from parlour.ui.menus.game_card import PAD
from parlour.ui.menus.tetraswap_card import TetraswapCard
from parlour.ui.menus.war_card import WarCard
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.box import NOWHERE, REST, Box
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.input.inputs import Action, Input, Pasted, Press
from parlour.ui.toolkit.screens.screen import Screen
from parlour.ui.toolkit.screens.stage import Stage
from parlour.ui.toolkit.widgets.basic import Button, place
from parlour.ui.toolkit.widgets.form import Form

HEADING_HEIGHT = 50
LARGEST_WIDE, LARGEST_TALL = (1100, 720), (720, 1200)


class Launcher(Screen):
    """It stays at the bottom of the stack, and so keeps War's chosen cards while the program runs."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.war, self.tetraswap = WarCard(stage), TetraswapCard(stage)
        self._continue = Button("Continue", lambda: stage.push(screens.SavesPage(stage)))
        self._footer = [
            self._continue,
            Button("High scores", lambda: stage.push(screens.ScoresPage(stage))),
            Button("Recent games", lambda: stage.push(screens.RecentPage(stage))),
            Button("Settings", lambda: stage.push(screens.SettingsPage(stage))),
            Button("Quit", stage.quit),
        ]
        focus = self._continue if stage.home.games.has_saves() else self.war.play
        self.form = Form(stage.sound, [*self.war.widgets, *self.tetraswap.widgets, *self._footer], focus)
        self._heading = NOWHERE

    def arrange(self, area: Box) -> None:
        """The games side by side, or one above the other."""
        page = area.inset(theme.MARGIN, 20).middle(*(LARGEST_TALL if area.tall else LARGEST_WIDE))
        self._heading, games, footer = page.rows(HEADING_HEIGHT, REST, theme.CONTROL, gap=PAD)
        first, second = games.rows(REST, REST, gap=PAD) if area.tall else games.columns(REST, REST, gap=PAD)
        self.war.arrange(first)
        self.tetraswap.arrange(second)
        place(self._footer, footer.grid(len(self._footer), 1, theme.GAP))
        self._continue.enabled = self._continue.strong = self.stage.home.games.has_saves()
        self._continue.icon = "play" if self._continue.enabled else ""

    def handle(self, event: Input) -> None:
        """Help is for the game that has the focus, and Back points at Quit. Pasted text is a deck."""
        match event:
            case Press(Action.HELP):
                card = self.tetraswap if self.form.focus in self.tetraswap.widgets else self.war
                card.help.activate()
            case Press(Action.BACK):
                self.form.focus = self._footer[-1]
            case Pasted():
                self.war.open_setup().handle(event)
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
