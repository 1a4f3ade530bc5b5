"""Starting the window, and saving everything however the program ends."""

import signal
import sys
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import pygame

from parlour import __version__, language
from parlour.net.real_network import RealNetwork
from parlour.platforms.desktop.app import App, NoDisplayError, open_window
from parlour.platforms.desktop.platform import DesktopPlatform
from parlour.platforms.desktop.stderr import tell_terminal
from parlour.platforms.desktop.sudden_end import save_before_sudden_end
from parlour.platforms.desktop.threaded_worker import ThreadedWorker
from parlour.store.player_data import PlayerData
from parlour.ui.destinations import Destination, Opening
from parlour.ui.shell.shell import Shell
from parlour.ui.toolkit.services import Services

NO_DISPLAY = "there is no display to open a window on. War also plays in a terminal: parlour war --text"


class WindowError(Exception):
    """The window could not open, or had to close. The message is for the player."""


def run(destination: Destination | Opening, res: Path | None = None, record: Path | None = None) -> None:
    """Show a game or the launcher until the player leaves. Ctrl+C saves, then raises `KeyboardInterrupt`."""
    platform = DesktopPlatform(RealNetwork(), res)
    # Any trouble with the player's files is worded before their settings are known.
    platform.fetch_catalogue(platform.wishes.language, partial(language.use, platform.wishes.language))
    with _signals() as caught, _player_data(record) as data:
        shell = Shell(Services(platform, data), (data.settings.window_width, data.settings.window_height))
        try:
            window = open_window(data.settings)
            save_before_sudden_end(window, partial(_save_now, shell))
            with closing(platform.painter.art):
                app = App(window, shell, platform)
                shell.go_to(destination)
                app.run(stopped=lambda: bool(caught))
            shell.quit()
        except NoDisplayError as error:
            raise WindowError(NO_DISPLAY) from error
        except Exception as error:
            raise WindowError(_rescue(shell)) from error
        finally:
            pygame.quit()
            language.use(language.ENGLISH, None)
    if signal.SIGINT in caught:
        raise KeyboardInterrupt


@contextmanager
def _player_data(record: Path | None) -> Iterator[PlayerData]:
    data = PlayerData(record=record, worker=ThreadedWorker())
    try:
        yield data
    finally:
        _finish_writing(data)


def _finish_writing(data: PlayerData) -> None:
    """The last save comes after the last frame, so any trouble with it is told in the terminal."""
    data.close()
    for notice in data.take_notices():
        tell_terminal(notice)
    if data.failure:
        tell_terminal(f"not everything was saved: {data.failure}.")


def _save_now(shell: Shell) -> None:
    """Leave every screen, and return once all that they saved is on the disk."""
    shell.quit()
    _finish_writing(shell.services.data)


def _rescue(shell: Shell) -> str:
    """After a crash: save what can be saved, write a log, and say where it is."""
    report = f"Parlour {__version__} on {sys.platform}, Python {sys.version}\n\n{traceback.format_exc()}"
    shell.rescue()
    log = shell.services.data.write_crash_log(report)
    details = f"The details are in {log}" if log else report
    return f"sorry, the program crashed. Look for your game under Your games. {details}"


@contextmanager
def _signals() -> Iterator[list[int]]:
    """Note requests to stop instead of obeying at once, so that a game is saved between two ticks."""
    caught: list[int] = []
    previous = {}
    for name in "SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK":  # no system has them all
        if hasattr(signal, name):
            number = getattr(signal, name)
            previous[number] = signal.signal(number, lambda received, _: caught.append(received))
    try:
        yield caught
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
