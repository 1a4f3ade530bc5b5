"""The first screen: both games, and the way to everything else."""

from functools import partial

from parlour.tetraswap.modes import (
    MAIN_MODE,
    MODES,
)
from parlour.ui.destinations import Place
from parlour.ui.menus.game_card import PAD, GameCard
from parlour.ui.menus.living_pictures import TetraswapPicture, WarPicture
from parlour.ui.menus.modes import start_mode
from parlour.ui.tetraswap.drawing.help import TETRASWAP_HELP
from parlour.ui.tetraswap.names import LEVEL_NAMES, level_note
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, Timer, theme
from parlour.ui.toolkit.input import Action, Input, Pasted, PointerDown, Press
from parlour.ui.toolkit.old_screens import HelpPage, Screen, ScreenStack
from parlour.ui.toolkit.old_widgets import OPTIONS_SHARE, Button, Form, Segments, place
from parlour.ui.toolkit.services import Services
from parlour.ui.war.choices import RANDOM, Choices
from parlour.ui.war.drawing.help import WAR_HELP
from parlour.ui.war.screens.search import start_game
from parlour.war.study.worth_seeing import KINDS

HEADING_HEIGHT = 50
LARGEST_WIDE, LARGEST_TALL = (1100, 720), (720, 1200)
LIVELY_SECONDS = 12  # Left alone for this long, the pictures come to rest.


class Launcher(Screen):
    """The first screen. It stays at the bottom of the stack for as long as the program runs."""

    def __init__(self, stack: ScreenStack, services: Services) -> None:
        super().__init__(stack)
        self._services = services
        self._deals = {
            Button(kind.title, partial(self._play_war, name)): kind for name, kind in KINDS.items()
        }
        self._level = Segments("Level", LEVEL_NAMES, services.settings, "level", share=OPTIONS_SHARE)
        self.war = GameCard(
            WarPicture(),
            "War",
            "The card game that plays itself.",
            partial(self._play_war, RANDOM),
            lambda: stack.push(HelpPage(stack, services, WAR_HELP)),
            [
                *self._deals,
                Button("Set up…", partial(stack.open, Place.WAR_SETUP)),
            ],
        )
        self.tetraswap = GameCard(
            TetraswapPicture(),
            "Tetraswap",
            MODES[MAIN_MODE].blurb,
            partial(start_mode, stack, services.settings, MAIN_MODE),
            lambda: stack.push(HelpPage(stack, services, TETRASWAP_HELP)),
            [
                self._level,
                Button("More ways to play", partial(stack.open, Place.MODES)),
            ],
        )
        self._cards = self.war, self.tetraswap
        self._games = Button("Your games", partial(stack.open, Place.GAMES))
        self._footer = [
            self._games,
            Button("High scores", partial(stack.open, Place.SCORES)),
            Button("Settings", partial(stack.open, Place.SETTINGS)),
            Button("Quit", stack.close_all),
        ]
        self.form = Form(services.sound, [*self.war.widgets, *self.tetraswap.widgets, *self._footer])
        self._heading = NOWHERE
        self._since_input = Timer(LIVELY_SECONDS)

    @property
    def keep_clear(self) -> list[Box]:
        """The pictures and the buttons."""
        return [*(card.picture_box for card in self._cards), *(widget.box for widget in self.form.widgets)]

    def load(self) -> None:
        """Point out a game that waits to be continued."""
        waiting = self._services.data.games.overview.saves
        self._games.label = f"Your games ({waiting} unfinished)" if waiting else "Your games"
        self._since_input.age = 0

    def arrange(self, area: Box) -> None:
        """The games side by side, or one above the other."""
        page = area.inset(theme.MARGIN, 20).middle(*(LARGEST_TALL if area.tall else LARGEST_WIDE))
        self._heading, games, footer = page.rows(HEADING_HEIGHT, REST, theme.CONTROL, gap=PAD)
        for card, box in zip(self._cards, games.grid(*((1, 2) if area.tall else (2, 1)), PAD), strict=True):
            card.arrange(box)
        place(self._footer, footer.grid(len(self._footer), 1, theme.GAP))

    def handle(self, event: Input) -> None:
        """A click on a picture plays it. Help is for the game with the focus, and pasted text is a deck."""
        self._since_input.age = 0
        match event:
            case PointerDown(point) if clicked := [
                card for card in self._cards if card.picture_box.holds(point)
            ]:
                clicked[0].play.activate()
            case Press(Action.HELP):
                (self.tetraswap if self.form.focus in self.tetraswap.widgets else self.war).help.activate()
            case Press(Action.BACK):
                self.form.focus = self._footer[-1]
            case Pasted():
                self.stack.open(Place.WAR_SETUP)
                self.stack.top.handle(event)
            case _:
                self.form.handle(event)

    def update(self, seconds: float) -> bool:
        """Let the pictures move, until the window is left alone and each has reached a moment of rest."""
        self._since_input.age += seconds
        lively = not (self._since_input.done or self._services.settings.reduced_motion)
        moving = [card.picture for card in self._cards if lively or not card.picture.settled]
        for picture in moving:
            picture.update(seconds)
        return bool(moving)

    def draw(self, canvas: Canvas) -> None:
        """The program's name, the two games, and the form."""
        icon, name = self._heading.columns(HEADING_HEIGHT, REST, gap=PAD)
        canvas.picture("icon", icon)
        canvas.text("Parlour", name, theme.TITLE)
        focus = self.form.focus
        self.war.draw(
            canvas, next((kind.description for button, kind in self._deals.items() if button is focus), "")
        )
        self.tetraswap.draw(canvas, level_note(self._services.settings.level) if focus is self._level else "")
        self.form.draw(canvas)

    def _play_war(self, kind: str) -> None:
        start_game(self.stack, self._services.sound, Choices(self._services.settings, kind))
