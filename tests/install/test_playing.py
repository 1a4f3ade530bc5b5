"""Both games, played from an installed copy in a real window."""

import json
import subprocess
from collections.abc import Callable, Iterator
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tools.desktop import Desktop, Program, wait_for


class Installed(Program):
    """An installed command, whose sound goes to a file."""

    def __init__(self, desktop: Desktop, home: Path, *command: str) -> None:
        self._sound = home / "sound.raw"
        audio = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(self._sound)}
        desktop.park_pointer()
        super().__init__(desktop, home, command=command, PYTHONPATH="", **audio)
        self.focus()

    def await_sound(self) -> None:
        wait_for(lambda: self._sound.exists() and any(self._sound.read_bytes()), lambda: "all is silent")


Start = Callable[..., Installed]


@pytest.fixture
def start(
    desktop: Desktop, parlour: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> Iterator[Start]:
    """Starts the program outside the checkout. It must end quietly: a missing picture would crash it."""
    monkeypatch.chdir(tmp_path)
    started: list[Installed] = []

    def start(*arguments: str) -> Installed:
        started.append(Installed(desktop, tmp_path, str(parlour), *arguments))
        return started[-1]

    yield start
    for program in started:
        program.process.terminate()
        assert program.end() == (0, "")


def test_an_example_of_war_plays_to_its_end(start: Start, tmp_path: Path):
    (tmp_path / "settings.toml").write_text("version = 1\nwar_speed = 6\n")
    war = start("war", "--example", "short")
    war.await_title("War: round 8 (game over)")
    war.await_sound()


def test_a_swap_clears_a_shape(start: Start):
    tetraswap = start("tetraswap", "--seed", "1", "--board", "RGRRRB")
    tetraswap.await_title("Tetraswap: 0 shapes")
    tetraswap.keys("space", "Right")
    tetraswap.await_title("Tetraswap: 1 shape")
    tetraswap.await_sound()


def test_the_first_puzzle_opens_and_is_solved(start: Start):
    puzzles = start("tetraswap", "--mode", "puzzle")
    puzzles.keys("Return")
    puzzles.await_title("Tetraswap: 0 shapes")
    puzzles.keys("Right", "Right", "Right", "space", "Right")
    puzzles.await_title("Tetraswap: 2 shapes (game over)")


def test_two_copies_play_each_other_through_a_third(start: Start, desktop: Desktop, parlour: Path):
    server = desktop.start([str(parlour), "serve", "--port", "0"], PYTHONPATH="")
    room = "--mode", "versus", "--server", server.stdout.readline().split()[-1], "--room", "OURROOM"
    for player in [start("tetraswap", *room, "--bot", "easy") for _ in range(2)]:
        player.await_title(lambda title: " v " in title)


def test_a_long_name_is_cut_by_unicodes_tables(parlour: Path, tmp_path: Path):
    (deck := tmp_path / "deck.txt").write_text(f"{'A' * 23}e\u0301: 5S\nBo: 4H\n", encoding="utf-8")
    told = subprocess.check_output([parlour, "war", "--text", "--deck", deck], cwd=tmp_path, encoding="utf-8")
    assert f"{'A' * 23} wins" in told


def test_the_folder_carries_a_site_that_it_can_serve(parlour: Path, desktop: Desktop):
    if not (parlour.parent / "_internal").is_dir():
        pytest.skip("only the stand-alone folder carries the site")
    site = parlour.parent / "_internal" / "parlour" / "res" / "site"
    server = desktop.start([str(parlour), "serve", "--port", "0", "--site", str(site)], PYTHONPATH="")
    with closing(HTTPConnection(server.stdout.readline().split("//")[-1].strip())) as connection:
        connection.request("GET", "/")
        assert b"<title>Parlour</title>" in connection.getresponse().read()


def test_a_simulation_starts_its_workers_without_the_stats_extra(parlour: Path, tmp_path: Path):
    command = [parlour, "simulate", "war", "--games", "20", "--jobs", "2", "--json"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["games"] == 20
    assert "the stats extra plays the same games" in done.stderr
