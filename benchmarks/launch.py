"""The time from starting a program until the screen shows its picture, against a bare pygame-ce window.

The programs are not touched: Xvfb keeps its screen in a file, where one pixel is watched. This is a part
of `benchmarks.window`.
"""

import mmap
import struct
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tools.desktop import Desktop, wait_for

LAUNCHES = 41
# Near the lower left corner of a 1280×800 window, which openbox centres: painted last, and never changed.
WATCHED = 170, 890
GLANCE = 0.0005  # seconds between two looks at it
FIRST_RUN, REST = 3, 0.15  # seconds

BARE_WINDOW = """
import os, time
os.environ.update(SDL_FRAMEBUFFER_ACCELERATION="0", PYGAME_HIDE_SUPPORT_PROMPT="1")  # as quick as it gets
import pygame
pygame.display.init()
window = pygame.Window("Bare", (1280, 800))
window.get_surface().fill("navy")
window.flip()
while pygame.event.wait().type != pygame.QUIT:
    window.flip()
"""
PARLOUR = str(Path(sys.executable).with_name("parlour"))
PROGRAMS = {
    "bare window": [sys.executable, "-c", BARE_WINDOW],
    "launcher": [PARLOUR],
    "war": [PARLOUR, "war"],
    "tetraswap": [PARLOUR, "tetraswap"],
}


def launch(_: Desktop) -> None:
    """Start each in turn, as a returning player: with settings and saved games in the usual folders."""
    with TemporaryDirectory(dir="/dev/shm") as folder, closing(Desktop(screen_folder=folder)) as desktop:
        desktop.environment |= {f"XDG_{kind}_HOME": folder for kind in ("CONFIG", "DATA", "STATE")}
        desktop.environment |= {"PARLOUR_HOME": "", "SDL_AUDIODRIVER": "dummy"}
        pixel = _watcher(Path(folder, "Xvfb_screen0"))
        pictures = {name: _picture(desktop, command, pixel) for name, command in PROGRAMS.items()}
        rounds = [
            {name: _seconds(desktop, command, pixel, pictures[name]) for name, command in PROGRAMS.items()}
            for _ in range(LAUNCHES)
        ]
    bare = median(each["bare window"] * 1000 for each in rounds)
    for name in PROGRAMS:
        low, middle, high = quantiles(each[name] * 1000 for each in rounds)
        print(f"  {name:22}{middle:5.0f} ms (quartiles {low:.0f} and {high:.0f}), {middle / bare:.2f}×")


def _watcher(screen: Path) -> Callable[[], bytes]:
    """A function that reads the watched pixel. The file is an X window dump: header, palette, pixels."""
    with screen.open("rb") as file:
        dump = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    header = struct.unpack_from(">20I", dump)
    header_bytes, line_bytes, colours = header[0], header[12], header[19]
    start = header_bytes + 12 * colours + WATCHED[1] * line_bytes + WATCHED[0] * 4
    return lambda: dump[start : start + 3]


@contextmanager
def _running(desktop: Desktop, command: list[str]) -> Iterator[None]:
    process = desktop.start(command)
    yield
    process.terminate()
    process.communicate()
    time.sleep(REST)


def _picture(desktop: Desktop, command: list[str], pixel: Callable[[], bytes]) -> bytes:
    """The colour that a program gives the pixel."""
    with _running(desktop, command):
        time.sleep(FIRST_RUN)
        return pixel()


def _seconds(desktop: Desktop, command: list[str], pixel: Callable[[], bytes], picture: bytes) -> float:
    if pixel() == picture:
        raise RuntimeError("the program's picture cannot be told from the empty screen")
    start = time.monotonic()
    with _running(desktop, command):
        wait_for(lambda: pixel() == picture, lambda: "no picture showed", GLANCE)
        return time.monotonic() - start
