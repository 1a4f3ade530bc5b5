"""What the screens of both games have in common: a menu that always offers a way out."""

from collections.abc import Callable
from functools import partial

from typing_extensions import override

from parlour.language import tr, translatable
from parlour.ui.destinations import Place
from parlour.ui.toolkit.input import Action, Input, Press
from parlour.ui.toolkit.screens.dialog import Dialog
from parlour.ui.toolkit.screens.help import HelpPage, HelpTopic
from parlour.ui.toolkit.screens.screen import Screen
from parlour.ui.toolkit.widgets import Button

AUTOSAVE_SECONDS = 4  # With the time that a write takes, a kill then costs five seconds at most.
KEPT_NOTICE = translatable("The game you left is under Your games.")


class GameScreen(Screen):
    """A game on show. The keys are the game's, so its tree puts any buttons in a `Toolbar`."""

    @property
    def topic(self) -> HelpTopic:
        """Its page of help."""
        raise NotImplementedError

    @property
    def menu_heading(self) -> str:
        """What the menu is called."""
        return tr("Paused")

    @property
    def menu_message(self) -> str:
        """Anything that the menu has to say under its heading."""
        return ""

    @property
    def has_save(self) -> bool:
        """Whether the game is among the unfinished ones."""
        return False

    def menu_buttons(self) -> list[Button]:
        """The menu's own buttons. Settings, Main menu and Quit are added after them."""
        return [
            Button(tr("Resume"), self.resume, "play", strong=True),
            Button(tr("Restart"), self.restart),
            Button(tr("How to play"), self.open_help),
        ]

    def menu_button(self) -> Button:
        """The button that opens the menu."""
        return Button(
            tr("Menu"), self.open_menu, "menu", icon_only=self.navigator.area.small, pointer_only=True
        )

    @override
    def handle(self, event: Input) -> None:
        match event:
            case Press(Action.BACK):
                self.open_menu()
            case Press(Action.RESTART):
                self.restart()
            case Press(Action.HELP):
                self.open_help()
            case _ if not self.form.handle(event):
                self.play(event)

    def play(self, event: Input) -> None:
        """Act on an input that is the game's own."""

    def restart(self) -> None:
        """Begin again."""

    def open_help(self) -> None:
        """Show how to play."""
        self.navigator.push(HelpPage(self.navigator, self.services, self.topic))

    def open_menu(self) -> None:
        """Pause the game, and open its menu."""
        self.navigator.push(GameMenu(self))

    def leave_by_menu(self, go: Callable[[], object]) -> None:
        """`go` to the main menu or out of the program, as the player has chosen in the menu."""
        go()

    def resume(self) -> None:
        """Close the menu, and play on."""
        self.navigator.return_to(self)


class GameMenu(Dialog):
    """A game's menu. The game's own shortcuts work in it too."""

    def __init__(self, game: GameScreen) -> None:
        navigator = game.navigator
        buttons = [
            *game.menu_buttons(),
            Button(tr("Settings"), lambda: navigator.open(Place.SETTINGS)),
            Button(tr("Main menu"), partial(game.leave_by_menu, navigator.go_home)),
        ]
        if game.services.platform.can_quit:
            buttons.append(Button(tr("Quit"), partial(game.leave_by_menu, navigator.close_all)))
        super().__init__(navigator, game.services, game.menu_heading, buttons, game.menu_message)
        self._game = game

    @override
    def handle(self, event: Input) -> None:
        match event:
            case Press(Action.PAUSE):
                self.back()
            case Press(Action.RESTART):
                self._game.restart()
            case Press(Action.HELP):
                self._game.open_help()
            case _:
                super().handle(event)

    @override
    def back(self) -> None:
        self._game.resume()
