"""The committed music is soft, seamless and small, and is what the scores say."""

from itertools import pairwise

import numpy as np
import pytest

from parlour.platforms.desktop.mixer import MARKER_CHANNEL, MUSIC, RATE
from parlour.ui.toolkit.music import CALM, Mood, layer_levels
from tests.sound.measuring import level, loop, mixed, peak, share_on, spectrum
from tools.art.music import LOOPS
from tools.art.music.notation import Note, accompaniment, melody
from tools.art.music.performance import perform

THINNEST, FULLEST = Mood("tetraswap"), Mood("tetraswap", fullness=1, drive=1)


def test_a_melody_shares_each_bar_among_its_steps_and_holds_across_bars():
    assert melody("C4 . E4 - | - G4") == [Note("C4", 0, 0.25), Note("E4", 0.5, 1), Note("G4", 1.5, 0.5)]


def test_an_accompaniment_picks_from_each_bars_chord():
    notes = accompaniment("0 12", [["C3", "E4", "G4"], ["F2", "A3", "C4"]])
    assert [note.pitch for note in notes] == ["C3", "E4", "G4", "F2", "A3", "C4"]
    assert [note.start for note in notes] == [0, 0.5, 0.5, 1, 1.5, 1.5]


def test_the_scores_the_files_and_the_moods_name_the_same_layers():
    assert (
        set(LOOPS) == {path.stem for path in MUSIC.iterdir()} == {*layer_levels(CALM), *layer_levels(FULLEST)}
    )
    assert len(layer_levels(FULLEST)) == MARKER_CHANNEL


@pytest.mark.parametrize("name", LOOPS)
def test_a_file_is_its_score_to_the_sample(name):
    fresh = perform(LOOPS[name])
    assert fresh.shape == loop(name).shape
    assert level(loop(name) - fresh) < level(fresh) - 25, "run: python -m tools.art"


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_click_where_it_joins(name):
    """The fourth difference removes the smooth tones, and leaves a jump at three times its height."""
    joined = np.concatenate([loop(name)[-4:], loop(name)[:4]])
    assert peak(np.diff(joined, n=4, axis=0)) / 3 < 0.003


@pytest.mark.parametrize("mood", [CALM, THINNEST, FULLEST])
def test_a_piece_is_long_soft_unbroken_and_on_the_white_keys(mood):
    music = mixed(mood)
    seconds = len(music) // RATE
    assert seconds > 60
    assert peak(music) < 0.6
    assert -28 < level(music) < -22
    each_second = [level(second) for second in np.array_split(music, seconds)]
    assert max(each_second) - min(each_second) < 18
    frequencies, shares = spectrum(music.mean(axis=1))
    assert shares[frequencies > 2000].sum() < 0.02, "where the ear tires soonest"
    assert share_on("ABCDEFG", music.mean(axis=1)) > 0.9


def test_every_layer_divides_the_piece_exactly():
    assert all(len(loop("tetraswap-theme")) % len(loop(name)) == 0 for name in layer_levels(FULLEST))


def test_a_fuller_well_and_a_higher_speed_each_add_a_layer_that_can_be_heard():
    moods = [Mood("tetraswap", *pair) for pair in [(0, 0), (0.3, 0), (0.6, 0), (0.6, 0.4), (0.6, 1)]]
    for thinner, fuller in pairwise(map(mixed, moods)):
        assert level(fuller - thinner) > level(thinner) - 14


def test_the_music_is_small_on_disk_and_in_memory():
    assert sum(path.stat().st_size for path in MUSIC.iterdir()) < 2_500_000
    assert sum(loop(name).size for name in LOOPS) * np.int16().nbytes < 22_000_000
