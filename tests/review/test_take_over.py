"""Playing on from a moment of a recording."""

import pytest
from msgspec.structs import replace

from parlour.store.formats import recordings
from parlour.tetraswap.modes import daily_setup, is_daily, is_ranked
from parlour.tetraswap.replay.playback import Playback
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.review.take_over import last_seconds, take_over
from tests.review.games import RULES, game, lost_game, played_out


@pytest.mark.parametrize(("mode", "version"), RULES)
def test_the_game_goes_on_from_the_very_position_and_can_be_stored(mode, version):
    playback = Playback(game(mode, version))
    playback.seek(700)
    taken = take_over(playback.recording, 700, seat=0)
    recorder = Recorder(taken)
    stored = Recorder(recordings.decode(recordings.encode(recorder.recording())))
    for match in recorder.match, stored.match:
        assert [well.stack.columns for well in match.wells] == [
            well.stack.columns for well in playback.match.wells
        ]
        assert match.result == playback.match.result


def test_a_game_that_was_taken_over_is_neither_ranked_nor_daily():
    daily = played_out(daily_setup("2030-01-31"), [], ticks=60)
    assert is_ranked(lost_game().setup)
    assert is_daily(daily.setup)
    for recording in lost_game(), daily:
        setup = take_over(recording, 30, seat=0).setup
        assert (is_ranked(setup), is_daily(setup)) == (False, False)


@pytest.mark.parametrize(
    ("before", "seat", "after"),
    [
        (("human", "hard"), 0, ("human", "hard")),
        (("human", "hard"), 1, ("normal", "human")),
        (("human", "human"), 0, ("human", "normal")),
        (("easy", "hard"), 1, ("easy", "human")),
    ],
)
def test_in_versus_a_bot_takes_the_other_side(before, seat, after):
    versus = game("versus", 2)
    versus = replace(versus, setup=replace(versus.setup, players=before))
    assert take_over(versus, 10, seat).setup.players == after


def test_a_moment_outside_the_game_becomes_its_first_or_its_last_unfinished_one():
    end = lost_game().result.ticks
    results = [Recorder(take_over(lost_game(), tick, seat=0)).match.result for tick in (-5, end + 5)]
    assert [(result.ticks, result.finished) for result in results] == [(0, False), (end - 1, False)]
    assert last_seconds(lost_game(), seat=0).result.ticks == end - 20 * 60
