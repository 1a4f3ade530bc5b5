"""The referee alone: which commands it takes, and whom it charges for the time."""

import pytest

from parlour.net.protocol import ALLOWANCE, COUNTDOWN, MOST_TICKS, Identity, Play, RoundStart, Terms
from parlour.net.reasons import ProtocolError
from parlour.net.server.referee import Referee
from parlour.tetraswap.versus.attacks import FLIGHT_TICKS


@pytest.fixture
def referee():
    return Referee(RoundStart(1, 1, Terms(), (Identity("Ann"), Identity("Bo")), (0, 0), (0, 0)), now=0)


def play_to(referee, seat, end, **fields):
    referee.accept(Play(1, seat, referee.logs[seat].end, end, [], **fields))


def charges(referee):
    return [ALLOWANCE - allowance for allowance in referee.allowances]


def test_nobody_is_charged_during_the_first_countdown(referee):
    play_to(referee, 0, FLIGHT_TICKS)
    referee.advance(COUNTDOWN, {})
    assert charges(referee) == [0, 0]
    referee.advance(COUNTDOWN + 1, {})
    assert charges(referee) == [0, 1]


def test_nobody_is_charged_during_the_countdown_after_an_absence(referee):
    play_to(referee, 0, FLIGHT_TICKS)
    referee.advance(10, {0: 6})
    referee.advance(10 + COUNTDOWN, {})
    assert charges(referee) == [4, 0]
    referee.advance(10 + COUNTDOWN + 1, {})
    assert charges(referee) == [4, 1]


def test_a_player_is_not_charged_while_the_other_can_still_play(referee):
    play_to(referee, 0, FLIGHT_TICKS - 1)
    referee.advance(10, {})
    assert charges(referee) == [0, 0]


def test_once_one_player_has_finished_only_the_other_is_charged(referee):
    referee.advance(10, {})
    play_to(referee, 0, 1, last=True)
    referee.advance(12, {0: 10})
    assert charges(referee) == [0, 2]


def test_a_player_who_has_finished_cannot_forfeit(referee):
    play_to(referee, 0, 5, last=True)
    referee.forfeit(0)
    assert (referee.logs[0].end, referee.forfeited) == (5, set())


def test_a_player_may_be_one_flight_ahead_and_no_more(referee):
    play_to(referee, 0, FLIGHT_TICKS)
    with pytest.raises(ProtocolError, match="future"):
        play_to(referee, 0, FLIGHT_TICKS + 1)


def test_the_last_tick_is_kept_for_a_forfeit(referee):
    referee.logs[1].extend([], MOST_TICKS - 1, check=None)
    play_to(referee, 0, MOST_TICKS - 1)
    with pytest.raises(ProtocolError, match="future"):
        play_to(referee, 0, MOST_TICKS)
