"""What all the tests share: a home of their own, and a desktop for those that need a real window."""

import os

import pytest

from parlour import language
from parlour.simulate.pool import all_cores
from tools.desktop import Desktop, missing_tools

collect_ignore = ["wine"]  # `python -m tools.wine` names that folder, and so does run it.


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a test with a real window mostly waits."""
    return all_cores() + 1


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    """No test may touch the files of whoever runs it, or listen on their network."""
    monkeypatch.setenv("PARLOUR_LOOPBACK", "1")
    monkeypatch.setenv("PARLOUR_HOME", str(tmp_path / "home"))


@pytest.fixture(autouse=True)
def _english(monkeypatch):
    """Every test begins in English, whatever the system's language, and whatever the last test chose."""
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    language.use(language.ENGLISH, None)


@pytest.fixture(scope="session")
def desktop():
    if missing := missing_tools():
        refuse = pytest.fail if os.environ.get("CI") else pytest.skip
        refuse(f"a real window needs {', '.join(missing)}")
    desktop = Desktop()
    yield desktop
    desktop.close()
