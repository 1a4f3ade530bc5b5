"""Long runs that end early still report what they have."""

import multiprocessing
import signal

import pytest

from parlour.cli.progress import follow
from parlour.simulate.pool import in_order


@pytest.fixture(autouse=True)
def _usual_ctrl_c():
    usual = signal.getsignal(signal.SIGINT)
    yield
    signal.signal(signal.SIGINT, usual)


def test_a_killed_worker_is_named_and_the_results_so_far_are_kept(capsys):
    taken, others = [], set(multiprocessing.active_children())

    def take(result):
        if not taken:
            (set(multiprocessing.active_children()) - others).pop().kill()
        taken.append(result)
        return 1

    assert not follow(in_order(abs, range(10**6), jobs=2), take, 10**6)
    assert taken[0] == 0
    assert "a worker process was killed" in capsys.readouterr().err


def test_more_presses_of_ctrl_c_do_not_cut_the_ending_short():
    ended = []

    def results():
        try:
            yield 1
            signal.raise_signal(signal.SIGINT)
        finally:
            signal.raise_signal(signal.SIGINT)
            ended.append("the workers")

    assert not follow(results(), int, 2)
    assert ended == ["the workers"]
    assert signal.getsignal(signal.SIGINT) == signal.SIG_IGN
