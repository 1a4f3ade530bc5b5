"""The player's saved puzzles, and the maker's draft."""

import shutil

import pytest

from parlour.store.player_data import PlayerData
from parlour.store.upkeep import RETRY_SECONDS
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
    assert len(list((tmp_path / "drafts").iterdir())) == 1


def test_a_draft_keeps_its_name_before_its_first_stroke(home, tmp_path):
    home.puzzles.draft().title = "Stairs"
    frame(home)
    assert after_a_kill(tmp_path).title == "Stairs"


def test_of_two_windows_drafts_the_earlier_joins_the_saved_puzzles(home, tmp_path):
    other = PlayerData(tmp_path)
    earlier, later = home.puzzles.draft(), other.puzzles.draft()
    earlier.paint(Cell(0, 0), Colour.RED)
    frame(home)
    for column in 5, 6:
        later.paint(Cell(column, 0), Colour.BLUE)
        frame(other)
    assert (after_a_kill(tmp_path), home.puzzles.saved()) == (later.sketch, [earlier.sketch])


def test_the_single_draft_of_an_earlier_release_is_carried_on(home, tmp_path):
    shutil.copy(FIXTURES / "puzzle-draft-1.txt", tmp_path / "puzzle-draft.txt")
    home.puzzles.draft().paint(Cell(0, 0), Colour.RED)
    frame(home)
    assert (after_a_kill(tmp_path), home.puzzles.saved()) == (home.puzzles.draft().sketch, [])
    assert after_a_kill(tmp_path).title == "Zoë's start"


def test_a_window_that_changes_nothing_leaves_another_windows_draft_alone(home, tmp_path):
    home.puzzles.draft()
    shutil.copy(FIXTURES / "puzzle-draft-1.txt", tmp_path / "puzzle-draft.txt")
    home.close()
    sketch = after_a_kill(tmp_path)
    assert (sketch.title, sketch.board) == ("Zoë's start", Board.parse("..G...../.RRS...B").placed_in(8, 7))


@pytest.mark.parametrize("retry", [PlayerData.close, lambda home: frame(home, RETRY_SECONDS)])
def test_a_draft_that_cannot_be_written_is_warned_of_until_it_is(home, tmp_path, full_disk, retry):
    draft = home.puzzles.draft()
    with full_disk():
        for column in range(3):
            draft.paint(Cell(column, 0), Colour.RED)
            frame(home)
    assert home.failure == "the disk is full or cannot be written"
    retry(home)
    assert (after_a_kill(tmp_path), home.failure) == (draft.sketch, None)


@pytest.mark.parametrize("damage", [b"RRX", b"R" * 9, b"\xff\x00"])
def test_a_damaged_draft_is_named_and_left_alone(home, tmp_path, damage):
    (tmp_path / "puzzle-draft.txt").write_bytes(damage)
    assert home.puzzles.draft().sketch == BLANK
    assert "puzzle-draft.txt is left alone" in home.take_notices()[0]
    home.puzzles.draft().paint(Cell(0, 0), Colour.RED)
    home.close()
    assert (tmp_path / "puzzle-draft.txt").read_bytes() == damage


def test_saved_puzzles_are_listed_once_and_newest_first_and_a_faulty_file_is_named(home, tmp_path):
    assert home.puzzles.saved() == []
    for text in "RR", "GG", "GG", "BB":
        home.export_puzzle(text)
    for name in "empty.txt", "._twin.txt", "picture.png":
        (tmp_path / "puzzles" / name).touch()
    (tmp_path / "puzzles/folder.txt").mkdir()
    assert [str(puzzle.board) for puzzle in home.puzzles.saved()] == ["BB", "GG", "RR"]
    assert home.take_notices() == ["empty.txt is left alone, and not used: the board has no rows."]
