"""A recording reaches the same end as the game, however it is resumed or wound about."""

from random import Random

import pytest

from parlour.store.formats.recordings import decode, encode
from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Key
from parlour.tetraswap.replay.playback import BOOKMARK_TICKS, Playback, replay
from parlour.tetraswap.replay.recorder import Recorder
from tests.store.played import play_on, press_keys, quick_setup, recorded

matches = pytest.mark.parametrize(
    ("mode", "seed"), [("classic", 1), ("classic", 2), ("versus", 3), ("versus", 4)]
)


def picture(match):
    """All that a player could see of a match."""
    wells = [
        (well.stack.columns, well.cursor, well.selected, getattr(well, "threats", ()), well.feed)
        for well in match.wells
    ]
    return match.result, wells


def through_a_file(recorder):
    return Recorder(decode(encode(recorder.recording())))


@matches
def test_resuming_at_random_ticks_reaches_the_same_end(mode, seed):
    whole = play_on(Recorder(quick_setup(mode, seed)))
    recorder = Recorder(whole.match.setup)
    for tick in sorted(Random(seed).sample(range(whole.match.ticks), 6)):
        recorder = through_a_file(play_on(recorder, tick))
        assert recorder.match.ticks == tick
    play_on(recorder)
    assert recorder.recording() == whole.recording()
    assert picture(recorder.match) == picture(whole.match)


def test_commands_after_the_last_tick_are_resumed_once():
    recorder = Recorder(quick_setup("versus", 5))
    for _ in range(40):
        press_keys(recorder)
        resumed = through_a_file(recorder)
        assert picture(resumed.match) == picture(recorder.match)
        recorder = resumed
        recorder.match.tick()


@matches
def test_no_order_of_seeks_changes_the_outcome(mode, seed):
    recording, chance = recorded(mode, seed), Random(seed)
    end = recording.result.ticks
    assert end > BOOKMARK_TICKS
    moments = [-5, 0, BOOKMARK_TICKS, BOOKMARK_TICKS + 1, end, end + 99, *chance.sample(range(end), 4)]
    expected = {}
    for moment in moments:
        straight = Playback(recording)
        while straight.match.ticks < moment and not straight.ended:
            straight.tick()
        expected[moment] = picture(straight.match)
    playback = Playback(recording)
    for moment in chance.choices(moments, k=20):
        playback.seek(moment)
        assert picture(playback.match) == expected[moment]
        for _ in range(chance.randrange(3)):
            playback.tick()
    playback.seek(end)
    assert playback.match.result == recording.result


def test_an_unfinished_recording_stops_where_it_was_left():
    match = replay(recorded(until=200))
    assert (match.ticks, match.over) == (200, False)


def test_commands_that_cannot_act_are_not_written_down():
    recorder = Recorder(quick_setup("classic", 1))
    recorder.apply(0, Cell(8, 0))
    assert recorder.recording().entries == ()
    finished = play_on(recorder).recording()
    recorder.apply(0, Key.UP)
    assert recorder.recording() == finished
