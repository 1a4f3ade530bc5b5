"""Runs the window tests under Wayland, at scales 1 and 2: `python -m tools.wayland [PYTEST ARGUMENTS]`.

Weston, the reference compositor, fills the private X display, so xdotool can still press keys and move the
pointer. It cannot see Weston's windows, so what they do is read from each program's log of the protocol.
"""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory, mkstemp

from tools.desktop import COMMAND, Desktop, Program, missing_tools, wait_for

SCALES = 1, 2
SCALE_VARIABLE = "PARLOUR_WAYLAND_SCALE"  # tells the tests to use Wayland
SCREEN = 1600, 1000  # in points, each of which is `scale` pixels wide
PROBE = 803, 497  # inside a new window wherever it opens, and not a place where tests leave the pointer
CLOSE_BUTTON, MAXIMISE_BUTTON = (-16, -12), (-48, -12)  # from the top right corner of a window's contents

# A line of the log looks like this: [1234567.890]  -> xdg_toplevel@21.set_title("Parlour")
LOG_LINE = re.compile(r"^\[ *\d+\.\d+\].*\n", re.MULTILINE)


class WaylandDesktop(Desktop):
    """Programs that start here open their windows in Weston."""

    def __init__(self, scale: int) -> None:
        super().__init__((SCREEN[0] * scale, SCREEN[1] * scale))
        self.scale = scale
        self._folder = TemporaryDirectory()
        self.folder = Path(self._folder.name)
        self.environment["XDG_RUNTIME_DIR"] = str(self.folder)
        backend = "--backend=x11-backend.so", "--use-pixman", "--fullscreen", f"--scale={scale}"
        screen = f"--width={SCREEN[0]}", f"--height={SCREEN[1]}", "--idle-time=0"
        command = ["weston", *backend, *screen, "--no-config", "--socket=wayland"]
        self.server = self.start(command, stderr=subprocess.DEVNULL)
        wait_for((self.folder / "wayland").exists, lambda: "Weston did not start")
        # Until openbox has finished opening Weston's window, a sweep of the pointer across it may not count.
        wait_for(lambda: self.xdotool("getactivewindow"), lambda: "Weston's window did not open")
        self.environment |= {"WAYLAND_DISPLAY": "wayland", "SDL_VIDEODRIVER": "wayland"}

    def move_pointer(self, x: float, y: float) -> None:
        """Move the pointer to a point of the screen."""
        super().move_pointer(x * self.scale, y * self.scale)

    def park_pointer(self) -> None:
        """Weston follows the pointer by its movements, so it is first swept across to make the two agree."""
        self.xdotool("mousemove", 0, 0)
        super().park_pointer()

    def close(self) -> None:
        """End everything that was started."""
        super().close()
        self._folder.cleanup()


class WaylandProgram(Program):
    """`parlour` in one of Weston's windows."""

    def __init__(
        self,
        desktop: WaylandDesktop,
        home: Path,
        *arguments: str,
        command: Sequence[str] = COMMAND,
        **variables: str,
    ) -> None:
        self.desktop = desktop
        descriptor, name = mkstemp(dir=desktop.folder)
        self._log = Path(name)
        variables |= {"PARLOUR_HOME": str(home), "WAYLAND_DEBUG": "client"}
        self.process = desktop.start([*command, *arguments], stderr=descriptor, **variables)
        os.close(descriptor)
        wait_for(lambda: self.logged(r"wl_keyboard@\d+\.enter"), lambda: f"no window opened: {self.printed}")

    def logged(self, pattern: str) -> list:
        """Each match for a pattern in the log so far, as `re.findall` gives them."""
        return re.findall(pattern, self._log.read_text(errors="replace"))

    @property
    def printed(self) -> str:
        """What the program itself has written to standard error."""
        return LOG_LINE.sub("", self._log.read_text(errors="replace"))

    @property
    def title(self) -> str:
        """The window's title."""
        return self.logged(r'set_title\("(.*)"\)')[-1]

    @property
    def size(self) -> tuple[int, int]:
        """The width and height of the window's contents, in points."""
        top, width, height = map(int, self.logged(r"set_window_geometry\(\S+, (\S+), (\d+), (\d+)\)")[-1])
        return width, height + top  # the title bar is above the contents, so `top` is negative

    def focus(self) -> None:
        """Weston gives the keyboard to the newest window, and has no way to be asked for another."""

    def point(self, x: float, y: float) -> None:
        """Move the pointer to a point of the window."""
        left, top = self._corner
        self.desktop.move_pointer(left + x, top + y)

    def close_window(self) -> None:
        """Close the window as a player would."""
        self._click_title_bar(CLOSE_BUTTON)

    def toggle_maximised(self) -> None:
        """Maximise the window, or put it back."""
        self._click_title_bar(MAXIMISE_BUTTON)

    def end(self) -> tuple[int, str]:
        """Wait for the program to exit. Returns its status, and all that it printed."""
        status, out = super().end()
        return status, out + self.printed

    def _click_title_bar(self, button: tuple[int, int]) -> None:
        self.point(self.size[0] + button[0], button[1])
        self.click()

    @cached_property
    def _corner(self) -> tuple[float, float]:
        """Weston places windows at random and tells nobody, but it tells a window where the pointer is."""
        pointer = r"wl_pointer@\d+\.(?:enter|motion)\(.*, ([\d.]+), ([\d.]+)\)"
        seen = len(self.logged(pointer))
        x, y = PROBE
        self.desktop.move_pointer(x, y)
        wait_for(
            lambda: self.logged(pointer)[seen:] and self._pointer_on_contents(),
            lambda: "the pointer missed the window",
        )
        inside_x, inside_y = self.logged(pointer)[-1]
        return x - float(inside_x), y - float(inside_y)

    def _pointer_on_contents(self) -> bool:
        """The title bar and the shadow are surfaces of their own, with their own corners."""
        contents = self.logged(r"get_xdg_surface\(.*(wl_surface@\d+)")[-1]
        return self.logged(r"wl_pointer@\d+\.enter\(\d+, (wl_surface@\d+)")[-1] == contents


def main() -> None:
    """Run the tests at each scale, and fail if any of them does."""
    if missing := missing_tools(["weston"]):
        sys.exit(f"Wayland's tests need {', '.join(missing)}: see docs/reference/development.md")
    command = [sys.executable, "-m", "pytest", "tests/window", *sys.argv[1:]]
    statuses = []
    for scale in SCALES:
        print(f"Wayland at scale {scale}", flush=True)
        environment = os.environ | {SCALE_VARIABLE: str(scale)}
        statuses.append(subprocess.run(command, cwd=Path(__file__).parent.parent, env=environment).returncode)
    sys.exit(any(statuses))


if __name__ == "__main__":
    main()
