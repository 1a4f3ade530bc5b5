"""Random input through every screen: `uv run python -m tools.monkey --events 1000000`.

The monkey visits each scene of `tools/scenes` in turn, and goes wild from there. A crash ends the run with
its traceback. So does a dead end, from which the keyboard cannot get back to the launcher, and on a phone a
control that is too small for a finger.
"""

from collections import Counter
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

import click
import pygame

from parlour import ui
from parlour.language import tr
from parlour.store.examples import example
from parlour.store.formats.recordings import write_recording
from parlour.tetraswap.modes import timed_setup
from parlour.tetraswap.replay.recorder import Recorder
from parlour.ui.tetraswap.online.room_page import RoomPage
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.input.bindings import DEFAULTS
from parlour.ui.toolkit.input.inputs import Action, Captured, Press, Tabbed
from parlour.ui.toolkit.screens import Screen
from parlour.ui.toolkit.widgets import Control
from parlour.words import clean_name
from tools.app_driver import BUTTON_NUMBERS, SCANCODES, AppDriver
from tools.scenes import SCENES

USEFUL_KEYS = [key for default in DEFAULTS.values() for key in default.keys] + ["tab", "v"]
TEXTS = "AS KD 10H 2C", "7", "Zoë", "名前", "\u0301", "\x1b[31m\u202e{up}", "W" * 30, " ", "🂡 🃎", "9" * 21
EVENTS_PER_VISIT = 400  # at most
FRAMES_PER_EVENT = 0.3
PHONES = (360, 640), (390, 750), (430, 932)
WINDOWS = (768, 544), (768, 544), *PHONES  # Each visit has one of these.
LINKS = "daily", "war/3/7", "puzzle/R---/RRBR", "game/eNq", "#room/K7M2QX@localhost"

LAUNCHER_VISITS = 12  # in each tour. They share one folder, in which the player's files pile up.


def all_screens() -> set[str]:
    """The name of every kind of screen that a player can see."""

    def descendants(kind: type) -> list[type]:
        return [each for child in kind.__subclasses__() for each in [child, *descendants(child)]]

    for module in walk_packages(ui.__path__, "parlour.ui."):
        import_module(module.name)
    concrete = {kind.__name__ for kind in descendants(Screen) if not kind.__subclasses__()}
    return concrete | {"Dialog", "Ending", "HelpPage", "MatchEnding", "TextEntry", "WarScreen"}


def write_files(folder: Path) -> list[Path]:
    """Things to drop on the window, good and bad."""
    recorder = Recorder(timed_setup("versus", 1, 5, ("human", "easy")))
    for _ in range(600):
        recorder.match.tick()
    write_recording(recording := folder / "game.parlour", recorder.recording())
    contents = {
        "deck.txt": example("short").text.encode(),
        "puzzle.txt": b"R.../RRBR",
        "cleared.txt": b"RRRR",
        "one-cell.txt": b"G",
        "widest.txt": "/".join(["RGBYP" * 4, "BYPRG" * 4] * 15).encode(),
        "bad-deck.txt": b"AS AS",
        "binary.txt": bytes(range(256)),
        "cut.parlour": recording.read_bytes()[:90],
    }
    for name, data in contents.items():
        (folder / name).write_bytes(data)
    return [recording, folder, folder / "missing.txt", *(folder / name for name in contents)]


