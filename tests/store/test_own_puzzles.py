"""The player's saved puzzles, and the maker's draft."""

import shutil

import pytest

from parlour.store.player_data import CHECK_SECONDS, PlayerData
from parlour.tetraswap.board import Board, Cell, Colour
from parlour.tetraswap.review.draft import BLANK
from tests.store.played import FIXTURES


def frame(home, seconds=0):
    home.update(seconds)
    home.wait()


def after_a_kill(folder):
    return PlayerData(folder).puzzles.draft().sketch


def test_each_change_to_the_draft_is_written_at_once(home, tmp_path):
    draft = home.puzzles.draft()
    draft.title = "Åsa's #1"
    for change in lambda: draft.paint(Cell(3, 0), Colour.STONE), draft.clear, draft.undo:
        change()
        frame(home)
        assert after_a_kill(tmp_path).board == draft.board
    assert (after_a_kill(tmp_path).title, home.take_notices()) == ("Åsa's #1", [])


def test_a_window_that_changes_nothing_leaves_another_windows_draft_alone(home, tmp_path):
    home.puzzles.draft()
    shutil.copy(FIXTURES / "puzzle-draft-1.txt", tmp_path / "puzzle-draft.txt")
    home.close()
    sketch = after_a_kill(tmp_path)
    assert (sketch.title, sketch.board) == ("Zoë's start", Board.parse("..G...../.RRS...B").placed_in(8, 7))


@pytest.mark.parametrize("retry", [PlayerData.close, lambda home: frame(home, CHECK_SECONDS)])
def test_a_draft_that_cannot_be_written_is_told_once_and_tried_again(home, tmp_path, full_disk, retry):
    draft = home.puzzles.draft()
    with full_disk():
        for column in range(3):
            draft.paint(Cell(column, 0), Colour.RED)
            frame(home)
    assert home.take_notices() == ["The puzzle that you are making could not be saved: File too large."]
    retry(home)
    assert after_a_kill(tmp_path) == draft.sketch


@pytest.mark.parametrize("damage", [b"", b"RRX", b"R" * 9, b"\xff\x00"])
def test_a_damaged_draft_is_set_aside(home, tmp_path, damage):
    (tmp_path / "puzzle-draft.txt").write_bytes(damage)
    assert home.puzzles.draft().sketch == BLANK
    assert "set aside as puzzle-draft-damaged.txt" in home.take_notices()[0]
    assert (tmp_path / "puzzle-draft-damaged.txt").read_bytes() == damage


def test_saved_puzzles_are_listed_once_and_newest_first_and_a_faulty_file_is_named(home):
    assert home.puzzles.saved() == []
    for text in "RR", "GG", "GG", "BB":
        home.export_puzzle(text)
    for name in "empty.txt", "._twin.txt", "picture.png":
        (home.puzzles.folder / name).touch()
    (home.puzzles.folder / "folder.txt").mkdir()
    assert [str(puzzle.board) for puzzle in home.puzzles.saved()] == ["BB", "GG", "RR"]
    assert home.take_notices() == ["empty.txt is not listed: the board has no rows."]
