"""The stack of screens, and all that they share."""

import sys
from collections.abc import Iterable
from pathlib import Path

from parlour.store.player_data import PlayerData
from parlour.ui.toolkit.graphics.box import NOWHERE, Box, Point
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.input.bindings import Bindings
from parlour.ui.toolkit.input.inputs import Action, Input, PointerDown, PointerMoved, Press
from parlour.ui.toolkit.screens.screen import Screen
from parlour.ui.toolkit.sound import Sound
from parlour.ui.toolkit.widgets.toasts import Toasts
from parlour.words import plain

SETTINGS_SECONDS = 2  # between two looks at whether a setting has changed and must be written


class Stage:
    """Everything in the program except the window itself. The launcher is always the lowest screen."""

    def __init__(self, home: PlayerData, area: Box = NOWHERE, record_paths: Iterable[Path] = ()) -> None:
        self.home = home
        self.settings = home.settings
        self.record_paths = iter(record_paths)  # where to write copies of Tetraswap games, one each
        self.bindings = Bindings(home.settings)
        self.sound = Sound(home.settings)
        self.toasts = Toasts()
        self.area = area
        self.pointer: Point | None = None
        self.pointing = False  # whether the last thing pressed was the mouse's button
        self.screens: list[Screen] = []
        self._unsaved = 0.0
        for notice in self.bindings.drop_unusable():
            self.toasts.add(notice)

    @property
    def top(self) -> Screen:
        """The screen that gets the input."""
        return self.screens[-1]

    @property
    def title(self) -> str:
        """The window's title."""
        return next((title for screen in reversed(self.screens) if (title := screen.title)), "Parlour")

    def warn(self, text: str) -> None:
        """Tell the player of a fault, in the terminal too, since the window may be closing."""
        self.toasts.add(text)
        tell_terminal(text)

    def push(self, screen: Screen) -> None:
        """Open a screen over the others."""
        self.screens.append(screen)
        screen.arrange(self.area)

    def pop(self) -> None:
        """Close the top screen."""
        self._unwind(len(self.screens) - 1)

    def close(self, screen: Screen) -> None:
        """Close a screen, and any that are over it."""
        self._unwind(self.screens.index(screen))

    def return_to(self, screen: Screen) -> None:
        """Close whatever is over a screen."""
        self._unwind(self.screens.index(screen) + 1)

    def replace(self, old: Screen, new: Screen) -> None:
        """Close a screen, and open another in its place."""
        self.close(old)
        self.push(new)

    def go_home(self) -> None:
        """Close everything but the launcher."""
        self._unwind(1)

    def quit(self) -> None:
        """Close every screen, which saves any game in play and ends the program."""
        self._unwind(0)

    def resize(self, area: Box) -> None:
        """Lay every screen out anew."""
        self.area = area
        for screen in self.screens:
            screen.arrange(area)

    def handle(self, event: Input) -> None:
        """Pass an input to the top screen, unless it means the same everywhere."""
        if isinstance(event, PointerMoved | PointerDown):
            self.pointer = event.point
        if isinstance(event, PointerDown | Press):
            self.pointing = isinstance(event, PointerDown)
        match event:
            case Press(Action.MUTE):
                self.settings.muted = not self.settings.muted
                self.sound.hush()
                self.toasts.add("Sound off" if self.settings.muted else "Sound on", brief=True)
            case Press(Action.FULLSCREEN):
                self.settings.fullscreen = not self.settings.fullscreen
            case _ if self.screens:
                self.top.handle(event)

    def update(self, seconds: float) -> bool:
        """Let time pass for the screens that show, and say whether anything is in motion."""
        self.sound.update(seconds)
        self._unsaved += seconds
        if self._unsaved > SETTINGS_SECONDS:
            self._save_settings()
        for notice in self.home.take_notices():
            self.toasts.add(notice)
        moving = [screen.update(seconds) for screen in self._showing()]
        return self.toasts.update(seconds) or any(moving)

    def draw(self, canvas: Canvas) -> None:
        """Draw the screens that show."""
        self._showing()[0].draw_ground(canvas)
        for screen in self._showing():
            screen.draw(canvas)
        self.toasts.draw(canvas)

    def _showing(self) -> list[Screen]:
        lowest = max((depth for depth, screen in enumerate(self.screens) if not screen.overlay), default=0)
        return self.screens[lowest:]

    def _unwind(self, depth: int) -> None:
        while len(self.screens) > depth:
            self.screens.pop().leave()
        if self.screens:
            self.top.arrange(self.area)
        else:
            self._save_settings()

    def _save_settings(self) -> None:
        self._unsaved = 0
        self.home.save_settings()


def tell_terminal(text: str) -> None:
    """One line on standard error."""
    print(f"parlour: {plain(text)}", file=sys.stderr)
