"""Where the player's files go, also when they cannot go there."""

import sys
import tempfile

import pytest

from parlour.store.files import set_aside
from parlour.store.formats.recordings import read_recording
from parlour.store.player_data import PlayerData
from tests.store.played import claiming, recorded, war


def write_everything(home):
    home.close()
    home.games.slot().save(war())
    home.close()
    return home.export(recorded()), home.write_crash_log("Traceback \ud800")


def test_parlour_home_moves_every_file(tmp_path, monkeypatch):
    folder = tmp_path / "my gämes #1%20" / "new"
    monkeypatch.setenv("PARLOUR_HOME", str(folder))
    write_everything(PlayerData())
    assert {path.name for path in folder.glob("[!.]*")} == {
        "settings.toml",
        "games.sqlite",
        "recordings",
        "logs",
    }


@pytest.mark.skipif(sys.platform != "linux", reason="the folders are those of Linux")
def test_files_go_to_the_usual_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_HOME", "")
    for kind in "CONFIG", "DATA", "STATE":
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / kind))
    _, log = write_everything(PlayerData())
    assert (tmp_path / "CONFIG/parlour/settings.toml").exists()
    assert (tmp_path / "DATA/parlour/games.sqlite").exists()
    assert log.parent == tmp_path / "STATE/parlour/log"


def test_an_export_never_replaces_another(home):
    games = [claiming(shapes) for shapes in range(3)]
    assert list(map(read_recording, [home.export(game) for game in games])) == games
    texts = ["# title: Åsa's\nRRBR", "GG"]
    assert [path.read_text(encoding="utf-8") for path in [*map(home.export_puzzle, texts)]] == texts


def test_a_folder_that_cannot_be_written_still_plays(tmp_path, monkeypatch):
    (tmp_path / "file").touch()  # not even root can make a folder inside a file
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    home = PlayerData(tmp_path / "file" / "home")
    assert home.games.placing(home.games.slot().finish(claiming(1))).place == 1
    exported, log = write_everything(home)
    assert (exported, log.parent, log.read_text()) == (None, tmp_path, "Traceback \\ud800")
    (exporting,) = home.take_notices()
    assert home.failure == "the disk is full or cannot be written"
    assert exporting.startswith("The file could not be saved: ")
    assert not home.take_notices()


def test_each_export_that_fails_is_told_and_leaves_nothing(home, tmp_path, full_disk):
    for _ in range(2):
        with full_disk():
            assert (home.export_puzzle("RRBR"), home.export(recorded())) == (None, None)
        assert home.take_notices() == ["The file could not be saved: File too large."] * 2
    assert list(tmp_path.glob("*/*")) == []


def test_a_file_that_cannot_be_set_aside_leaves_no_empty_one_beside_it(tmp_path):
    with pytest.raises(FileNotFoundError):
        set_aside(tmp_path / "gone.sqlite", "damaged")
    assert not list(tmp_path.iterdir())
