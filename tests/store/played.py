"""Games for the tests of storing and replaying, played by a hand that presses keys at random."""

from functools import cache
from pathlib import Path
from random import Random

from msgspec.structs import replace

from parlour.store.formats.war_records import WarRecord
from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Command, Key
from parlour.tetraswap.match import MatchResult
from parlour.tetraswap.modes import timed_setup
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.score import Tally
from parlour.tetraswap.setup import Setup
from parlour.war import Deal, play

FIXTURES = Path(__file__).parents[1] / "fixtures"

_COMMANDS: list[Command] = [*Key, Key.SELECT, Key.SELECT, Cell(1, 1), Cell(6, 2), Cell(-1, 99)]


def quick_setup(mode: str, seed: int) -> Setup:
    """A match whose pairs come so fast that it ends within about twenty seconds."""
    setup = timed_setup(mode, seed, 3, ("human", "hard") if mode == "versus" else ("human",))
    return replace(setup, timing=replace(setup.timing, interval_ms=400))


def press_keys(recorder: Recorder) -> None:
    """Give the coming tick's commands. They depend on the seed and the tick alone."""
    match = recorder.match
    chance = Random(match.setup.seed * 1_000_000 + match.ticks)
    for _ in range(chance.choice([0, 0, 1, 3])):
        recorder.apply(chance.randrange(len(match.wells)), chance.choice(_COMMANDS))


def play_on(recorder: Recorder, until: float = float("inf")) -> Recorder:
    while recorder.match.ticks < until and not recorder.match.over:
        press_keys(recorder)
        recorder.match.tick()
    return recorder


@cache
def recorded(mode: str = "classic", seed: int = 1, until: float = float("inf")) -> Recording:
    return play_on(Recorder(quick_setup(mode, seed)), until).recording()


def claiming(shapes: int, mode: str = "classic", level: int = 1, chosen: bool = False) -> Recording:
    """A finished minute on standard rules that claims some shapes. The store does not check the claim."""
    result = MatchResult(3600, True, None, (Tally(3600, shapes, 0, 2),))
    return Recording(timed_setup(mode, 1, level, chosen=chosen), (), result)


def war(seed: int = 1, step: int | None = None) -> WarRecord:
    """A game of War after some steps, or at its end."""
    game = play(Deal.from_seed(seed))
    return WarRecord.of(game, len(game.positions) - 1 if step is None else step)


def mutated(data: bytes, chance: Random) -> bytes:
    """`data` with a short stretch changed, dropped or repeated, or with its end cut off."""
    start = chance.randrange(len(data))
    end = start + chance.choice([0, 1, 1, 2, 20])
    marks = bytes([chance.choice(b'0123456789-"[]{}=,.#\n\\')])
    middle = chance.choice([b"", chance.randbytes(1), marks, marks, data[start:end] * 2, b"9" * 30])
    return data[:start] if chance.random() < 0.05 else data[:start] + middle + data[end:]