class Monkey:
    """Sends one random event at a time, and counts the screens that took them."""

    def __init__(self, folder: Path, seed: int) -> None:
        self.reached: Counter[str] = Counter()
        self._folder, self._random = folder, Random(seed)
        self._files = write_files(folder)
        self._weights = {
            self._key: 30,
            self._widget: 14,
            self._pointer: 14,
            self._finger: 10,
            self._gamepad: 12,
            self._wait: 4,
            self._text: 2,
            self._focus: 1,
            self._plug: 1,
            self._resize: 0.3,
            self._drop: 0.3,
            self._friend: 6,
        }

    def tour(self, events: int) -> None:
        """Visit every scene, and send that many events in each."""
        for scene in [*SCENES, *["launcher"] * LAUNCHER_VISITS]:
            with TemporaryDirectory(dir=self._folder) as fresh:
                self._visit(scene, self._folder / "home" if scene == "launcher" else Path(fresh), events)

    def _visit(self, scene: str, home: Path, events: int) -> None:
        """Several events may share a frame. A program that has quit is started again on the same files."""
        seeds = SimpleNamespace(urandom=Random(self._random.random()).randbytes)
        window = self._random.choice(WINDOWS)
        self._driver = AppDriver(home, window)
        try:
            with patch("parlour.entropy.os", seeds):  # The games' own seeds now follow from the monkey's.
                SCENES[scene](self._driver.screens)
                for _ in range(events):
                    self._send_one()
                    if not self._driver.navigator.screens:
                        self._driver.close()
                        self._driver = AppDriver(home, window)
                self._find_the_way_out()
        finally:
            self._driver.close()

    def _send_one(self) -> None:
        self.reached[type(self._driver.navigator.top).__name__] += 1
        self._random.choices(list(self._weights), list(self._weights.values()))[0]()
        if self._random.random() < FRAMES_PER_EVENT:
            self._driver.run()
        if self._driver.navigator.screens and self._driver.canvas.size in PHONES:
            self._check_targets()

    def _check_targets(self) -> None:
        for control in self._driver.screens.widgets():
            assert min(control.box.w, control.box.h) > theme.CONTROL - 0.01, f"too small: {control.name}"

    def _key(self) -> None:
        key = self._random.choice(USEFUL_KEYS if self._random.random() < 0.9 else sorted(SCANCODES))
        self._driver.key(key, True, self._random.choice([0] * 8 + [pygame.KMOD_CTRL, pygame.KMOD_SHIFT]))
        if self._random.random() < 0.95:
            self._driver.key(key, False)

    def _widget(self) -> None:
        """Aimed clicks get to the deep screens that blind ones would take too long to find."""
        widgets, scale = self._driver.screens.widgets(), self._driver.canvas.scale
        if not widgets:
            return
        box = self._random.choice(widgets[-3:] if self._random.random() < 0.15 else widgets).box
        self._driver.shell.double_press.timer.age += 1
        self._driver.point(((box.x + box.w * self._random.random()) * scale, box.centre[1] * scale))
        self._driver.mouse_button(True)
        self._driver.mouse_button(False)

    def _pointer(self) -> None:
        width, height = self._driver.app.window.size
        choice = self._random.random()
        if choice < 0.5:
            self._driver.point(
                (self._random.randint(-20, width + 20), self._random.randint(-20, height + 20))
            )
        elif choice < 0.9:
            self._driver.mouse_button(choice < 0.72)
        elif choice < 0.95:
            self._driver.post(pygame.MOUSEWHEEL, y=self._random.randint(-5, 5))
        else:
            self._driver.point(None)

    def _finger(self) -> None:
        """A tap or a swipe. Only a browser reports fingers, so this goes straight to the screens."""
        screens, area = self._driver.screens, self._driver.navigator.area
        x, y = self._random.uniform(0, area.w), self._random.uniform(0, area.h)
        dx, dy = self._random.uniform(-60, 60), self._random.uniform(-60, 60)
        screens.touch = True
        screens.drag(*((x + step * dx, y + step * dy) for step in range(self._random.choice([1, 1, 2, 4]))))

    def _gamepad(self) -> None:
        for pad in self._random.sample(self._driver.pads, min(1, len(self._driver.pads))):
            if self._random.random() < 0.7:
                pad.button(self._random.choice(sorted(BUTTON_NUMBERS)), self._random.random() < 0.4)
            else:
                pad.axis(
                    self._random.randrange(pygame.CONTROLLER_AXIS_MAX),
                    self._random.choice([-1, 0, 0, 0.5, 1]),
                )

    def _plug(self) -> None:
        if len(self._driver.pads) < self._random.randint(1, 3):
            self._driver.plug()
        else:
            self._driver.unplug(self._random.choice(self._driver.pads))

    def _wait(self) -> None:
        """Sometimes long enough for a game to end."""
        for _ in range(self._random.choice([3, 3, 12, 12, 12, 20, 20, 20, 20, 1200])):
            self._driver.shell.update(0.1)

    def _text(self) -> None:
        kind = pygame.TEXTINPUT if self._random.random() < 0.85 else pygame.DROPTEXT
        self._driver.post(kind, text=self._random.choice(TEXTS + LINKS))

    def _focus(self) -> None:
        self._driver.focus(not self._driver.focused)

    def _resize(self) -> None:
        limit = self._random.choice([8, 200, 600, 600, 1200])
        self._driver.app.window.size = self._random.randint(1, limit), self._random.randint(1, limit)

    def _drop(self) -> None:
        self._driver.post(pygame.DROPFILE, file=str(self._random.choice(self._files)))

    def _friend(self) -> None:
        """In a room, somebody else comes, goes or wants a rematch, or the line is cut."""
        network, choice = self._driver.services.network, self._random.random()
        if not any(isinstance(screen, RoomPage) for screen in self._driver.navigator.screens):
            network.guests, network.line.cut_until = [], 0
            return
        if not network.guests or choice < 0.05:
            network.add_guest(clean_name(self._random.choice(TEXTS)))
            self._wait()
        elif choice < 0.2:
            network.guests.pop(0).session.leave(forfeit=True)
        elif choice < 0.3:
            network.line.cut_until = network.server.now + self._random.choice([1, 1, 5, 45])
        else:
            network.guests[0].session.set_ready(ready=True)

    def _find_the_way_out(self) -> None:
        navigator, shell = self._driver.navigator, self._driver.shell
        for _ in range(30):
            if len(navigator.screens) == 1:
                return
            for _ in range(12):  # an end screen ignores keys at first
                shell.update(0.1)
            navigator.top.lay_out()
            form = navigator.top.form
            for _ in form.controls:
                if not _leads_home(form.focus):
                    shell.handle(Tabbed(1))
            if navigator.top.listening == "binding":
                shell.handle(Captured("gamepad", "b"))
            shell.handle(Press(Action.SELECT if _leads_home(form.focus) else Action.BACK))
        raise AssertionError(f"a dead end: {navigator.screens}")


def _leads_home(control: Control | None) -> bool:
    return control is not None and control.name == tr("Main menu")


@click.command()
@click.option("--events", default=20_000, show_default=True)
@click.option("--seed", default=0, show_default=True)
def main(events: int, seed: int) -> None:
    """Send random events, then list how many each screen took."""
    with TemporaryDirectory() as folder:
        monkey = Monkey(Path(folder), seed)
        while monkey.reached.total() < events:
            monkey.tour(min(EVENTS_PER_VISIT, 1 + events // len(SCENES)))
    for screen in sorted(all_screens()):
        print(f"{screen:16}{monkey.reached[screen]:>10,}")
    if missed := all_screens() - set(monkey.reached):
        raise click.ClickException(f"never reached: {', '.join(sorted(missed))}")


if __name__ == "__main__":
    main()
