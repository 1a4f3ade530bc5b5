"""The referee alone: which commands it takes, and when it takes no more."""

import pytest

from parlour.net.protocol import MOST_TICKS, Identity, Options, Play, RoundStart, Terms
from parlour.net.reasons import ProtocolError
from parlour.net.server.referee import Referee
from parlour.tetraswap.versus.attacks import FLIGHT_TICKS


@pytest.fixture
def referee():
    return Referee(RoundStart(1, 1, Terms(), (Identity("Ann"),) * 2, (0, 0), (0, 0), Options(), "a" * 32))


def play_to(referee, seat, end, **fields):
    referee.accept(Play(1, seat, referee.logs[seat].end, end, [], **fields))


def test_a_player_who_has_finished_cannot_forfeit(referee):
    play_to(referee, 0, 5, last=True)
    referee.forfeit(0)
    assert (referee.received, len(referee.logs[0])) == ((5, 0), 0)


def test_a_round_that_is_called_off_takes_no_more_commands_and_no_forfeit(referee):
    play_to(referee, 0, 5)
    referee.call_off(0)
    play_to(referee, 1, 5)
    referee.forfeit(1)
    referee.call_off(1)
    assert (referee.received, referee.called_off_by) == ((5, 0), 0)


def test_a_round_that_both_have_finished_cannot_be_called_off(referee):
    for seat in 0, 1:
        play_to(referee, seat, 5, last=True)
    referee.call_off(0)
    assert referee.called_off_by is None


def test_a_player_may_be_one_flight_ahead_and_no_more(referee):
    play_to(referee, 0, FLIGHT_TICKS)
    with pytest.raises(ProtocolError, match="future"):
        play_to(referee, 0, FLIGHT_TICKS + 1)


def test_the_last_tick_is_kept_for_a_forfeit(referee):
    referee.logs[1].extend([], MOST_TICKS - 1, check=None)
    play_to(referee, 0, MOST_TICKS - 1)
    with pytest.raises(ProtocolError, match="future"):
        play_to(referee, 0, MOST_TICKS)
