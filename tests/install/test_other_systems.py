"""What Windows and macOS do differently, acted out on any system."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from parlour import res
from parlour.store import puzzles


def run_after(preparation: str, *arguments: str, **variables: str) -> subprocess.CompletedProcess[bytes]:
    program = f"import os, sys\nimport parlour.cli.war\n{preparation}\nparlour.cli.main()"
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.run(command, capture_output=True, env=os.environ | variables)


@pytest.mark.parametrize(("platform", "quiet"), [("win32", True), ("linux", False)])
def test_only_on_windows_is_an_invalid_argument_a_closed_pipe(platform: str, quiet: bool):
    closing = f"""
def refuse(line):
    sys.platform = {platform!r}
    raise OSError({errno.EINVAL}, "Invalid argument")
parlour.cli.war.print = refuse"""
    done = run_after(closing, "war", "--text")
    assert done.returncode == 1
    assert (done.stderr == b"") is quiet


def test_it_runs_with_no_console():
    assert (
        run_after(
            "sys.stdout = sys.stderr = None", "simulate", "tetraswap", "--games", "1", "--bot", "none"
        ).returncode
        == 0
    )


@pytest.mark.parametrize("code_page", ["cp437", "cp1252"])
def test_an_old_code_page_costs_only_the_letters_that_it_lacks(code_page: str):
    done = run_after("", "war", "--seed", "1", "--name", "Zoë Ж", "--text", PYTHONIOENCODING=code_page)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Zoë ?" in done.stdout.decode(code_page)


def test_on_windows_a_pipe_gets_utf_8():
    windows = "sys.stdout.reconfigure(encoding='cp1252')\nsys.platform = 'win32'"
    done = run_after(windows, "war", "--seed", "1", "--name", "Łukasz", "--text", PYTHONIOENCODING="")
    assert "Łukasz" in done.stdout.decode()


def test_the_hidden_twins_that_macos_leaves_are_not_puzzles(tmp_path: Path, monkeypatch: pytest.MonkeyPatch):
    expected = puzzles.built_in()
    folder = shutil.copytree(res.FOLDER / "puzzles", tmp_path / "puzzles")
    (folder / "._01-first-swap.txt").write_bytes(b"\0\5\x16\7")
    monkeypatch.setattr(res, "FOLDER", tmp_path)
    assert puzzles.built_in() == expected
