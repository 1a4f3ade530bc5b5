"""The time from starting the process to its first whole frame, against a bare pygame-ce window."""

import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

from tools.desktop import COMMAND, Desktop

LAUNCHES = 41
REST = 0.1  # seconds for the window manager to finish with the last window

# Each prints the time just after its first flip.
BARE_WINDOW = """
import os, time
os.environ.update(SDL_FRAMEBUFFER_ACCELERATION="0", PYGAME_HIDE_SUPPORT_PROMPT="1")  # as quick as it gets
import pygame
pygame.display.init()
window = pygame.Window("Bare", (1280, 800))
window.get_surface().fill("black")
window.flip()
print(time.monotonic())
"""
PARLOUR = """
import gc, time
from parlour.cli import main
gc.disable()  # as the program does before it imports the window
from parlour.ui.app import App
App.finish_opening = lambda app: (print(time.monotonic()), app.stage.quit())
main()
"""
PROGRAMS = {
    "bare window": [BARE_WINDOW],
    "launcher": [PARLOUR],
    "war": [PARLOUR, "war"],
    "tetraswap": [PARLOUR, "tetraswap"],
}


def launch(desktop: Desktop) -> None:
    """Start each in turn, as a returning player: with settings and a saved game in the usual folders."""
    times: dict[str, list[float]] = {name: [] for name in PROGRAMS}
    with TemporaryDirectory() as home:
        usual = {"PARLOUR_HOME": "", **{f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "STATE")}}
        _play_once(desktop, usual)
        for _ in range(LAUNCHES):
            for name, program in PROGRAMS.items():
                time.sleep(REST)
                start = time.monotonic()
                shown, _ = desktop.start([sys.executable, "-c", *program], **usual).communicate()
                times[name].append(float(shown) - start)
    bare = median(times["bare window"])
    for name, seconds in times.items():
        print(f"  {name:22}{median(seconds) * 1000:5.0f} ms, {median(seconds) / bare:.2f}×")


def _play_once(desktop: Desktop, variables: dict[str, str]) -> None:
    process = desktop.start([*COMMAND, "war"], **variables)
    time.sleep(3)
    process.terminate()
    process.communicate()
