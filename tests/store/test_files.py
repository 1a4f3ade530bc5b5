"""Choosing a free name, and what a kill in the middle of a write would leave."""

import pytest

from parlour.store import files


@pytest.mark.parametrize(
    "change", [lambda path: files.write_new(path, b"new"), lambda path: files.set_aside(path, "earlier")]
)
def test_a_new_name_shows_only_once_its_file_is_whole(tmp_path, monkeypatch, change):
    (path := tmp_path / "game.txt").write_bytes(b"old")
    seen = []
    monkeypatch.setattr(files, "_move", lambda *_: seen.extend(tmp_path.glob("[!.]*")))
    change(path)
    assert seen == list(tmp_path.iterdir()) == [path]


def test_a_name_that_another_window_is_writing_is_passed_over(tmp_path, monkeypatch):
    path = tmp_path / "game.txt"

    def let_the_other_window_write(_):
        monkeypatch.undo()
        files.write_new(path, b"theirs")

    monkeypatch.setattr(files, "_flush", let_the_other_window_write)
    files.write_new(path, b"ours")
    written = {each.name: each.read_bytes() for each in tmp_path.iterdir()}
    assert written == {"game.txt": b"ours", "game-2.txt": b"theirs"}
