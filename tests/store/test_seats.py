"""The secret that gets a seat back, and the note of the seat that is held."""

import time

import pytest

from parlour.store.seats import REMEMBERED_SECONDS, HeldSeat, KeptSeats
from parlour.store.text_files import FilesOnDisk
from parlour.store.worker import Worker

ROOM = "ws://192.0.2.1:7437", "K7M2QX"
SEAT = HeldSeat(*ROOM)


def started(folder):
    return KeptSeats(FilesOnDisk(folder, worker := Worker()), worker)


def test_a_key_outlasts_a_restart_and_fits_one_player_and_one_room(tmp_path):
    key = started(tmp_path).profile_key(*ROOM)
    assert started(tmp_path).profile_key(ROOM[0], ROOM[1].lower()) == key
    assert started(tmp_path).profile_key(ROOM[0], "ANOTHER") != key
    assert started(tmp_path).profile_key("ws://192.0.2.2:7437", ROOM[1]) != key
    assert started(tmp_path / "other").profile_key(*ROOM) != key


def test_a_seat_is_remembered_until_it_is_left_or_too_old(tmp_path, monkeypatch):
    seats = started(tmp_path)
    key = seats.profile_key(*ROOM)
    seats.hold(SEAT)
    assert started(tmp_path).held() == SEAT
    seats.hold(None)
    assert (seats.held(), seats.profile_key(*ROOM)) == (None, key)
    seats.hold(SEAT)
    later = time.time() + REMEMBERED_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert seats.held() is None


@pytest.mark.parametrize("damage", [b"", b"\xff", b'{"secret": 5}', b'{"a":' + b"[" * 9000])
def test_a_damaged_file_is_replaced(tmp_path, damage):
    (tmp_path / "seats.json").write_bytes(damage)
    assert started(tmp_path).held() is None
    assert started(tmp_path).profile_key(*ROOM) == started(tmp_path).profile_key(*ROOM)


def test_a_folder_that_cannot_be_written_still_gives_a_key(tmp_path):
    (tmp_path / "file").touch()
    assert len(started(tmp_path / "file").profile_key(*ROOM)) == 32
