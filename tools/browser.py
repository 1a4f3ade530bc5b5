"""The site in a real Chromium, and the means to work it: for tests and benchmarks.

    with served() as site, chromium() as browser:
        tab = BrowserTab(new_context(browser, phone=True), site.address)
        tab.press("Settings")
        assert tab.screen == "SettingsPage"

Nothing here reaches beyond loopback. `python -m tools.browser FILE.png [--phone]` shows the launcher.
"""

import json
import shutil
import sys
import time
from abc import ABC, abstractmethod
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any, NamedTuple

from playwright.sync_api import Browser, BrowserContext, Locator, Page, sync_playwright
from typing_extensions import override

from parlour.platforms.browser.building.site import build_site
from tools.static_host import site_server

# Loopback counts as a secure context. Under this name it does not, like a friend's computer at home.
PLAIN_HOST = "parlour.local"
FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--no-proxy-server"),
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 390, "height": 750},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
PATIENCE = 60  # seconds

# `Tab.run` and `value` see these names, and whatever an earlier `run` has defined.
NAMES = """
import js, json
app = js.parlour.app
shell, navigator, services = app.shell, app.navigator, app.services
"""


class ServedSite(NamedTuple):
    """A copy of the site that no other build will change, and where it is served."""

    folder: Path
    address: str

    @property
    def plain_address(self) -> str:
        """An address at which the page is not a secure context."""
        return self.address.replace("127.0.0.1", PLAIN_HOST)


def missing_tools() -> list[str]:
    """The programs that are needed and not installed."""
    return [name for name in ("npm", "chromium") if not shutil.which(name)]


@contextmanager
def served(server: str | None = None, path: str = "games/parlour") -> Iterator[ServedSite]:
    """Build the site as the source now is, and serve it under a path."""
    with TemporaryDirectory() as root:
        build_site(folder := Path(root, path), server)
        with site_server(Path(root)) as listener:
            Thread(target=listener.serve_forever, daemon=True).start()
            try:
                yield ServedSite(folder, f"http://127.0.0.1:{listener.server_port}/{path}/")
            finally:
                listener.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    """The installed Chromium, unseen. It can look up no name but `PLAIN_HOST`."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)


def new_context(browser: Browser, phone: bool = False, **options: Any) -> BrowserContext:
    """A player's own browser, with empty storage. Its tabs share that storage."""
    context = browser.new_context(**(PHONE if phone else DESKTOP) | options)
    context.set_default_timeout(PATIENCE * 1000)
    return context


class Tab(ABC):
    """A tab of any browser, with the program started in it. Places are in the page's pixels."""

    @abstractmethod
    def evaluate(self, script: str) -> Any:
        """The value of some JavaScript in the page."""

    @abstractmethod
    def point(self, x: float, y: float) -> None:
        """Move the mouse."""

    @abstractmethod
    def click(self, x: float, y: float) -> None:
        """Move the mouse, and click."""

    @abstractmethod
    def key(self, name: str) -> None:
        """Tap a key, named as in JavaScript."""

    def run(self, code: str) -> None:
        """Run Python in the page."""
        self.evaluate(f"void parlour.pyodide.runPython({json.dumps(code)})")

    def value(self, expression: str) -> Any:
        """The value of a Python expression in the page, as it comes through JSON."""
        code = f"json.dumps(({expression}), default=str)"
        return json.loads(self.evaluate(f"parlour.pyodide.runPython({json.dumps(code)})"))

    def put_files(self, files: dict[str, bytes], folder: str) -> None:
        """Write files into a folder of Python's file system in the page."""
        self.run("import base64, pathlib")
        for name, data in files.items():
            self.run(
                f"path = pathlib.Path({folder!r}, {name!r}); path.parent.mkdir(parents=True, exist_ok=True);"
                f"path.write_bytes(base64.b64decode({b64encode(data)!r}))"
            )

    def wait_until(self, condition: str, seconds: float = PATIENCE) -> None:
        """Wait for a Python expression to be true in the page."""
        deadline = time.monotonic() + seconds
        while not self.value(f"bool({condition})"):
            self.check_running()
            if time.monotonic() > deadline:
                raise TimeoutError(f"{condition} is still false, on {self.screen}")
            time.sleep(0.05)

    def check_running(self) -> None:
        """Raises `RuntimeError` with the page's own details if the program has crashed, or never started."""
        if details := self.evaluate("document.getElementById('details').textContent"):
            raise RuntimeError(details)

    @property
    def screen(self) -> str:
        """The name of the top screen's class."""
        return self.value("type(navigator.top).__name__")

    def place(self, point: str) -> tuple[float, float]:
        """Where on the page a point is, given as a Python expression in layout units."""
        x, y = self.value(f"[each * navigator.canvas.scale / navigator.canvas.density for each in {point}]")
        return x, y

    def cell(self, column: int, row: int, seat: int = 0) -> tuple[float, float]:
        """The middle of a cell of a well on show."""
        well = f"getattr(navigator.top, 'session', navigator.top).match.wells[{seat}]"
        grid = f"navigator.top.view.wells[{seat}].grid(navigator.canvas, {well})"
        return self.place(f"{grid}.box({column}, {row}).centre")


