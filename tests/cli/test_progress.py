"""Long runs that end early still report what they have."""

import json
import multiprocessing
import signal
from concurrent.futures import BrokenExecutor

import pytest
from click.testing import CliRunner

from parlour.cli import simulate_tetraswap, simulate_war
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

    assert follow(in_order(abs, range(10**6), jobs=2), take, 10**6) == 1
    assert taken[0] == 0
    assert "a worker process was killed" in capsys.readouterr().err


@pytest.mark.parametrize(("cause", "status"), [(BrokenExecutor, 1), (KeyboardInterrupt, 130)])
@pytest.mark.parametrize(
    ("module", "command", "options"),
    [
        (simulate_war, simulate_war.war, []),
        (simulate_tetraswap, simulate_tetraswap.tetraswap, ["--bot", "none"]),
    ],
)
def test_the_exit_status_tells_why_a_report_is_partial(monkeypatch, module, command, options, cause, status):
    run = module.run

    def one_game(study, seeds, jobs):
        yield from run(study, seeds[:1], jobs=1)
        raise cause

    monkeypatch.setattr(module, "run", one_game)
    monkeypatch.setattr("parlour.simulate.war.run.has_kernel", lambda: False)
    result = CliRunner().invoke(command, ["--games", "2", "--json", *options])
    report = json.loads(result.stdout)
    assert (result.exit_code, report["games"], report["interrupted"]) == (status, 1, True)


def test_more_presses_of_ctrl_c_do_not_cut_the_ending_short():
    ended = []

    def results():
        try:
            yield 1
            signal.raise_signal(signal.SIGINT)
        finally:
            signal.raise_signal(signal.SIGINT)
            ended.append("the workers")

    assert follow(results(), int, 2) == 130
    assert ended == ["the workers"]
    assert signal.getsignal(signal.SIGINT) == signal.SIG_IGN
