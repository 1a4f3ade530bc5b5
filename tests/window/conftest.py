"""The real command, in a real window, driven from outside."""

import pytest

from tools.desktop import Program


@pytest.fixture
def launch(desktop, tmp_path):
    """Starts `parlour` with some arguments. They share a home, unless given another."""
    programs = []

    def start(*arguments, home="home", **variables):
        programs.append(Program(desktop, tmp_path / home, *arguments, **variables))
        programs[-1].await_title(bool)
        return programs[-1]

    desktop.park_pointer()
    yield start
    for program in programs:
        program.process.kill()
        program.process.wait()
