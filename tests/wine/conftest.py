"""Parlour as a Windows program. Only `python -m tools.wine` runs these tests, after it has set wine up."""

from contextlib import closing

import pytest

from tools.desktop import Program
from tools.wine import Laptop, windows_path

LAPTOPS = {"100": ((1366, 768), 100), "150": ((1920, 1080), 150)}


@pytest.fixture(scope="session", params=LAPTOPS)
def laptop(request):
    with closing(Laptop(*LAPTOPS[request.param])) as laptop:
        yield laptop


@pytest.fixture
def launch(laptop, tmp_path):
    """Starts `parlour` with some arguments, from the source unless given another `command`."""
    programs = []

    def start(*arguments, command=(*laptop.wine.python, "-m", "parlour")):
        home = windows_path(tmp_path / "home")
        programs.append(Program(laptop, home, *arguments, command=command))
        return programs[-1]

    laptop.park_pointer()
    yield start
    for program in programs:
        program.process.kill()
        program.process.wait()
