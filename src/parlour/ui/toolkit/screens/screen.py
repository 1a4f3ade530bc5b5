"""What every screen is, and the navigator, which keeps the open ones."""

from collections.abc import Callable, Hashable

from parlour.ui.destinations import Destination
from parlour.ui.toolkit.graphics import Box, Canvas, Point
from parlour.ui.toolkit.graphics.theme import Metrics
from parlour.ui.toolkit.input import Action, Input, Listening, Press
from parlour.ui.toolkit.music import CALM
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Form, Widget


class Screen:
    """One page of the program, or a dialog over one. It describes itself as a tree of widgets, in `compose`.

    The tree is built anew after each input but a move of the pointer, each answer from the disk, and each
    change of size or of `state`. A screen reads no clock and no device, so tests drive it exactly as a
    platform does. Only `load`, `handle`, `update` and the controls' actions change it: `compose` and `draw`
    change nothing.
    """

    overlay = False  # True if the screen beneath shows through
    runs_covered = False  # True if its time passes even under another screen
    listening: Listening = "actions"
    takes_files = False  # True if a file that is dropped or chosen is this screen's to open
    mood = CALM  # the music that goes with it

    def __init__(self, navigator: "Navigator", services: Services) -> None:
        self.navigator = navigator
        self.services = services
        self.form = Form(services.sound)
        self._composed_for: Hashable = None  # what the present tree was built for

    def compose(self) -> Widget:
        """The screen as it is now."""
        raise NotImplementedError

    @property
    def state(self) -> Hashable:
        """Whatever `compose` shows that changes by itself, with time or the network, and not by an input."""
        return None

    @property
    def title(self) -> str | None:
        """The window's title, or None to leave it to the screen beneath."""
        return None

    @property
    def metrics(self) -> Metrics:
        """The sizes that suit the window."""
        return self.navigator.canvas.metrics

    @property
    def on_top(self) -> bool:
        """Whether this is the screen that gets the input."""
        return self.navigator.screens[-1:] == [self]

    @property
    def pointer(self) -> Point | None:
        """Where the pointer is, unless another screen covers this one."""
        return self.navigator.pointer if self.on_top else None

    @property
    def keep_clear(self) -> list[Box]:
        """What a notice should not cover: the controls, the heading, and any well."""
        kept = (self.form.visible_part(widget) for widget in self.form.root.walk() if widget.keep_clear)
        return [box for box in kept if box]

    def load(self) -> None:
        """Ask the disk for what the screen shows. This is called whenever it comes to the top."""

    def handle(self, event: Input) -> None:
        """Act on one input."""
        if isinstance(event, Press) and event.action is Action.BACK:
            self.services.sound.play("back")
            self.back()
        else:
            self.form.handle(event)

    def back(self) -> None:
        """Do what the Back key does."""
        self.navigator.close(self)

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether anything is in motion."""
        return False

    def draw_ground(self, canvas: Canvas) -> None:
        """Draw what lies under everything else and never moves."""
        canvas.ground()

    def draw(self, canvas: Canvas) -> None:
        """Draw the tree. A finger has no use for the focus."""
        self.form.draw(canvas, self.pointer, show_focus=not self.navigator.touching)

    def save(self) -> None:
        """Save what would be lost if the program ended now. The screen is being covered or interrupted."""

    def leave(self) -> None:
        """Save or stop whatever needs it, since the screen is about to go for good."""
        self.save()

    @property
    def stale(self) -> bool:
        """Whether the tree is out of date."""
        return self._composed_for != (self.navigator.canvas, self.navigator.touching, self.state)

    def invalidate(self) -> None:
        """Have the tree built anew before it is next used."""
        self._composed_for = None

    def lay_out(self) -> None:
        """Build the tree anew if it is out of date."""
        if self.stale:
            self._composed_for = self.navigator.canvas, self.navigator.touching, self.state
            self.form.show(self.compose(), self.navigator.canvas)


class Navigator:
    """The open screens, with the launcher at the bottom. The program ends when none is left."""

    def __init__(self, screen_for: Callable[[Destination], Screen], canvas: Canvas) -> None:
        self.screens: list[Screen] = []
        self.canvas = canvas
        self.pointer: Point | None = None
        self.pointing = False  # True if the last thing pressed was a mouse button or a touch screen
        self.touching = False  # True if the player is using a finger, so that no hint should name a key
        self._screen_for = screen_for

    @property
    def area(self) -> Box:
        """The whole window, in units."""
        return self.canvas.area

    @property
    def top(self) -> Screen:
        """The screen that gets the input."""
        return self.screens[-1]

    @property
    def showing(self) -> list[Screen]:
        """The screens that can be seen: the highest page, and over it the highest dialog, if any."""
        pages = [screen for screen in self.screens if not screen.overlay]
        return pages[-1:] + [screen for screen in self.screens[-1:] if screen.overlay]

    def open(self, destination: Destination, instead_of: Screen | None = None) -> None:
        """Go somewhere, without having to know which screen shows it."""
        if instead_of:
            self.close(instead_of)
        self.push(self._screen_for(destination))

    def push(self, screen: Screen) -> None:
        """Put a screen over the others. A screen does this with its own dialogs and pages."""
        if self.screens:
            self.top.save()
        self.screens.append(screen)
        self.refresh()

    def refresh(self) -> None:
        """Bring the top screen up to date with the player's files."""
        self.top.load()
        self.top.invalidate()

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

    def _unwind(self, depth: int) -> None:
        while len(self.screens) > depth:
            self.screens.pop().leave()
        if self.screens:
            self.refresh()
