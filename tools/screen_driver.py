"""The screens with no window, and the means to work it: for screenshots and for tests."""

import os
from pathlib import Path

import pygame

from parlour.platforms.desktop.events import keyboard_layout
from parlour.platforms.desktop.frame_clock import FRAME
from parlour.platforms.desktop.platform import DesktopPlatform
from parlour.platforms.desktop.threaded_worker import ThreadedWorker
from parlour.store.player_data import PlayerData
from parlour.tetraswap.board import Cell
from parlour.ui.destinations import Destination
from parlour.ui.pictures import Size
from parlour.ui.platform import Wishes
from parlour.ui.shell.double_press import DOUBLE_SECONDS
from parlour.ui.shell.shell import Shell
from parlour.ui.tetraswap.drawing.tiles import CellGeometry
from parlour.ui.tetraswap.drawing.well_view import FRAME as WELL_FRAME
from parlour.ui.toolkit.graphics import Canvas, Point
from parlour.ui.toolkit.input import Action, Input, PointerDown, PointerMoved, PointerUp, Press, Release
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Control
from tools.network.offline import OfflineNetwork


def start_unseen_display() -> None:
    """Pictures need a display to take their pixel format from, even one that shows nothing."""
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
        pygame.Window("Unseen", (8, 8)).get_surface()


def pick_by_name(names: list[str], wanted: str) -> int:
    """The number of the name that is wanted, or else of the first that starts so."""
    fitting = [name for name in names if name.startswith(wanted)]
    assert fitting, f"no {wanted!r} among {names}"
    return names.index(wanted if wanted in fitting else fitting[0])


class PatientShell(Shell):
    """Waits for the disk after everything that it does, so that a run does not depend on the disk's speed."""

    def __init__(self, services: Services, size: Size, density: float = 1) -> None:
        super().__init__(services, size, density)
        self.settle()

    def settle(self) -> None:
        """Let the disk's work finish and show, and also whatever more the screens then ask for."""
        if self.services.data.wait():
            self._invalidate()
        self.follow_data(0)
        if self.services.data.wait():
            self._invalidate()
        for screen in self.navigator.showing:
            screen.lay_out()

    def handle(self, event: Input) -> bool:
        """Act on an input, with the screens up to date before and after."""
        self.settle()
        meant = super().handle(event)
        self.settle()
        return meant

    def update(self, seconds: float) -> bool:
        """Let time pass, on the offline network too."""
        self.settle()
        self.services.network.advance(seconds)
        moving = super().update(seconds)
        self.settle()
        return moving

    def go_to(self, destination: Destination) -> None:
        """Open a screen."""
        self.settle()
        super().go_to(destination)
        self.settle()


class ScreenDriver:
    """Starts on the launcher, with the player's files in `folder`. With `touch` the pointer is a finger."""

    def __init__(
        self, folder: Path, size: Size = (1280, 800), density: float = 1, touch: bool = False
    ) -> None:
        start_unseen_display()
        self.platform = DesktopPlatform(OfflineNetwork())
        self.platform.wishes = Wishes()  # The language of whoever runs this does not count.
        self.pick = pick_by_name
        self.services = Services(self.platform, PlayerData(folder, worker=ThreadedWorker()))
        self.shell = PatientShell(self.services, size, density)
        self.navigator = self.shell.navigator
        self.touch = self.navigator.touching = touch
        self.services.bindings.use_layout(keyboard_layout())

    @property
    def canvas(self) -> Canvas:
        """What the screens draw on."""
        return self.navigator.canvas

    def open(self, destination: Destination) -> None:
        """Go where the command line would."""
        self.shell.go_to(destination)

    def run(self, seconds: float, frame: float = FRAME) -> None:
        """Let time pass, frame by frame."""
        for _ in range(round(seconds / frame)):
            self.shell.update(frame)

    def tap(self, *actions: Action, side: int = 0) -> None:
        """Press and release, with no time between."""
        for action in actions:
            self.shell.handle(Press(action, side))
            self.shell.handle(Release(action, side))

    def point(self, point: Point | None) -> None:
        """Move the pointer."""
        self.shell.handle(PointerMoved(point, touch=self.touch))

    def click(self, point: Point) -> None:
        """Click, or tap."""
        self.drag(point)

    def drag(self, start: Point, *way: Point) -> None:
        """Press at one point, move through some others, and let go."""
        self.shell.double_press.timer.age = DOUBLE_SECONDS  # No time passes here, but each press is meant.
        if not self.touch:
            self.point(start)
        self.shell.handle(PointerDown(start, self.touch))
        for point in way:
            self.point(point)
        self.shell.handle(PointerUp())
        if self.touch:
            self.point(None)

    def cell(self, cell: Cell, player: int = 0) -> Point:
        """The middle of a cell of the well on show."""
        screen = self.navigator.top
        well = getattr(screen, "session", screen).match.wells[player]
        inside = screen.view.wells[player].box.inset(WELL_FRAME)
        return (
            CellGeometry.inside(inside, len(well.stack.columns), well.stack.height, self.canvas.scale)
            .box(*cell)
            .centre
        )

    def widgets(self) -> list[Control]:
        """The controls of the top screen."""
        self.shell.settle()
        return self.navigator.top.form.controls

    def control(self, name: str) -> Control:
        """The control of that name, or else the first whose name starts so, scrolled into view."""
        controls = self.widgets()
        found = controls[self.pick([control.name for control in controls], name)]
        self.navigator.top.form.reveal(found)
        return found

    def choose(self, name: str, option: str | None = None) -> None:
        """Click a `control`, or one `option` of its segments."""
        control = self.control(name)
        box = control.segments[self.pick(list(control.options.values()), option)] if option else control.box
        self.click(box.centre)

    def picture(self) -> pygame.Surface:
        """The window as it is now."""
        surface = pygame.Surface(self.canvas.size).convert()
        self.platform.painter.forget_last_frame()
        self.platform.painter.repaint(surface, self.shell.draw())
        return surface

    def close(self) -> None:
        """End as the program does."""
        self.shell.quit()
        self.services.data.close()