class BrowserTab(Tab):
    """A tab of Chromium. `page` is Playwright's, and `errors` are its console's."""

    def __init__(self, context: BrowserContext, address: str) -> None:
        self.page: Page = context.new_page()
        self.devtools = context.new_cdp_session(self.page)
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: self.errors.append(line.text) if line.type == "error" else None)
        self.page.goto(address)
        self.wait_for_start()

    @override
    def evaluate(self, script: str) -> Any:
        return self.page.evaluate(script)

    @override
    def point(self, x: float, y: float) -> None:
        self.page.mouse.move(x, y)

    @override
    def click(self, x: float, y: float) -> None:
        self.page.mouse.click(x, y)

    @override
    def key(self, name: str) -> None:
        self.page.keyboard.press(name)

    def wait_for_start(self) -> None:
        """Wait for the first picture."""
        self.page.wait_for_function("cover.hidden || !trouble.hidden")
        self.check_running()
        self.run(NAMES)

    def reload(self) -> None:
        """Reload the page, and wait for the program to start again."""
        self.page.reload()
        self.wait_for_start()

    def control(self, name: str, role: str = "button") -> Locator:
        """The first control with that name, as a screen reader finds it."""
        return self.page.get_by_role(role, name=name, exact=True).first

    def press(self, name: str, role: str = "button") -> None:
        """Scroll to a control, and click it, or on a phone tap it."""
        control = self.control(name, role)
        control.focus()
        self.wait_until("shell.double_press.timer.done")
        if self.page.evaluate("navigator.maxTouchPoints"):
            control.tap()
        else:
            control.click()
        self.check_running()

    def swipe(self, *points: tuple[float, float]) -> None:
        """Put a finger down at the first of some points, move it through the rest, and lift it."""
        for index, point in enumerate(points):
            self.touch("touchMove" if index else "touchStart", {0: point})
        self.touch("touchEnd", {})

    def touch(self, kind: str, fingers: dict[int, tuple[float, float]]) -> None:
        """Have some fingers, each with its number, come down, move or lift. With none given, all lift."""
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in fingers.items()]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def set_hidden(self, hidden: bool) -> None:
        """Tell the page that its tab is hidden, or shows again. Playwright's tabs never really are."""
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def screenshot(self, path: Path | str) -> None:
        """Save a picture of the page, once it shows all that has happened."""
        self.page.evaluate("new Promise(done => setTimeout(() => requestAnimationFrame(done), 60))")
        self.page.screenshot(path=path)


if __name__ == "__main__":
    with served() as site, chromium() as browser:
        BrowserTab(new_context(browser, phone="--phone" in sys.argv), site.address).screenshot(sys.argv[1])
