"""What all the tests share: a home of their own, fixed seeds, and a desktop for real windows."""

import os
from random import Random
from types import SimpleNamespace

import pytest

from parlour import entropy
from tools.desktop import Desktop, missing_tools

collect_ignore = ["wine"]  # `python -m tools.wine` names that folder, and so does run it.


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    """No test may touch the files of whoever runs it, or announce itself on their network."""
    monkeypatch.setenv("PARLOUR_LOOPBACK", "1")
    monkeypatch.setenv("PARLOUR_HOME", str(tmp_path / "home"))


@pytest.fixture(autouse=True)
def _same_seeds(monkeypatch):
    """The games that a test starts at random are the same on every run."""
    monkeypatch.setattr(entropy, "os", SimpleNamespace(urandom=Random(1).randbytes))


@pytest.fixture(scope="session")
def desktop():
    if missing := missing_tools():
        refuse = pytest.fail if os.environ.get("CI") else pytest.skip
        refuse(f"a real window needs {', '.join(missing)}")
    desktop = Desktop()
    yield desktop
    desktop.close()
