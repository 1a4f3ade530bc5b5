"""What the screens of both games have in common: a menu that always offers a way out."""

from collections.abc import Sequence

from parlour.ui.destinations import Place
from parlour.ui.toolkit.graphics import Box
from parlour.ui.toolkit.input import Action, Input, Press
from parlour.ui.toolkit.old_screens.dialog import Dialog
from parlour.ui.toolkit.old_screens.screen import Screen, ScreenStack
from parlour.ui.toolkit.old_widgets import Button, Toolbar
from parlour.ui.toolkit.screens import HelpPage, HelpTopic
from parlour.ui.toolkit.services import Services

AUTOSAVE_SECONDS = 5


class GameScreen(Screen):
    """A game on show. Its `topic` is its page of help."""

    topic: HelpTopic

    def __init__(self, stack: ScreenStack, services: Services) -> None:
        super().__init__(stack)
        self.services = services
        self.menu_button = Button("Menu", self.open_menu, "menu")
        self.toolbar = Toolbar()
        self.play_areas: list[Box] = []  # the table, or the wells

    @property
    def keep_clear(self) -> list[Box]:
        """The game and its buttons."""
        return [*self.play_areas, *(widget.box for widget in self.toolbar.widgets)]

    def handle(self, event: Input) -> None:
        """The keys that every game has, and the buttons. The rest is for `play`."""
        match event:
            case Press(Action.BACK):
                self.open_menu()
            case Press(Action.RESTART):
                self.restart()
            case Press(Action.HELP):
                self.open_help()
            case _ if not self.toolbar.handle(event):
                self.play(event)

    def play(self, event: Input) -> None:
        """Act on an input that is the game's own."""

    def restart(self) -> None:
        """Begin again."""

    def open_help(self) -> None:
        """Show how to play."""
        self.stack.push(HelpPage(self.stack, self.services, self.topic))

    def menu_extras(self) -> Sequence[Button]:
        """What this screen adds to its menu."""
        return ()

    def open_menu(self) -> None:
        """Stop the game, and offer the ways on."""
        stack = self.stack
        buttons = [
            Button("Resume", self.resume, "play", strong=True),
            Button("Restart", self.restart),
            *self.menu_extras(),
            Button("How to play", self.open_help),
            Button("Settings", lambda: stack.open(Place.SETTINGS)),
            Button("Main menu", stack.go_home),
            Button("Quit", stack.close_all),
        ]
        stack.push(PauseMenu(self, buttons))

    def resume(self) -> None:
        """Close the menu, and play on."""
        self.stack.pop()


class PauseMenu(Dialog):
    """A game's menu. The game's own shortcuts work in it too."""

    def __init__(self, game: GameScreen, buttons: Sequence[Button]) -> None:
        super().__init__(game.stack, game.services.sound, "Paused", buttons)
        self._game = game

    def handle(self, event: Input) -> None:
        """Pause resumes, as Back does."""
        match event:
            case Press(Action.PAUSE):
                self.dismiss()
            case Press(Action.RESTART):
                self._game.restart()
            case Press(Action.HELP):
                self._game.open_help()
            case _:
                super().handle(event)

    def dismiss(self) -> None:
        """Play on."""
        self._game.resume()
