"""The site in Firefox or WebKit, in a real window that gets the X server's own keys and mouse.

Playwright cannot drive Debian's builds of these two. So a copy of the page gets a short script, which runs
what it is sent over a WebSocket. Both browsers are given a proxy that is not there, and reach only loopback.
"""

import json
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from queue import SimpleQueue
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from typing_extensions import override
from websockets.sync.server import ServerConnection, serve

from tools.browser import NAMES, PATIENCE, ServedSite, Tab
from tools.desktop import Desktop, wait_for

REMOTE_SCRIPT = """<script>
    const remote = new WebSocket("ws://127.0.0.1:%d");
    remote.onmessage = async ({ data }) => remote.send(JSON.stringify(
        await (async () => eval(data))().then(value => ({ value }), error => ({ error: String(error) }))
    ));
    addEventListener("mousemove", at => window.corner = [at.screenX - at.clientX, at.screenY - at.clientY]);
</script>"""
DEAD_PORT = 9
FIREFOX_SETTINGS = {
    "network.proxy.type": 1,
    **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
    **{f"network.proxy.{scheme}_port": DEAD_PORT for scheme in ("http", "ssl")},
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.dns.disabled": True,
    "network.connectivity-service.enabled": False,
    # Otherwise a new profile's greetings would cover the page.
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
}


def firefox_command(profile: Path) -> list[str]:
    """Firefox, with a new profile."""
    settings = (f'user_pref("{name}", {json.dumps(value)});' for name, value in FIREFOX_SETTINGS.items())
    (profile / "user.js").write_text("\n".join(settings))
    return [shutil.which("firefox-esr") or "firefox", "--no-remote", "--profile", str(profile)]


def webkit_command(profile: Path) -> list[str]:
    """WebKitGTK's sample browser."""
    program = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), "MiniBrowser")
    proxy = [f"--proxy=http://127.0.0.1:{DEAD_PORT}", "--ignore-host=127.0.0.1"]
    return [str(program), "--geometry=1280x860", *proxy]


COMMANDS = {"firefox": firefox_command, "webkit": webkit_command}


class WindowTab(Tab):
    """The one tab of a browser's window."""

    def __init__(self, desktop: Desktop, connection: ServerConnection) -> None:
        self.desktop, self._connection = desktop, connection
        wait_for(lambda: self.evaluate("cover.hidden || !trouble.hidden"), lambda: "it never started", 0.1)
        self.check_running()
        self.run(NAMES)
        desktop.move_pointer(600, 500)
        self._corner = wait_for(lambda: self.evaluate("window.corner"), lambda: "the page has no pointer")

    @override
    def evaluate(self, script: str) -> Any:
        self._connection.send(script)
        answer = json.loads(self._connection.recv(PATIENCE))
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer.get("value")

    @override
    def point(self, x: float, y: float) -> None:
        self.desktop.move_pointer(self._corner[0] + x, self._corner[1] + y)

    @override
    def click(self, x: float, y: float) -> None:
        self.point(x, y)
        self.desktop.xdotool("click", 1)

    @override
    def key(self, name: str) -> None:
        self.desktop.xdotool("key", {"Enter": "Return"}.get(name, name.removeprefix("Arrow")))


@contextmanager
def open_window(browser: str, site: ServedSite) -> Iterator[WindowTab]:
    """Start one of `COMMANDS` on a display of its own, and wait for the launcher."""
    connections: SimpleQueue[ServerConnection] = SimpleQueue()

    def welcome(connection: ServerConnection) -> None:
        connections.put(connection)
        connection.wait_closed()

    with (
        serve(welcome, "127.0.0.1", 0) as server,
        TemporaryDirectory(ignore_cleanup_errors=True) as home,
        closing(Desktop()) as desktop,
    ):
        Thread(target=server.serve_forever, daemon=True).start()
        script = REMOTE_SCRIPT % server.socket.getsockname()[1]
        (page := site.folder / "remote.html").write_text((site.folder / "index.html").read_text() + script)
        desktop.start([*COMMANDS[browser](Path(home)), site.address + page.name], stderr=DEVNULL, HOME=home)
        connection = connections.get(timeout=PATIENCE)
        page.unlink()
        yield WindowTab(desktop, connection)
