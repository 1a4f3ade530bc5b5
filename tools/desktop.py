"""A private X display with a window manager, and the real program driven on it from outside."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, TypeVar

Found = TypeVar("Found")

COMMAND = sys.executable, "-m", "parlour"
NEEDED = "Xvfb", "openbox", "xdotool", "xwininfo"
PATIENCE = 40  # seconds; generous, so that a busy machine is slow rather than wrong

OPENBOX_SETTINGS = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <margins><bottom>{task_bar}</bottom></margins>
  <keyboard>
    <keybind key="A-F4"><action name="Close"/></keybind>
    <keybind key="A-F10"><action name="ToggleMaximize"/></keybind>
  </keyboard>
  <mouse><context name="Client">
    <mousebind button="Left" action="Press"><action name="Focus"/><action name="Raise"/></mousebind>
  </context></mouse>
</openbox_config>"""


def missing_tools(needed: Sequence[str] = NEEDED) -> list[str]:
    """Those of the `needed` programs that are not installed."""
    return [tool for tool in needed if not shutil.which(tool)]


def wait_for(look: Callable[[], Found], what: Callable[[], str], pause: float = 0.01) -> Found:
    """Look until there is something to see, or raise `TimeoutError` with `what` was awaited."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(what())
        time.sleep(pause)
    return found


class Desktop:
    """Bare Xvfb hides faults of focus, so openbox runs on it.

    A `screen_folder` gets its pixels as a file, and `task_bar` pixels are kept free at its foot.
    """

    def __init__(
        self, size: tuple[int, int] = (1600, 1000), screen_folder: str | None = None, task_bar: int = 0
    ) -> None:
        self.size = size
        self._processes: list[subprocess.Popen[str]] = []
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "WAYLAND"))
        }
        self.environment["PARLOUR_LOOPBACK"] = "1"
        screen = ["-screen", "0", f"{size[0]}x{size[1]}x24"]
        if screen_folder:
            screen += ["-fbdir", screen_folder]
        self.server = self.start(["Xvfb", "-displayfd", "1", *screen, "-nolisten", "tcp", "-noreset"])
        self.environment["DISPLAY"] = f":{self.server.stdout.readline().strip()}"
        with NamedTemporaryFile("w") as settings:
            print(OPENBOX_SETTINGS.format(task_bar=task_bar), file=settings, flush=True)
            self.start(
                ["openbox", "--config-file", settings.name, "--startup", "echo ready"]
            ).stdout.readline()
        self.park_pointer()

    def start(
        self, command: Sequence[str], stderr: IO[bytes] | int = subprocess.PIPE, **variables: str
    ) -> subprocess.Popen[str]:
        """Start a program on this display. It is ended with the desktop, at the latest."""
        pipe, environment = subprocess.PIPE, self.environment | variables
        process = subprocess.Popen(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=pipe, stderr=stderr, text=True
        )
        self._processes.append(process)
        return process

    def xdotool(self, *arguments: object) -> str:
        """What xdotool prints."""
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout.strip()

    def move_pointer(self, x: float, y: float) -> None:
        """Move the pointer to a point of the screen."""
        self.xdotool("mousemove", round(x), round(y))

    def park_pointer(self) -> None:
        """Move the pointer to a corner that no window covers."""
        self.xdotool("mousemove", self.size[0] - 1, self.size[1] - 1)

    def screenshot(self, path: Path) -> None:
        """Save a picture of the whole screen. This needs ImageMagick."""
        path.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["import", "-window", "root", path], env=self.environment, check=True)

    def close(self) -> None:
        """End everything that was started, the server last."""
        for process in reversed(self._processes):
            process.terminate()
            try:
                process.communicate(timeout=PATIENCE)
            except subprocess.TimeoutExpired:
                process.kill()


class Program:
    """`parlour` with some arguments, in a window, with its files in `home`."""

    def __init__(
        self,
        desktop: Desktop,
        home: Path,
        *arguments: str,
        command: Sequence[str] = COMMAND,
        **variables: str,
    ) -> None:
        self.desktop = desktop
        self.process = desktop.start([*command, *arguments], PARLOUR_HOME=str(home), **variables)
        self.window = wait_for(self._find_window, lambda: "no window opened").split()[0]

    @property
    def title(self) -> str:
        """The window's title."""
        return self.desktop.xdotool("getwindowname", self.window)

    @property
    def geometry(self) -> tuple[int, int, int, int]:
        """The window's left, top, width and height. xdotool would count the frame twice in these."""
        command = ["xwininfo", "-id", self.window]
        report = subprocess.check_output(command, env=self.desktop.environment, text=True)
        left, top, width, height = re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", report)
        return int(left), int(top), int(width), int(height)

    @property
    def size(self) -> tuple[int, int]:
        """The window's width and height."""
        return self.geometry[2:]

    def await_title(self, wanted: str | Callable[[str], object]) -> str:
        """Wait for a title, or for one that passes a test."""
        passes = wanted if callable(wanted) else wanted.__eq__
        return wait_for(
            lambda: passes(title := self.title) and title, lambda: f"{self.title!r} is not {wanted!r}"
        )

    def focus(self) -> None:
        """Give the window the keyboard."""
        self.desktop.xdotool("windowactivate", "--sync", self.window)

    def keys(self, *names: str) -> None:
        """Tap keys, as the X server's own keyboard would."""
        self.desktop.xdotool("key", *names)

    def point(self, x: float, y: float) -> None:
        """Move the pointer to a pixel of the window."""
        self.desktop.xdotool("mousemove", "--window", self.window, round(x), round(y))

    def click(self, times: int = 1) -> None:
        """Click where the pointer is."""
        self.desktop.xdotool("click", "--repeat", times, "--delay", 15, 1)

    def close_window(self) -> None:
        """Close the window as a player would."""
        self.keys("alt+F4")

    def toggle_maximised(self) -> None:
        """Maximise the window, or put it back."""
        self.keys("alt+F10")

    def end(self) -> tuple[int, str]:
        """Wait for the program to exit. Returns its status, and all that it printed."""
        out, err = self.process.communicate(timeout=PATIENCE)
        return self.process.returncode, out + (err or "")

    def _find_window(self) -> str:
        if self.process.poll() is not None:
            raise RuntimeError(f"the program ended with {self.end()}")
        return self.desktop.xdotool("search", "--onlyvisible", "--pid", self.process.pid)
