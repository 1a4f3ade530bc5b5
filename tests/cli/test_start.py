"""What keeps the start short. Its time is measured in `benchmarks/launch.py`."""

import subprocess
import sys

NOT_NEEDED_TO_START = [
    "concurrent.futures",
    "parlour.tetraswap.well",
    "parlour.ui.war.screen",
    "parlour.war.notation",
    "parlour.war.transcript",
    "pygame._sdl2",
    "rich",
    "tomlkit",
]


def printed(code, *arguments):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


def test_the_launcher_imports_no_game_in_play_and_no_slow_library():
    loaded = printed("import sys, parlour.cli.root, parlour.cli.war, parlour.ui.start; print(*sys.modules)")
    assert "parlour.ui.launcher" in loaded
    assert not set(loaded).intersection(NOT_NEEDED_TO_START)


def test_a_command_runs_with_the_garbage_collector_on():
    code = (
        "import atexit, gc, parlour.cli; atexit.register(lambda: print(gc.isenabled())); parlour.cli.main()"
    )
    assert printed(code, "war", "--example", "short", "--json")[-1] == "True"


def test_a_window_runs_with_the_garbage_collector_on(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("PARLOUR_HOME", str(tmp_path))
    first_rest = "time.sleep = lambda _: sys.exit(print(gc.isenabled()))"
    assert printed(f"import gc, sys, time, parlour.cli; {first_rest}; parlour.cli.main()") == ["True"]
