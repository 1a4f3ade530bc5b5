"""What every screen is, and the stack in which the open ones lie."""

from collections.abc import Callable

from parlour.ui.destinations import Destination
from parlour.ui.toolkit.graphics import NOWHERE, Box, Canvas, Point
from parlour.ui.toolkit.input import Input, Listening
from parlour.ui.toolkit.music import CALM


class Screen:
    """Takes inputs, advances by the time that it is given, and draws on any canvas.

    It reads no clock and no device, so tests and screenshots drive it exactly as the window does. Only
    `load`, `handle` and `update` change what it shows: `arrange` reads no file, and `draw` changes nothing.
    """

    overlay = False  # True if the screen beneath shows through
    runs_covered = False  # True if time passes for it even while another screen hides it
    listening: Listening = "actions"
    mood = CALM  # the music that goes with it

    def __init__(self, stack: "ScreenStack") -> None:
        self.stack = stack

    @property
    def title(self) -> str | None:
        """The window's title, or None to leave it to the screen beneath."""
        return None

    @property
    def on_top(self) -> bool:
        """Whether this is the screen that gets the input."""
        return self.stack.screens[-1:] == [self]

    @property
    def pointer(self) -> Point | None:
        """Where the pointer is, unless another screen covers this one."""
        return self.stack.pointer if self.on_top else None

    @property
    def keep_clear(self) -> list[Box]:
        """What no notice may cover: the buttons, and wherever a game is played."""
        return []

    def load(self) -> None:
        """Fetch what the screen shows. This is called whenever it comes to the top, before `arrange`."""

    def arrange(self, area: Box) -> None:
        """Lay the screen out. This is also called when the window's size changes."""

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

    def leave(self) -> None:
        """The screen is about to go for good."""


class ScreenStack:
    """The open screens, with the launcher at the bottom. The program ends when none is left."""

    def __init__(self, screen_for: Callable[[Destination], Screen], area: Box = NOWHERE) -> None:
        self.screens: list[Screen] = []
        self.area = area
        self.pointer: Point | None = None
        self.pointing = False  # True if the last thing pressed was the mouse's button
        self._screen_for = screen_for

    @property
    def top(self) -> Screen:
        """The screen that gets the input."""
        return self.screens[-1]

    @property
    def showing(self) -> list[Screen]:
        """The screens that can be seen, lowest first."""
        lowest = max((depth for depth, screen in enumerate(self.screens) if not screen.overlay), default=0)
        return self.screens[lowest:]

    def open(self, destination: Destination, instead_of: Screen | None = None) -> None:
        """Go somewhere, without having to know which screen shows it."""
        if instead_of:
            self.close(instead_of)
        self.push(self._screen_for(destination))

    def push(self, screen: Screen) -> None:
        """Put a screen over the others. A screen does this with its own dialogs and pages."""
        self.screens.append(screen)
        self.refresh()

    def refresh(self) -> None:
        """Bring the top screen up to date, and lay it out again."""
        self.top.load()
        self.top.arrange(self.area)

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
        """Close a screen, and put another in its place."""
        self.close(old)
        self.push(new)

    def go_home(self) -> None:
        """Close everything but the launcher."""
        self._unwind(1)

    def close_all(self) -> None:
        """Close every screen, which saves any game in play and ends the program."""
        self._unwind(0)

    def resize(self, area: Box) -> None:
        """Lay every screen out anew."""
        self.area = area
        for screen in self.screens:
            screen.arrange(area)

    def _unwind(self, depth: int) -> None:
        while len(self.screens) > depth:
            self.screens.pop().leave()
        if self.screens:
            self.refresh()
