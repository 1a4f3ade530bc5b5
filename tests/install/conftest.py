"""Parlour as a player gets it: built, and installed far from the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tools.desktop import Desktop

ROOT = Path(__file__).parents[2]


def uv(*arguments: str | Path) -> None:
    subprocess.run([ROOT / "tools" / "with-uv", "--quiet", *arguments], cwd=ROOT, check=True)


@pytest.fixture(scope="session")
def environment(tmp_path_factory: pytest.TempPathFactory, desktop: Desktop) -> Path:
    """A new environment with nothing but the wheel and what it asks for. With no desktop, none is built."""
    folder = tmp_path_factory.mktemp("installed")
    environment, locked = folder / "environment", folder / "locked.txt"
    uv("build", "--out-dir", folder)  # the wheel is made from the sdist, so this proves both
    (wheel,) = folder.glob("*.whl")
    # The locked versions are in uv's cache already, and do not change under the test.
    uv("export", "--frozen", "--no-emit-project", "--no-hashes", "--output-file", locked)
    uv("venv", "--python", sys.executable, environment)
    uv("pip", "install", "--python", environment, "--constraints", locked, wheel)
    return environment


@pytest.fixture(scope="session")
def parlour(request: pytest.FixtureRequest) -> Path:
    """The wheel's command, or the one that PARLOUR_COMMAND names, such as the stand-alone folder's."""
    if other := os.environ.get("PARLOUR_COMMAND"):
        return Path(other).absolute()
    return request.getfixturevalue("environment") / "bin" / "parlour"
