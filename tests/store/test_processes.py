"""Real processes that write at once, or are killed while they write."""

import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from parlour.store.formats.recordings import read_recording
from parlour.store.games.library import ALL
from tests.store.played import claiming
from tests.store.tabs import high_scores


def ready_writer(folder, name, games):
    """A writer that has opened its home, and starts on a line of input."""
    command = [sys.executable, "-m", "tests.store.writer", folder, name, str(games)]
    pipe, root = subprocess.PIPE, Path(__file__).parents[2]
    writer = subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=root, text=True, bufsize=1)
    writer.stdout.readline()
    return writer


@pytest.mark.parametrize("seed", range(12))
def test_a_kill_leaves_the_old_or_the_new_data_whole(tmp_path, request, seed):
    with ready_writer(tmp_path, "Ann", 10_000) as writer:
        writer.stdin.write("\n")
        writer.stdout.readline()
        time.sleep(Random(seed).uniform(0, 0.1))
        writer.kill()
        done = 1 + len(writer.stdout.read().split())
    home = request.getfixturevalue("home")  # opened only now, as the next run would
    finished = [save.game for save in home.games.recent(ALL)][::-1]
    assert len(finished) in (done, done + 1)
    assert finished == [claiming(number) for number in range(len(finished))]
    assert len(high_scores(home)) == len(finished)
    assert [save.game for save in home.games.saves()] in ([], [claiming(len(finished))])
    assert home.settings.window_width == home.settings.window_height in (999 + done, 1000 + done)
    assert read_recording(tmp_path / "last.parlour") in (claiming(done - 1), claiming(done))
    assert not home.take_notices()


def test_processes_that_write_at_once_lose_nothing(home, tmp_path):
    names, games = ["Ann", "Bo", "Cy"], 15
    writers = [ready_writer(tmp_path, name, games) for name in names]
    for writer in writers:
        writer.stdin.write("\n")
    for writer in writers:
        writer.communicate()
        assert writer.returncode == 0
    found = sorted((score.name, score.shapes) for score in high_scores(home))
    assert found == [(name, number) for name in names for number in range(games)]
    assert [save.game for save in home.games.saves()] == [claiming(games)] * len(names)
