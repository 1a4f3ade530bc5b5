"""The files of `--record`."""

from contextlib import closing

import click
import pytest

from parlour.cli.common import check_record
from parlour.store.formats.recordings import read_recording, write_recording
from parlour.store.player_data import PlayerData
from tests.store.played import FIXTURES, claiming


def record(path, *shapes):
    """One run of the program, with a game for each count of shapes. Returns its notices."""
    with closing(PlayerData(record=path)) as data:
        for count in shapes:
            data.record(claiming(count))
    return data.take_notices()


def shapes_in(folder):
    return {path.stem: read_recording(path).result.tallies[0].shapes for path in folder.glob("*.parlour")}


def test_this_runs_games_get_the_names_and_earlier_ones_move_aside(tmp_path):
    path = tmp_path / "best.parlour"
    path.touch()
    assert record(path, 1, 2) == []
    notices = record(path, 3, 4)
    record(path, 5)
    assert shapes_in(tmp_path) == {
        "best": 5,
        "best-2": 4,
        "best-earlier": 1,
        "best-2-earlier": 2,
        "best-earlier-2": 3,
    }
    assert notices[0].endswith("best-earlier.parlour.")


def test_another_file_at_a_later_name_is_passed_over(tmp_path):
    (tmp_path / "best-2").write_text("my notes")
    (notice,) = record(tmp_path / "best", 1, 2)
    assert "left alone" in notice
    assert (tmp_path / "best-2").read_text() == "my notes"
    assert read_recording(tmp_path / "best-3") == claiming(2)


@pytest.mark.parametrize("stem", ["a" * 247, "é" * 123])
def test_the_longest_name_still_has_room_for_more_games(tmp_path, stem):
    path = tmp_path / f"{stem}.parlour"
    record(path, 1, 2)
    record(path, 3)
    assert sorted(shapes_in(tmp_path).values()) == [1, 2, 3]


@pytest.mark.parametrize(
    "data", [b"RRBR", (FIXTURES / "games-1.sqlite").read_bytes()], ids=["board", "database"]
)
def test_a_file_that_is_not_a_recording_is_refused_at_the_start(tmp_path, data):
    path = tmp_path / "best.parlour"
    write_recording(path, claiming(1))
    check_record(path)
    path.write_bytes(data)
    with pytest.raises(click.UsageError, match="not a recording"):
        check_record(path)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("name", ["missing/best.parlour", "a" * 256], ids=["folder", "long"])
def test_a_file_that_could_not_be_written_is_refused_at_the_start(tmp_path, name):
    with pytest.raises(click.UsageError, match="cannot write"):
        check_record(tmp_path / name)
