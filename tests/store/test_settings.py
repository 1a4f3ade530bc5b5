"""The settings file, as the game, a second window and a person with an editor change it."""

import tomllib
from random import Random

import pytest
from msgspec.structs import replace

from parlour.platforms.desktop.threaded_worker import ThreadedWorker
from parlour.store.player_data import PlayerData
from parlour.store.settings.reader import TABLES
from parlour.store.settings.values import Settings
from parlour.store.settings.writer import first_text
from parlour.store.upkeep import RETRY_SECONDS
from parlour.words import SIZE_LIMIT
from tests.store.played import FIXTURES, mutated


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def opened(path, text):
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return PlayerData(path.parent)


def saved_and_reopened(home, path):
    home.close()
    later = PlayerData(path.parent)
    assert not later.take_notices()
    return later.settings


def test_a_first_file_explains_every_setting(home, path):
    home.close()
    assert path.read_text() == first_text()
    assert set(tomllib.loads(first_text())) == {"version", *Settings.__struct_fields__} - set(TABLES)


def test_changes_last(home, path):
    home.settings.name = 'Åsa "\\" #1'
    home.settings.war_names.append("名")
    home.settings.keys |= {"left": ["a"], "odd.name": []}
    assert saved_and_reopened(home, path) == home.settings
    home.settings.keys["left"].append("\\")
    del home.settings.keys["odd.name"]
    assert saved_and_reopened(home, path) == home.settings
    assert Settings().keys == {}


def test_control_characters_are_not_kept(home, path):
    home.settings.name = "a\x1b\ud800\nb"
    assert saved_and_reopened(home, path).name == "a   b"
    assert opened(path, 'name = "a\\u001bb"').settings.name == "a b"


def test_comments_and_unknown_keys_are_kept(path):
    home = opened(path, "# mine\nversion = 1\nvolume = 5  # quiet\nlater = 1\n\n[other]\nx = 2\n")
    home.settings.volume, home.settings.muted = 6, True
    assert saved_and_reopened(home, path) == Settings(volume=6, muted=True)
    assert path.read_text().startswith("# mine\nversion = 1\nvolume = 6  # quiet\nlater = 1\n")
    assert path.read_text().endswith("[other]\nx = 2\n")


def test_two_windows_do_not_undo_each_other(home, path):
    other = PlayerData(path.parent)
    home.settings.volume, home.settings.keys["up"] = 1, ["i"]
    other.settings.level, other.settings.keys["down"] = 4, ["k"]
    home.close()
    other.close()
    assert saved_and_reopened(home, path) == Settings(volume=1, level=4, keys={"up": ["i"], "down": ["k"]})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_just_works(path, encoding):
    home = opened(path, '# Mine\r\nname = "Åsa"\r\n[keys]\r\nup = ["i"]'.encode(encoding))
    assert not home.take_notices()
    home.settings.level = 2
    assert saved_and_reopened(home, path) == Settings(name="Åsa", level=2, keys={"up": ["i"]})


def test_what_can_only_mean_one_thing_is_understood(path):
    home = opened(path, 'volume = "35"\nlevel = 2.0\nmuted = "True"\nmode = "Rush "\n')
    assert not home.take_notices()
    assert (
        home.settings
        == saved_and_reopened(home, path)
        == Settings(volume=35, level=2, muted=True, mode="rush")
    )


@pytest.mark.parametrize(
    "line",
    [
        "volume = 101",
        "volume = true",
        "volume = nan",
        "volume.left = 1",
        'name = "' + "x" * 25 + '"',
        'war_names = ["a", "b", "c", "d", "e"]',
        'war_ties = "some"',
        "window_width = 1979-05-27",
        "keys = 3",
    ],
    ids=lambda line: line[:20],
)
def test_one_bad_setting_is_reset_by_name(path, line):
    home = opened(path, f"level = 4\n{line}\ncarry = true\n")
    name = line.split()[0].split(".")[0]
    assert home.take_notices() == [f"Not understood in settings.toml, and so reset: {name}."]
    assert home.settings == saved_and_reopened(home, path) == Settings(level=4, carry=True)
    assert not home.take_notices()


@pytest.mark.parametrize("entry", ['"a"', "[1]", "{ a = 1 }"])
def test_one_bad_binding_resets_only_itself(path, entry):
    home = opened(path, f'[keys]\nleft = {entry}\nup = ["i"]\n')
    assert "keys.left" in home.take_notices()[0]
    assert home.settings == saved_and_reopened(home, path) == Settings(keys={"up": ["i"]})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"level = 4\nname = Ann\n", "line 2"),
        (b"volume = 1\n\nvolume = 2\n", "line 3"),
        (b"level = 4\n\xff", "line 2"),
        (b"volume = " + b"[" * 5000, "nested"),
        (b"#" * 70_000, "64 KiB"),
    ],
    ids=lambda value: repr(value[:9]),
)
def test_a_file_that_does_not_parse_is_left_alone_and_the_defaults_serve(path, data, cause):
    home = opened(path, data)
    assert home.settings == Settings()
    home.settings.volume = 1
    home.close()
    (notice,) = home.take_notices()
    assert cause in notice
    assert (path.read_bytes(), list(path.parent.glob("[!.]*"))) == (data, [path])


def test_a_newer_file_is_left_alone(path):
    home = opened(path, "version = 2\nvolume = 0.5\n")
    home.settings.volume = 1
    home.close()
    (notice,) = home.take_notices()
    assert "newer" in notice
    assert path.read_text() == "version = 2\nvolume = 0.5\n"


def test_a_change_that_a_full_disk_refused_is_saved_later(path, full_disk):
    home = opened(path, "volume = 5\n")
    home.settings.volume = 6
    with full_disk():
        home.close()
    assert home.failure == "the disk is full or cannot be written"
    assert path.read_text() == "volume = 5\n"
    assert saved_and_reopened(home, path).volume == 6


def test_a_file_near_its_limit_is_not_written_past_it(path):
    path.write_bytes(b"volume = 5\n#".ljust(SIZE_LIMIT - 3, b"x"))
    home = PlayerData(path.parent)
    home.settings.muted = True
    home.close()
    assert home.failure == "settings.toml would be too large"
    later = PlayerData(path.parent)
    assert (later.settings.volume, later.take_notices()) == (5, [])
    path.write_bytes(b"volume = 5\n")
    home.close()
    assert PlayerData(path.parent).settings.muted


def test_changes_are_written_as_time_passes(home, path):
    home.settings.volume = 5
    home.update(RETRY_SECONDS)
    home.wait()
    assert PlayerData(path.parent).settings.volume == 5


def test_mutated_files_open_and_can_be_saved_again(path):
    chance, original = Random(1), (FIXTURES / "settings-1.toml").read_bytes()
    for _ in range(200):
        home = opened(path, mutated(mutated(original, chance), chance))
        if any("is left" in notice for notice in home.take_notices()):
            continue
        expected = replace(home.settings, level=5, keys={"up": ["i"]})
        home.settings.level, home.settings.keys = expected.level, expected.keys
        assert saved_and_reopened(home, path) == expected


def test_windows_that_write_in_the_same_instant_keep_each_others_changes(tmp_path):
    changes = {"volume": 10, "music_volume": 20, "level": 3, "war_speed": 4}
    windows = [PlayerData(tmp_path, worker=ThreadedWorker()) for _ in changes]
    for window, (name, value) in zip(windows, changes.items(), strict=True):
        setattr(window.settings, name, value)
        window.update(0)
    for window in windows:
        window.close()
    assert PlayerData(tmp_path).settings == Settings(**changes)
