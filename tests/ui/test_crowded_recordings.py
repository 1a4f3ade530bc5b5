"""A recording with very many commands in few ticks is played a little at a time, and to the same end."""

import pytest

from parlour.tetraswap.commands import Key
from parlour.tetraswap.modes import timed_setup
from parlour.tetraswap.replay.ghost import Ghost
from parlour.tetraswap.replay.playback import COMMANDS_PER_FRAME, Playback
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.review.survey import GameSurvey
from parlour.tetraswap.well import Well
from parlour.ui.destinations import Review
from parlour.ui.toolkit.input import Action

SWAPS = 3000
MOST_IN_A_FRAME = 3 * COMMANDS_PER_FRAME  # The viewer's bar surveys the game too.


def crowded(ticks, crowded_ticks):
    """Two elements that are swapped back and forth, and that complete no group."""
    recorder = Recorder(timed_setup("classic", 1))
    for tick in range(ticks + 1):
        for _ in range(SWAPS // 2 // len(crowded_ticks) if tick in crowded_ticks else 0):
            for key in Key.SELECT, Key.RIGHT, Key.SELECT, Key.LEFT:
                recorder.apply(0, key)
        if tick < ticks:
            recorder.match.tick()
    return recorder.recording()


@pytest.fixture(
    scope="module",
    params=[(10, [0]), (10, [10]), (0, [0]), (100, range(100))],
    ids=["first", "last", "only", "every"],
)
def game(request):
    return crowded(*request.param)


@pytest.fixture
def applied(monkeypatch):
    commands, apply = [], Well.apply
    monkeypatch.setattr(Well, "apply", lambda well, command: commands.append(command) or apply(well, command))
    return commands


@pytest.mark.parametrize("way", ["watch", "seek", "review"])
def test_no_frame_takes_all_the_commands(driver, game, applied, way):
    driver.open(Review(game) if way == "review" else game)
    if way == "seek":
        driver.tap(Action.LAST)
    for _ in range(12):
        assert len(applied) <= MOST_IN_A_FRAME
        applied.clear()
        driver.navigator.top.update(1 / 60)


def test_a_ghost_catches_up_by_degrees(game, applied):
    Ghost(game).score_at(1000)
    assert len(applied) == COMMANDS_PER_FRAME


def test_every_command_is_applied_once_however_the_work_is_divided(game, applied):
    for step in Playback.tick, lambda playback: playback.seek(1000, most_commands=77):
        playback = Playback(game)
        while not playback.ended:
            step(playback)
        assert applied == [entry.command for entry in game.entries]
        assert playback.match.result == game.result
        applied.clear()


def test_a_survey_puts_each_swap_at_its_tick():
    survey = GameSurvey(crowded(70, [0, 60]), seat=0)
    list(survey.watch())
    assert survey.swaps == [0] * (SWAPS // 2) + [60] * (SWAPS // 2)
    assert len(survey.fullness) == 3
