"""Playing a scene in another language.

A scene names its buttons in English. So it is first rehearsed in English, which notes the number of each
control that it asks for. In the other language it is then handed the controls with those numbers.
"""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tools.languages.compiling import compiled
from tools.languages.messages import PSEUDO, pseudo_catalogue
from tools.scenes import SCENES
from tools.screen_driver import ScreenDriver, pick_by_name

STAND_IN = "ru"  # The pseudo-language passes for this one.
MakeDriver = Callable[[Path], ScreenDriver]


@contextmanager
def dubbed(name: str, make_driver: MakeDriver, language: str) -> Iterator[ScreenDriver]:
    """A driver that has played a scene in a language."""
    prompts = iter(_rehearse(name, make_driver))
    with _stage(make_driver) as driver:
        if language == PSEUDO:
            driver.platform.fetch_catalogue = lambda code, then: then(_pseudo())
            language = STAND_IN
        driver.platform.wishes = driver.platform.wishes._replace(language=language)
        driver.shell.update(0)
        driver.pick = lambda names, wanted: next(prompts)
        SCENES[name](driver)
        yield driver


@cache
def _rehearse(name: str, make_driver: MakeDriver) -> list[int]:
    picked = []

    def pick_and_note(names: list[str], wanted: str) -> int:
        picked.append(pick_by_name(names, wanted))
        return picked[-1]

    with _stage(make_driver) as driver:
        driver.pick = pick_and_note
        SCENES[name](driver)
    return picked


@contextmanager
def _stage(make_driver: MakeDriver) -> Iterator[ScreenDriver]:
    """A driver with a home of its own, whose fresh seeds are the same on every run."""
    with (
        TemporaryDirectory() as folder,
        patch("os.urandom", Random(1).randbytes),
        closing(make_driver(Path(folder))) as driver,
    ):
        yield driver


@cache
def _pseudo() -> bytes:
    return compiled(pseudo_catalogue())
