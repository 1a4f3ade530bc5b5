"""One seat's log of commands, at its edges."""

import pytest

from parlour.net.command_log import CommandLog, LogReader
from parlour.net.protocol import MOST_COMMANDS_AT_ONCE, Play
from parlour.net.reasons import ProtocolError


def log_of(*plays):
    log = CommandLog(1, 0)
    for play in plays:
        log.add(play)
    return log


def play(start, end, commands=(), **fields):
    return Play(1, 0, start, end, list(commands), **fields)


def test_nothing_can_follow_the_last_message():
    with pytest.raises(ProtocolError, match="future"):
        log_of(play(0, 6, last=True), play(6, 7))


def test_a_message_cannot_end_before_it_starts():
    with pytest.raises(ProtocolError, match="past"):
        log_of(play(0, 6), play(6, 5))


def test_a_repeat_of_earlier_ticks_cannot_finish_the_log():
    assert not log_of(play(0, 6), play(0, 3, last=True)).last


def test_a_long_log_is_sent_again_in_messages_that_fit():
    more_than_half = MOST_COMMANDS_AT_ONCE // 2 + 1
    plays = [play(tick, tick + 1, [(tick, 0)] * more_than_half, last=tick == 2) for tick in range(3)]
    assert list(iter(LogReader(log_of(*plays)).next_play, None)) == plays
