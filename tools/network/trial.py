"""A whole match between two bots over bad lines, all decided by a seed, and the checks on its outcome."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from math import inf
from random import Random

from msgspec import structs

from parlour.net.protocol import Options, Terms
from parlour.tetraswap.replay.playback import replay
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.replay.recording import Entry, Recording
from parlour.tetraswap.setup import LEVELS
from parlour.tetraswap.versus.head_start import HEAD_STARTS
from tools.network.guest import Guest
from tools.network.simulated import Line, SimulatedServer

FRAME = 1 / 60
BOTS = "novice", "easy", "normal"
LONGEST_ROUND_TRIP, MOST_JITTER, MOST_DRIFT = 0.5, 0.08, 0.01
MISHAPS_PER_SECOND = 1 / 40  # for each machine
MISHAP_SECONDS = 0.2, 0.5, 1, 1, 2, 2, 4, 7, 12, 45
MISHAPS = "stall", "stall up", "stall down", "cut", "silent cut", "freeze", "restart"
HANG_SECONDS = 50 * 60


@dataclass
class Machine:
    """A guest, with its line and its own clock."""

    guest: Guest
    line: Line
    start: Callable[[Line], Guest]  # starts its program
    pace: float = 1
    frozen_until: float = 0
    restarting: bool = False
    # The commands of its earlier runs, for as far as the server had them
    given_before: list[Entry] = field(default_factory=list)


class Trial:
    """Two bots play one round, and a third visitor comes in late to watch."""

    def __init__(self, seed: int, level: int | None = None) -> None:
        self.mishaps = 0
        self.restarts = 0
        self._random = Random(seed)
        self._server = SimulatedServer()
        self._terms = Terms(level or self._random.choice(LEVELS), seed)
        self._options = Options(head_start=self._random.choice([0, self._random.choice(HEAD_STARTS)]))
        self._machines = [self._arrive(), self._arrive()]

    def play(self) -> Recording:
        """Play to the end. Raises `AssertionError` for a hang, or for any difference between the sides."""
        watch_from = self._random.uniform(5, 30)
        while not all(machine.guest.session.finished for machine in self._machines):
            now = self._server.now
            assert now < HANG_SECONDS, "the match hangs"
            self._server.advance(FRAME)
            if now > watch_from and len(self._machines) == 2:
                self._machines.append(self._arrive())
            for machine in self._machines:
                self._run(machine, now)
        kept = (machine.guest.session.round.recording() for machine in self._machines)
        recording, *others = (structs.replace(each, names=(), seat=None) for each in kept)
        assert all(other == recording for other in others), "the recordings differ"
        assert replay(recording).result == recording.result, "the recording does not verify"
        assert self._play_locally(recording) == recording, "the local match differs"
        return recording

    def _arrive(self) -> Machine:
        random = self._random
        line = Line(random.uniform(0, LONGEST_ROUND_TRIP), random.uniform(0, MOST_JITTER), random=random)
        choices = {"player": random.choice(BOTS), "profile": random.randbytes(16).hex()}

        def start(line: Line) -> Guest:
            return Guest(
                partial(self._server.dial, line), terms=self._terms, options=self._options, **choices
            )

        return Machine(start(line), line, start, pace=1 + random.uniform(-MOST_DRIFT, MOST_DRIFT))

    def _run(self, machine: Machine, now: float) -> None:
        session, line = machine.guest.session, machine.line
        assert not session.ended, f"a session ended: {session.ended}"
        if session.round and session.connected and self._random.random() < MISHAPS_PER_SECOND * FRAME:
            self.mishaps += 1
            mishap, until = self._random.choice(MISHAPS), now + self._random.choice(MISHAP_SECONDS)
            if mishap in ("stall", "stall up"):
                line.up_stalled_until = until
            if mishap in ("stall", "stall down"):
                line.down_stalled_until = until
            if mishap in ("cut", "silent cut"):
                line.cut_until, line.cut_silently = until, mishap == "silent cut"
            if mishap == "freeze":
                machine.frozen_until = until
            if mishap == "restart" and session.seat is not None:
                self._restart(machine)
        if now >= machine.frozen_until:
            machine.guest.frame(FRAME * machine.pace)
        if machine.restarting and (current := machine.guest.session.round):
            kept = current.start.received[machine.guest.session.seat]
            machine.given_before = [entry for entry in machine.given_before if entry.tick < kept]
            machine.restarting = False

    def _restart(self, machine: Machine) -> None:
        """The program dies with all that it knew, and the server may or may not see its connection close."""
        line = replace(machine.line, up_stalled_until=0, down_stalled_until=0, cut_until=0)
        machine.line.cut_until, machine.line.cut_silently = inf, self._random.random() < 0.5
        machine.given_before += machine.guest.given
        machine.guest, machine.line, machine.restarting = machine.start(line), line, True
        self.restarts += 1

    def _play_locally(self, recording: Recording) -> Recording:
        """The match on one machine, from the keys as the bots pressed them. Neither of them concedes."""
        given: dict[tuple[int, int], list[Entry]] = {}
        for entry in (
            entry for machine in self._machines for entry in machine.given_before + machine.guest.given
        ):
            given.setdefault(entry[:2], []).append(entry)
        recorder = Recorder(recording.setup)
        while not recorder.match.over:
            for seat in 0, 1:
                for entry in given.get((recorder.match.ticks, seat), ()):
                    recorder.apply(seat, entry.command)
            recorder.match.tick()
        return recorder.recording()
