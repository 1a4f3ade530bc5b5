"""The real command, in a real window, driven from outside: under X11, or Wayland by `tools.wayland`."""

import os
from contextlib import closing

import pytest

from tools.desktop import Desktop, Program
from tools.wayland import SCALE_VARIABLE, WaylandDesktop, WaylandProgram

WAYLAND_SCALE = int(os.environ.get(SCALE_VARIABLE, 0))

x11_only = pytest.mark.skipif(WAYLAND_SCALE, reason="this handles windows in a way that only X11 allows")


def new_desktop():
    return WaylandDesktop(WAYLAND_SCALE) if WAYLAND_SCALE else Desktop()


def open_program(desktop, home, *arguments, **variables):
    program = (WaylandProgram if WAYLAND_SCALE else Program)(desktop, home, *arguments, **variables)
    program.await_title(bool)
    return program


if WAYLAND_SCALE:

    @pytest.fixture(scope="session")
    def desktop():
        with closing(new_desktop()) as desktop:
            yield desktop


@pytest.fixture
def launch(desktop, tmp_path):
    """Starts `parlour` with some arguments. They share a home, unless given another."""
    programs = []

    def start(*arguments, home="home", **variables):
        programs.append(open_program(desktop, tmp_path / home, *arguments, **variables))
        return programs[-1]

    desktop.park_pointer()
    yield start
    for program in programs:
        program.process.kill()
        program.process.wait()
