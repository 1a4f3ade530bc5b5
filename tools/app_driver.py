"""The whole app on SDL's dummy display, fed with SDL's own events and virtual gamepads."""

import ctypes
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pygame
from pygame._sdl2 import controller

from parlour.platforms.desktop.app import App
from parlour.platforms.desktop.events import KEY_NAMES
from parlour.platforms.desktop.frame_clock import FRAME
from parlour.ui.toolkit.graphics import Canvas
from parlour.ui.toolkit.graphics.box import Point
from parlour.ui.toolkit.input.controls import BUTTONS
from tools.screen_driver import ScreenDriver, start_unseen_display

SCANCODES = {name: code for code, name in KEY_NAMES.items()}
BUTTON_NUMBERS = {name: number for number, name in enumerate(BUTTONS)}


@cache
def bundled_sdl() -> ctypes.CDLL | None:
    """The very SDL that pygame has loaded, where its wheel keeps it on Linux, macOS or Windows."""
    package = Path(pygame.__file__).parent
    patterns = "../pygame_ce.libs/libSDL2-2*", ".dylibs/libSDL2-2*", "SDL2.dll"
    found = [path for pattern in patterns for path in package.glob(pattern)]
    return ctypes.CDLL(str(found[0])) if found else None


class VirtualPad:
    """A gamepad that SDL takes for a real one. pygame has no call for this."""

    def __init__(self) -> None:
        self._sdl = bundled_sdl()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        index = self._sdl.SDL_JoystickAttachVirtual(1, pygame.CONTROLLER_AXIS_MAX, len(BUTTONS), 0)
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self._instance = self._sdl.SDL_JoystickInstanceID(self._joystick)

    def button(self, name: str, down: bool) -> None:
        """Press or release a button."""
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, BUTTON_NUMBERS[name], down)

    def axis(self, axis: int, tilt: float) -> None:
        """Move a stick, from -1 to 1."""
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, ctypes.c_int16(round(tilt * 32767)))

    def unplug(self) -> None:
        """Pull the cable."""
        sdl = self._sdl
        instances = [sdl.SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl.SDL_NumJoysticks())]
        sdl.SDL_JoystickDetachVirtual(instances.index(self._instance))
        sdl.SDL_JoystickClose(self._joystick)


class AppDriver:
    """The dummy display has no pointer and no focus, so this answers for those."""

    def __init__(self, folder: Path, size: tuple[int, int] = (960, 680)) -> None:
        start_unseen_display()
        controller.init()
        pygame.event.clear()
        self.pointer: Point | None = None
        self.focused = True
        self.pads: list[VirtualPad] = []
        self._patches = ExitStack()
        self._patches.enter_context(patch("pygame.mouse.get_focused", lambda: self.pointer is not None))
        self._patches.enter_context(patch("pygame.mouse.get_pos", lambda: self.pointer))
        self._patches.enter_context(patch("pygame.key.get_focused", lambda: self.focused))
        self.screens = ScreenDriver(folder, size)  # It works the same screens, without SDL's events.
        self.services, self.shell, self.navigator = (
            self.screens.services,
            self.screens.shell,
            self.screens.navigator,
        )
        self.app = App(pygame.Window("Parlour", size, resizable=True), self.shell, self.screens.platform)

    @property
    def canvas(self) -> Canvas:
        """What the screens draw on."""
        return self.navigator.canvas

    def run(self, seconds: float = FRAME) -> None:
        """Show frames."""
        for _ in range(round(seconds / FRAME)):
            self.app.frame(FRAME)

    def post(self, kind: int, **attributes: object) -> None:
        """Queue an event for the next frame."""
        pygame.event.post(pygame.Event(kind, attributes))

    def key(self, name: str, down: bool, mod: int = 0) -> None:
        """Press or release a key."""
        self.post(pygame.KEYDOWN if down else pygame.KEYUP, scancode=SCANCODES[name], key=0, mod=mod)

    def tap(self, *names: str) -> None:
        """Tap keys, one in each frame."""
        for name in names:
            self.key(name, True)
            self.key(name, False)
            self.run()

    def point(self, pixel: Point | None) -> None:
        """Move the pointer."""
        self.pointer = pixel
        if pixel:
            self.post(pygame.MOUSEMOTION, pos=pixel)

    def mouse_button(self, down: bool) -> None:
        """Press or release the left button."""
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        self.post(kind, button=pygame.BUTTON_LEFT, pos=self.pointer or (0, 0))

    def focus(self, focused: bool) -> None:
        """Give the window the keyboard, or take it away."""
        self.focused = focused
        self.post(pygame.WINDOWFOCUSGAINED if focused else pygame.WINDOWFOCUSLOST)

    def plug(self) -> VirtualPad:
        """Plug a gamepad in."""
        self.pads.append(VirtualPad())
        self.run()
        return self.pads[-1]

    def unplug(self, pad: VirtualPad) -> None:
        """Pull one out."""
        self.pads.remove(pad)
        pad.unplug()
        self.run()

    def push(self, pad: VirtualPad, *buttons: str) -> None:
        """Tap a gamepad's buttons."""
        for button in buttons:
            for down in True, False:
                pad.button(button, down)
                self.run()

    def close(self) -> None:
        """End as the program does."""
        for pad in list(self.pads):
            self.unplug(pad)
        self.shell.quit()
        self.services.data.close()
        self.app.window.destroy()
        self._patches.close()
