"""The screens with no window, and the means to work it: for screenshots and for tests."""

import os
from pathlib import Path

import pygame

from parlour.store.player_data import PlayerData
from parlour.tetraswap.board import Cell
from parlour.ui.destinations import Destination
from parlour.ui.tetraswap.drawing.tiles import CellGeometry
from parlour.ui.tetraswap.drawing.well_view import FRAME as WELL_FRAME
from parlour.ui.toolkit.graphics.art import Art
from parlour.ui.toolkit.graphics.box import NOWHERE, Box, Point
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.input import controls
from parlour.ui.toolkit.input.inputs import (
    Action,
    Input,
    PointerDown,
    PointerMoved,
    PointerUp,
    Press,
    Release,
)
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets.basic import Button, Widget
from parlour.ui.window.frame_clock import FRAME
from parlour.ui.window.shell import Shell
from tools.network.offline import OfflineNetwork


def start_unseen_display() -> None:
    """Pictures need a display to take their pixel format from, even one that shows nothing."""
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
        pygame.Window("Unseen", (8, 8)).get_surface()


class PatientShell(Shell):
    """Waits for the disk after everything that it does, so that a run does not depend on the disk's speed."""

    def __init__(self, services: Services, area: Box = NOWHERE) -> None:
        super().__init__(services, area)
        self.settle()

    def settle(self) -> None:
        """Let the disk's work finish and show, and also whatever more the screens then ask for."""
        self.services.data.wait()
        self.follow_data(0)
        self.services.data.wait()

    def handle(self, event: Input) -> None:
        """Act on an input, with the screens up to date before and after."""
        self.settle()
        super().handle(event)
        self.settle()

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
    """Starts on the launcher, with the player's files in `folder`."""

    def __init__(self, folder: Path, size: tuple[int, int] = (1280, 800)) -> None:
        start_unseen_display()
        self.services = Services(PlayerData(folder), OfflineNetwork())
        self.canvas = Canvas(size, Art(self.services.settings))
        self.shell = PatientShell(self.services, self.canvas.area)
        self.stack = self.shell.stack
        self.services.bindings.use_layout(controls.keyboard_layout())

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
        self.shell.handle(PointerMoved(point))

    def click(self, point: Point) -> None:
        """Move the pointer, and click."""
        self.point(point)
        self.shell.handle(PointerDown(point))
        self.shell.handle(PointerUp())

    def cell(self, cell: Cell, player: int = 0) -> Point:
        """The middle of a cell of the well on show."""
        screen = self.stack.top
        well = getattr(screen, "session", screen).match.wells[player]
        inside = screen.view.wells[player].box.inset(WELL_FRAME)
        return (
            CellGeometry.inside(inside, len(well.stack.columns), well.stack.height, self.canvas.scale)
            .box(*cell)
            .centre
        )

    def widgets(self) -> list[Widget]:
        """Those of the top screen."""
        self.shell.settle()
        top = self.stack.top
        return (getattr(top, "form", None) or top.toolbar).widgets

    def choose(self, label: str) -> None:
        """Click the first button whose label starts so."""
        buttons = (widget for widget in self.widgets() if isinstance(widget, Button))
        self.click(next(button for button in buttons if button.label.startswith(label)).box.centre)

    def picture(self) -> pygame.Surface:
        """The window as it is now."""
        surface = pygame.Surface(self.canvas.size).convert()
        self.canvas.forget_last_frame()
        self.shell.draw(self.canvas)
        self.canvas.present(surface)
        return surface

    def close(self) -> None:
        """End as the program does."""
        self.shell.quit()
        self.services.data.close()
