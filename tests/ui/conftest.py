"""The screens without a window (`driver`), and the whole app on a dummy one (`app_driver`)."""

from contextlib import closing
from random import Random
from types import SimpleNamespace

import pytest

from parlour import entropy
from tools.app_driver import AppDriver
from tools.screen_driver import ScreenDriver


@pytest.fixture(autouse=True)
def _same_seeds(monkeypatch):
    """The games that the screens start at random are the same on every run."""
    monkeypatch.setattr(entropy, "os", SimpleNamespace(urandom=Random(1).randbytes))


@pytest.fixture
def driver(tmp_path):
    with closing(ScreenDriver(tmp_path / "home", (960, 680))) as driver:
        yield driver


@pytest.fixture
def app_driver(tmp_path):
    with closing(AppDriver(tmp_path / "home")) as app_driver:
        yield app_driver
