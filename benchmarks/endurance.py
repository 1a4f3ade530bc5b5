"""Plays 1,000 games and resizes 200 times in a real window, and prints its memory along the way, as JSON."""

import json
import os
from contextlib import closing
from pathlib import Path

from parlour.platforms.desktop.app import App, open_window
from parlour.platforms.desktop.frame_clock import FRAME, LONGEST_STEP
from parlour.platforms.desktop.platform import DesktopPlatform
from parlour.store.player_data import PlayerData
from parlour.tetraswap.modes import timed_setup
from parlour.ui.shell.shell import Shell
from parlour.ui.toolkit.input.inputs import Action, Press
from parlour.ui.toolkit.services import Services
from parlour.war import Deal, Game
from tools.network.offline import OfflineNetwork

GAMES, RESIZES = 1000, 200


def megabytes(process: int) -> float:
    """A process's resident memory."""
    return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def play(app: App, number: int) -> None:
    """One game to its end screen: War and Tetraswap in turn, with a frame drawn now and then."""
    shell = app.shell
    shell.go_to(Game(Deal.from_seed(number, 4)) if number % 2 else timed_setup("rush", number, 5))
    while "game over" not in shell.title:
        for _ in range(40):
            shell.update(LONGEST_STEP)
        app.frame(FRAME)
        shell.handle(Press(Action.LAST))


def resize(app: App, size: tuple[int, int]) -> None:
    """Resize, and draw until the new size has arrived."""
    app.window.size = size
    while app.navigator.canvas.size != size:
        app.frame(FRAME)


def main() -> None:
    """Measure."""
    memory = {}
    with closing(PlayerData()) as home:
        platform, window = DesktopPlatform(OfflineNetwork()), open_window(home.settings)
        app = App(window, Shell(Services(platform, home), window.size), platform)
        app.finish_opening()
        for number in range(1, GAMES + 1):
            play(app, number)
            if number in (GAMES // 10, GAMES):
                memory[f"after {number:,} games"] = megabytes(os.getpid())
        usual = app.navigator.canvas.size
        app.shell.go_to(Game(Deal.from_seed(0, 4)))
        for number in range(1, RESIZES + 1):
            resize(app, (800 + number * 37 % 480, 600 + number * 53 % 200))
            if number in (RESIZES // 10, RESIZES):
                resize(app, usual)
                memory[f"and {number} resizes"] = megabytes(os.getpid())
    print(json.dumps(memory))


if __name__ == "__main__":
    main()
